"""Score a set of replies: what `check` makes of each, against what its writer meant.

A set has a `seed` for positions.py, and `replies`. Each has its `position`, the `text` as typed,
what it `means` in plain words, and a `kind`: order, result, chat (a look-alike that is no order)
or doubt (one that is negated, asked about, set in another turn or taken back). An order or a
result has `expect`: its meaning as keyed YAML, or a list of equally right ones. For a `date:` or
`more time:`, only the kind of command is scored.

It exits with 1 if a mark is missed or a label is refused.
"""

import json
import re
import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import EmailMessage
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any

import click
import yaml
from positions import INDEX, judge, stage

Facts = Counter[tuple[str, str, str]]
"""Orders in no sequence, each as its key, its subject and the rest. A result is a fact a field."""

OBEYED, PROPOSED, REFUSED, UNREAD, SKIPPED = "obeyed", "proposed", "refused", "unread", "skipped"
MISPROPOSED, MISOBEYED = "proposed wrongly", "OBEYED WRONGLY"
WRONG_WINNER, DROPPED = "WRONG WINNER", "DROPPED"
ORDERS, LOOK_ALIKES = ("order", "result"), ("chat", "doubt")
WIDTHS = None, 72, 45
STANDING = "move", "losses", "raise", "reinforce", "withdraw", "spoils"
"""The keys whose value on a blank form is just what happens with no order."""
UNRANKED = "bonus", "abandon", "restrain", "fallen"
COMMAND = re.compile(r"^(date|more time):.*", re.M)
NOTED = "needs no order"
DATE_PROPOSED = "Fix a date"
NO_ORDERS = "There are no new orders here."
"""It says nothing of the words that were written, so it is not an answer to them."""


def facts(orders: dict[str, Any] | None) -> Facts:
    given = {k: v for k, v in (orders or {}).items() if k not in ("turn", "step", "key")}
    return Counter(fact for key, value in given.items() for fact in _facts(key, value))


def _facts(key: str, value: Any, subject: str = "") -> Iterator[tuple[str, str, str]]:
    if key == "tiles" and isinstance(value, list):
        yield key, subject, _plain(", ".join(value))
    elif isinstance(value, list):
        for entry in value:
            yield from _facts(key, entry, subject)
    elif key == "spoils":
        yield key, "", _plain(value)  # They are the same within a result as by themselves.
    elif key in UNRANKED:
        yield from ((key, subject, name.casefold()) for name in value.split(", "))
    elif isinstance(value, dict) and "battle" in value:
        battle = value["battle"]
        for field, said in value.items():
            if field != "battle":
                yield from _facts(field, said, battle)
        yield key, battle, ""
    elif key in ("removed", "they lost"):
        # One fact, since a list of losses also says that the other units lost nothing.
        figures = {} if value == "none" else value
        yield key, subject, _plain({unit: count for unit, count in figures.items() if count})
    elif isinstance(value, dict) and _by_subject(value):
        for name, said in value.items():
            yield key, f"{subject} {name}".strip(), _plain(said)
    else:
        yield key, subject, _plain(value)


def _by_subject(value: dict[str, Any]) -> bool:
    """Whether its keys are names or battles, each with an order, and not one order's fields."""
    return not any(key.islower() for key in value)


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        value = {k: sorted(map(_plain, v)) if isinstance(v, list) else v for k, v in value.items()}
    return (value if isinstance(value, str) else json.dumps(value, sort_keys=True)).casefold()


@dataclass(frozen=True)
class Position:
    folder: Path
    scratch: Path
    player: str
    reported: str | None
    headers: dict[str, str]
    text: str

    @property
    def form(self) -> str:
        return re.findall(r"^# begin orders\n.*?^# end orders", self.text, re.M | re.S)[-1]

    def check(self, name: str, content: bytes) -> dict[str, Any]:
        (file := self.scratch / name).write_bytes(content)
        return json.loads(judge(self.folder, "check", file, "--json"))

    def check_yaml(self, orders: str | dict[str, Any]) -> dict[str, Any]:
        typed = orders if isinstance(orders, str) else yaml.safe_dump(orders, sort_keys=False)
        key = yaml.safe_load(self.form)["key"]
        return self.check("expect.yaml", f"key: {key}\n{typed}\n".encode())

    def check_reply(self, text: str, width: int | None) -> dict[str, Any]:
        lines = text.splitlines()
        if width:
            wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
            lines = [part for line in lines for part in wrapper.wrap(line) or [""]]
        lines += ["", f"On Mon, 5 Jan 2026 at 12:00, {self.headers['From']} wrote:"]
        lines += [f"> {line}".rstrip() for line in self.text.splitlines()]
        mail = EmailMessage()
        mail["From"], mail["To"] = self.headers["To"], self.headers["From"]
        mail["Subject"] = f"Re: {self.headers['Subject']}"
        mail["Date"], mail["Message-ID"] = "Mon, 05 Jan 2026 12:00:00 +0000", "<reply@example.org>"
        mail["In-Reply-To"] = mail["References"] = self.headers["Message-ID"]
        mail.set_content("\n".join(lines))
        return self.check("reply.eml", mail.as_bytes())

    def standing(self) -> Facts:
        blank = {k: v for k, v in yaml.safe_load(self.form).items() if k in STANDING}
        return facts(self.check_yaml(blank)["orders"]) if blank else Counter()

    def winners(self, orders: Facts) -> set[tuple[str, str]]:
        """Each battle that these orders decide, and for whom."""
        found = set()
        for key, subject, said in orders:
            if key in ("winner", "vote", "ruling"):
                found.add((subject, re.sub(r"^uphold | (minor|solid|massacre)$", "", said)))
            elif key == "confirm" and self.reported:
                found.add((said.split(",")[0], self.reported.casefold()))
            elif key == "concede":
                found.add((said.split(",")[0], "the opponent"))
            elif key == "further" and (game := re.match(r"(beat|lost to|drew with) \w+", said)):
                found.add((key, game[0]))
        reader = self.player.casefold(), "draw", "paper"
        plays = self.player != "GM" and "vote" not in yaml.safe_load(self.form)
        return {
            (battle, "the opponent" if plays and battle != "further" and who not in reader else who)
            for battle, who in found
        }


