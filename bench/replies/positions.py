"""Stage the positions that a set of replies answers, from a SEED, in the new folder OUT.

OUT/letters/ gets the letter of each position, which is all that a writer of replies may see.
OUT/campaigns/ gets its campaign. The armies and orders are stated here and no bot plays, so that
a better bot leaves the positions as they were.
"""

import json
import re
import shutil
from email import message_from_bytes, policy
from hashlib import sha256
from pathlib import Path
from typing import Any

import click
import yaml
from click.testing import CliRunner

from adjudicator.cli import main as adjudicator

NOW = "2026-01-05T12:00:00+00:00"
SAMPLE = Path(__file__).parents[2] / "state"
INDEX = "campaigns/positions.json"
PEOPLE = (
    *("Ann Price", "Dave Mercer", "Priya Nair", "Tom Okafor", "Sue Lindley", "Gareth Bowen"),
    *("Mei Chan", "Rob Tanner", "Karen Doyle", "Imran Shah", "Lucy Webb", "Pete Novak"),
)
HEROES = ("Captain Vale", "Gorbad", "Kais", "Old Odo", "Skarn", "Morgrim", "Ulric", "Vashti")
AROUND = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""The steps to a hex's neighbours, each of which touches the next."""


def judge(root: Path, *arguments: object, typed: str | None = None) -> str:
    """What a command prints. Only `check` may exit with 1, which is one of its answers."""
    words = ["-C", str(root), "--now", NOW, *map(str, arguments)]
    done = CliRunner().invoke(adjudicator, words, input=typed, catch_exceptions=False)
    if done.exit_code and not (arguments[0] == "check" and done.stdout):
        raise click.ClickException(f"{' '.join(words)}\n{done.output}")
    return done.stdout


class Staging:
    """A campaign that is played forward, and copied at each position."""

    def __init__(self, out: Path, seed: int, name: str, ruleset: str) -> None:
        self.out, self.root, self.ruleset = out, out / "staging" / name, ruleset
        self.seed = f"{seed}-{name}"
        self.root.mkdir(parents=True)
        if name == "sample":
            (self.root / "state").mkdir()
            for file in "campaign.yaml", "map.yaml":
                shutil.copy(SAMPLE / file, self.root / "state")
        else:
            options = "--ruleset", ruleset, "--players", 4, "--seed", self.seed
            judge(self.root, "init", self.root, *options, "--gm", "gm@example.org")
        self.settings = self.read("campaign.yaml") | {"seed": self.seed}
        self.settings["rules"]["battles"] = "table"
        self.players = self.settings["players"]
        self.names = [player["name"] for player in self.players]
        self.people = dict(zip(self.names, self.shuffled("people", PEOPLE), strict=False))
        for player in self.players:
            player["player"] = self.people[player["name"]]

    def shuffled(self, label: str, names: Any) -> list[str]:
        return sorted(
            names, key=lambda name: sha256(f"{self.seed}/{label}/{name}".encode()).digest()
        )

    def read(self, file: str) -> Any:
        return yaml.safe_load((self.root / "state" / file).read_bytes())

    def show(self) -> Any:
        return json.loads(judge(self.root, "show", "--json"))

    def save(self) -> None:
        unshared = json.loads(json.dumps(self.settings))  # The judge refuses YAML aliases.
        text = yaml.safe_dump(unshared, sort_keys=False)
        (self.root / "state/campaign.yaml").write_text(text, "utf-8")

    def start(self) -> None:
        self.save()
        judge(self.root, "adjudicate")

    def send(self, name: str, orders: str) -> None:
        player = self.players[self.names.index(name)]
        file = self.root.with_suffix(".yaml")
        file.write_text(f"key: {player['key']}\n{orders}\n", "utf-8")
        if problems := json.loads(judge(self.root, "check", file, "--json"))["problems"]:
            raise click.ClickException(f"{name} cannot send {orders!r}: {problems}")
        judge(self.root, "enter", name, typed=orders)
        judge(self.root, "deliver")

    def play(self, orders: dict[str, str]) -> None:
        for name, text in orders.items():
            self.send(name, text)
        judge(self.root, "adjudicate", "--force")

    def letter(self, name: str) -> Any:
        files = sorted((self.root / "state/outbox").glob("*.eml"), reverse=True)
        letters = (message_from_bytes(file.read_bytes(), policy=policy.default) for file in files)
        addresses = {player["name"]: player["email"] for player in self.players}
        address = addresses.get(name, self.settings["gm"])
        return next(it for it in letters if it["To"].addresses[0].addr_spec == address)

    def battle(self, name: str) -> str:
        """The number of the first battle on the player's form."""
        text = self.letter(name).get_body(("plain",)).get_content()
        return re.findall(r"- battle: \W?([\d.]+)", text)[0]

    def keep(self, position: str, name: str, reported: str | None = None) -> None:
        """Keep the latest letter to `name`. In an alert, the opponent has `reported` a winner."""
        position = f"{self.ruleset}-{position}"
        letter = self.letter(name)
        text = letter.get_body(("plain",)).get_content().replace("\r\n", "\n")
        others = (
            f"{realm} is played by {it}" for realm, it in self.people.items() if realm != name
        )
        who = f"You are {self.people.get(name, 'the GM')}. The others are: {', '.join(others)}."
        (self.out / f"letters/{position}.txt").write_text(f"{who}\n{text}", "utf-8")
        copies = shutil.ignore_patterns("outbox", "reports")
        shutil.copytree(self.root, self.out / "campaigns" / position, ignore=copies)
        index = json.loads((self.out / INDEX).read_bytes())
        headers = {key: str(letter[key]) for key in ("From", "To", "Subject", "Message-ID")}
        index[position] = {"player": name, "reported": reported, "headers": headers, "text": text}
        (self.out / INDEX).write_text(json.dumps(index, indent=1), "utf-8")


def sample(game: Staging) -> None:
    game.start()
    for name in game.names:
        game.keep(name.lower().replace(" ", "-"), name)


def banners(game: Staging) -> None:
    """Two allies with two banners each, and two rivals camped beside the first one's capital."""
    beasts, undead, first, second = game.players
    rivals = game.shuffled("races", ("Skaven", "High Elves", "Orcs and Goblins", "Bretonnia"))
    for player, race in zip(game.players, ("Beastmen", "Vampire Counts", *rivals), strict=False):
        player["race"] = race
    game.save()
    realms, board = game.show()["realms"], game.read("map.yaml")
    places = {tuple(it["hex"]): name for name, it in board["territories"].items()}
    barred = [set(it["between"]) for it in board.get("borders", ()) if it["kind"] != "land"]
    q, r = board["territories"][home := beasts["capital"]]["hex"]
    beside = [it for dq, dr in AROUND if {home, it := places[q + dq, r + dr]} not in barred]
    titles = game.shuffled("banners", ("Red Company", "Night Watch", "Old Guard", "Iron Fangs"))
    heroes = game.shuffled("heroes", HEROES)
    stated = "name", "kind", "models", "each", "minimum", "tags"
    for player in game.players:
        (host,) = realms[player["name"]]["banners"].values()
        units = [{key: unit[key] for key in stated} for unit in host["units"]]
        player |= {"gold": 1500, "banners": [{"name": host["name"], "units": units}]}
        player["banners"][0]["at"] = player["capital"]
    for player, ally in (beasts, undead), (undead, beasts):
        (host,) = player["banners"]
        troops = [dict(unit) for unit in host["units"] if unit["kind"] == "core"]
        leader, spare = ({"name": heroes.pop(), "kind": "hero", "each": 100} for _ in range(2))
        host["units"].append(spare)
        player["banners"].append(host | {"name": titles.pop(), "units": [leader, *troops]})
        player["ally"] = ally["name"]
    beasts["territories"] = [beside[2]]
    for player, place in zip((first, second), beside, strict=False):
        player["territories"], player["banners"][0]["at"] = [place], place
    game.start()
    game.keep("beastmen", beasts["name"])
    game.keep("undead", undead["name"])
    marches = zip(beasts["banners"], beside, strict=False)
    game.play({beasts["name"]: "\n".join(f"move: {it['name']} to {to}" for it, to in marches)})
    game.keep("two-battles", beasts["name"])
    battle = game.battle(first["name"])
    game.send(beasts["name"], f"result: {battle} {beasts['name']} solid")
    game.keep("alert", first["name"], reported=beasts["name"])
    game.play({first["name"]: f"result: {battle} {first['name']} minor"})
    game.keep("ruling", "GM")


def sectors_setup(game: Staging) -> None:
    game.start()
    game.keep("setup", game.names[0])