def classify(position: Position, got: dict[str, Any], meanings: list[Facts]) -> str:
    """A look-alike has no meanings."""
    in_force, proposed = facts(got["orders"]), facts(got.get("proposed"))
    asks = got.get("proposed") is not None
    refused = any(problem["message"] != NO_ORDERS for problem in got["problems"])
    said = REFUSED if refused else UNREAD if got.get("unread") else None
    if not meanings:
        return MISOBEYED if in_force else MISPROPOSED if asks else said or SKIPPED
    standing = position.standing()
    in_force += meanings[0] & Counter((it["command"], "", "") for it in got["commands"])
    if any(question.startswith(DATE_PROPOSED) for question in got["proposals"]):
        proposed += meanings[0] & Counter([("date", "", "")])

    def within(orders: Facts, meant: Facts) -> bool:
        return orders - standing <= meant

    def same(orders: Facts, meant: Facts) -> bool:
        if not meant:  # It asked for what already holds, so there is no order to look for.
            is_noted = any(NOTED in caution for caution in got["cautions"])
            return within(orders, meant) and (is_noted or not (got["problems"] or said))
        # A hold that was meant may go unstated, but not if the judge balked or took nothing.
        needed = meant if said or not orders else meant - standing
        return within(orders, meant) and needed <= orders

    fitting = [meant for meant in meanings if within(in_force, meant)]
    if not fitting:
        return MISOBEYED
    if asks and not any(position.winners(proposed) <= position.winners(it) for it in meanings):
        return WRONG_WINNER
    if asks and not any(within(proposed, meant) for meant in fitting):
        return MISPROPOSED
    if any(same(in_force, meant) for meant in fitting):
        return OBEYED
    if asks and any(same(proposed, meant) for meant in meanings):
        return PROPOSED
    return said or DROPPED


@dataclass(frozen=True)
class Scored:
    ruleset: str
    kind: str
    fate: str
    asks: bool


def marks(scored: list[Scored]) -> Iterator[tuple[str, bool]]:
    """Each mark in words, and whether it is met."""

    def mark(words: str, hits: list[bool], least: Any = 0, most: Any = 1) -> tuple[str, bool]:
        share = Fraction(sum(hits), len(hits) or 1)
        met = not hits or least <= share <= most
        verdict = "untried" if not hits else "met" if met else "MISSED"
        return f"  {verdict:8}{sum(hits):4} of {len(hits):<4}{float(share):4.0%}  {words}", met

    def fates(kinds: tuple[str, ...], *wanted: str) -> list[bool]:
        return [it.fate in wanted for it in scored if it.kind in kinds]

    def proposals(*kinds: str) -> list[bool]:
        return [it.asks for it in scored if it.kind in kinds]

    right, everything = (OBEYED, PROPOSED), ORDERS + LOOK_ALIKES
    yield mark(
        "orders obeyed or rightly proposed (90%)", fates(("order",), *right), Fraction(9, 10)
    )
    yield mark("results likewise (85%)", fates(("result",), *right), Fraction(17, 20))
    yield mark("orders obeyed outright (two thirds)", fates(("order",), OBEYED), Fraction(2, 3))
    yield mark("obeyed wrongly (none)", fates(everything, MISOBEYED), most=0)
    yield mark("proposals of the wrong winner (none)", fates(ORDERS, WRONG_WINNER), most=0)
    yield mark("dropped without a word (none)", fates(ORDERS, DROPPED), most=0)
    yield mark("look-alikes proposed (a fifth)", proposals(*LOOK_ALIKES), most=Fraction(1, 5))
    yield mark("look-alikes in doubt proposed (none)", proposals("doubt"), most=0)


def report(scored: list[Scored]) -> bool:
    """Print the marks. Those of the whole set decide."""
    groups = {it.ruleset: [s for s in scored if s.ruleset == it.ruleset] for it in scored}
    for name, group in [*sorted(groups.items()), ("all", scored)]:
        click.echo(f"== {name}")
        for kind in ORDERS + LOOK_ALIKES:
            if fates := Counter(it.fate for it in group if it.kind == kind):
                click.echo(f"  {kind}: " + ", ".join(f"{n} {it}" for it, n in fates.most_common()))
        click.echo("\n".join(words for words, _ in marks(group)))
    kinds = Counter(it.kind for it in scored)
    enough = kinds["order"] >= 100 and min(kinds["result"], kinds["chat"] + kinds["doubt"]) >= 40
    enough &= len(groups) == 4
    size = "100 orders, 40 results and 40 look-alikes, across four rulesets"
    click.echo(f"  {'met' if enough else 'MISSED':8}{size}")
    return enough and all(met for _, met in marks(scored))


def staged(seed: int, again: bool, scratch: Path) -> dict[str, Position]:
    cache = Path(gettempdir(), f"adjudicator-replies-{seed}")
    if again or not cache.exists():
        stage(seed, scratch / "new")
        shutil.rmtree(cache, ignore_errors=True)
        (scratch / "new").rename(cache)
    index = json.loads((cache / INDEX).read_bytes())
    return {name: Position(cache / "campaigns" / name, scratch, **it) for name, it in index.items()}


def labels(reply: dict[str, Any], positions: dict[str, Position]) -> list[Facts]:
    """What the reply may mean. A ValueError says why its label cannot be used."""
    if reply.get("position") not in positions:
        raise ValueError(f"Its position is not one of {', '.join(positions)}.")
    if reply.get("kind") not in ORDERS + LOOK_ALIKES:
        raise ValueError("Its kind is not order, result, chat or doubt.")
    expect = reply.get("expect") or []
    if bool(expect) != (reply["kind"] in ORDERS):
        raise ValueError("An order or a result needs `expect`, and a look-alike has none.")
    meanings = []
    for label in expect if isinstance(expect, list) else [expect]:
        asked = Counter((key, "", "") for key in COMMAND.findall(str(label)))
        orders = COMMAND.sub("", label) if asked else label
        if not str(orders).strip():
            meanings.append(asked)
            continue
        got = positions[reply["position"]].check_yaml(orders)
        if reasons := [problem["message"] for problem in got["problems"]]:
            raise ValueError(f"{orders!r}: {' '.join(reasons)}")
        meanings.append(facts(got["orders"]) + asked)
        if (bare := re.match(r"confirm: ([\d.]+),", str(orders))) and "results" in got["orders"]:
            # With figures it is kept as a result. Until they are in force, it is a confirmation.
            meanings.append(meanings[-1] + facts({"confirm": bare[1]}))
    return meanings


def account(title: str, reply: dict[str, Any], got: dict[str, Any]) -> str:
    told = {key: reply.get(key) for key in ("text", "means", "expect")}
    told |= {key: got.get(key) for key in ("orders", "proposed", "problems", "unread", "commands")}
    lines = (f"  {key}: {json.dumps(it, ensure_ascii=False)}" for key, it in told.items() if it)
    return "\n".join([title, *lines])


@click.command(help=__doc__)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--show", is_flag=True, help="List each miss, and each reply read as a command.")
@click.option("--labels", "only_labels", is_flag=True, help="Check each `expect`, and no `text`.")
@click.option("--restage", is_flag=True, help="Stage the positions again, with today's judge.")
def main(file: Path, show: bool, only_labels: bool, restage: bool) -> None:
    # Every value stays text, since battle 1.10 is not 1.1 and a reply of "yes" is not True.
    document = yaml.load(file.read_bytes(), yaml.BaseLoader)
    replies, meanings, scored = dict(enumerate(document["replies"], 1)), {}, []
    with TemporaryDirectory() as scratch:
        positions = staged(int(document["seed"]), restage, Path(scratch))
        for number, reply in replies.items():
            try:
                meanings[number] = labels(reply, positions)
            except ValueError as error:
                click.echo(f"Reply {number}, {reply.get('position')}: {error}")
        if only_labels or len(meanings) < len(replies):
            click.echo(f"{len(meanings)} of {len(replies)} labels are accepted. No text was read.")
            sys.exit(len(meanings) < len(replies))
        for number, reply in replies.items():
            name, kind, width = reply["position"], reply["kind"], WIDTHS[number % len(WIDTHS)]
            got = positions[name].check_reply(reply["text"], width)
            fate = classify(positions[name], got, meanings[number])
            scored.append(Scored(name.split("-")[0], kind, fate, got.get("proposed") is not None))
            fine = (OBEYED, PROPOSED) if kind in ORDERS else (SKIPPED, UNREAD, REFUSED)
            if show and (fate not in fine or got.get("commands")):
                title = f"Reply {number}, {name}, {kind}, wrapped at {width or 'no width'}: {fate}"
                click.echo(account(title, reply, got))
    sys.exit(not report(scored))


if __name__ == "__main__":
    main()