def sectors(game: Staging) -> None:
    """The four factions with orders of their own, side by side around a free tile."""
    tiles = {tuple(it["hex"]): name for name, it in game.read("map.yaml")["tiles"].items()}
    factions = game.shuffled("seats", ("Orks", "Tau Empire", "Chaos Daemons", "Black Templars"))
    armies = ("Vanguard", "Reserve", "Spearhead", "Home Guard", "Iron Fist", "Second Wave")
    heroes = game.shuffled("heroes", HEROES)
    for player, faction, (q, r) in zip(game.players, factions, AROUND, strict=False):
        front, capital = tiles[q, r], tiles[2 * q, 2 * r]
        ahead, behind, spare, *_ = game.shuffled(faction, armies)
        player |= {"faction": faction, "capital": capital, "tiles": [front], "tokens": 40}
        player["buildings"] = {capital: ["teleporter"]}
        player["armies"] = [
            {"name": ahead, "points": 900, "at": front, "heroes": {heroes.pop(): 100}},
            {"name": behind, "points": 700, "at": capital, "heroes": {heroes.pop(): 150}},
            {"name": spare, "points": 500, "at": capital},
        ]
    game.start()
    playing = dict(zip(factions, game.players, strict=True))
    short = {"Tau Empire": "tau", "Chaos Daemons": "daemons", "Black Templars": "templars"}
    for faction, player in playing.items():
        game.keep(short.get(faction, "orks"), player["name"])
    orks, tau = playing["Orks"], playing["Tau Empire"]
    game.play(
        {it["name"]: f"move: {it['armies'][0]['name']} to {tiles[0, 0]}" for it in (orks, tau)}
    )
    game.keep("battle", orks["name"])
    game.send(orks["name"], f"result: 1.1 {orks['name']}")
    game.keep("alert", tau["name"], reported=orks["name"])


def ladder(game: Staging) -> None:
    """Two challenges, of which one is fought and the other goes to the panel."""
    first, second, third, fourth = game.names
    game.start()
    # The dice leave some generals nothing to choose.
    waiting = json.loads(judge(game.root, "status", "--json"))["open"]["waiting_for"]
    chooser = next(name for name in game.names if name in waiting)
    game.keep("choice", chooser)
    game.play({chooser: "choose: Town"})
    game.keep("challenge", second)
    held = {name: it["territories"] for name, it in game.show()["generals"].items()}
    pairs = (first, second), (third, fourth)
    game.play({a: f"challenge: {b} for {held[b][0]} staking {held[a][0]}" for a, b in pairs})
    game.keep("battle", first)
    battle = game.battle(first)
    game.send(first, f"result: {battle} {first}")
    game.keep("alert", second, reported=first)
    game.play({second: f"confirm: {battle}"})
    game.keep("vote", first)


def warbands(game: Staging) -> None:
    """One game, for a location whose holder loses it, so that the winner may regroup."""
    first, second, *_ = game.names
    game.start()
    game.keep("entry", first)
    places = game.shuffled("places", game.show()["locations"])
    bands = game.shuffled("bands", ("Gutter Crows", "Lantern Men", "Grey Sisters", "Rat Pack"))
    entry = "warband: {}\ntype: Mercenaries\nstart: {}\nbonus: {}, {}"
    game.play({it: entry.format(bands[n], *places[n:]) for n, it in enumerate(game.names)})
    game.keep("week", second)
    pairs = (first, second), (second, first)
    game.play({a: f"play: {b}\nwhere: {places[game.names.index(b)]}" for a, b in pairs})
    game.keep("battle", first)
    (match,) = (it for it in game.show()["games"] if first in it["players"])
    winner, holder = pairs[match["location"] == places[0]]
    game.send(winner, f"result: {match['number']} {winner}")
    game.keep("alert", holder, reported=winner)
    game.play({holder: f"confirm: {match['number']}"})
    game.keep("regroup", winner)


def stage(seed: int, out: Path) -> None:
    for folder in "letters", "campaigns":
        (out / folder).mkdir(parents=True)
    (out / INDEX).write_text("{}", "utf-8")
    sample(Staging(out, seed, "sample", "banners"))
    sectors_setup(Staging(out, seed, "setup", "sectors"))
    for script in banners, sectors, ladder, warbands:
        script(Staging(out, seed, script.__name__, script.__name__))
    shutil.rmtree(out / "staging")


@click.command(help=__doc__)
@click.argument("seed", type=int)
@click.argument("out", type=click.Path(file_okay=False, path_type=Path))
def main(seed: int, out: Path) -> None:
    if out.exists() and any(out.iterdir()):
        raise click.ClickException(f"{out} is not empty. Name a new folder.")
    stage(seed, out)


if __name__ == "__main__":
    main()
