"""Set-up and a season on the table, through real mail servers."""

MAP = """\
tiles:
  Wick: {hex: [0, 0]}
  Nook: {hex: [1, -1]}
  Marsh: {hex: [0, 1]}
  Weald: {hex: [1, 0]}
  North: {hex: [2, -1]}
  South: {hex: [1, 1]}
  East: {hex: [2, 0]}
  Nest: {hex: [3, -1]}
  Spur: {hex: [2, 1]}
  Edge: {hex: [3, 0]}
"""


def fill_in(player, letter, **lines):
    """Change lines of the letter's form, and send all of it back."""
    form = letter.form
    for old, new in lines.values():
        assert old in form
        form = form.replace(old, new)
    player.reply(letter, form)


def test_the_draft_then_a_game_on_the_table(club):
    orks, eldar = club.players = club.players[:2]
    (club.folder / "state" / "map.yaml").write_text(MAP, "utf-8")
    seats = [
        {"name": p.name, "email": p.address, "key": p.key, "faction": faction, "tokens": 10}
        for p, faction in ((orks, "Orks"), (eldar, "Eldar"))
    ]
    club.configure(
        ruleset="sectors", players=seats, rules={"battles": "table", "victory share": 90}
    )
    club.start()

    assert (
        "The edge tiles are Edge, Marsh, Nest, Nook, North, South, Spur and Wick."
        in orks.last.words
    )
    fill_in(
        orks,
        orks.last,
        tiles=("tiles: none", "tiles: Wick, Weald, Nook, Marsh"),
        armies=("raise: none", "raise: Boyz 1000\nraise: Grots 500"),
    )
    wishes = "tiles: Edge, East, Nest, Spur\nraise: Blades 750\nhero: Ilyan 150 in Blades"
    eldar.reply(eldar.last, f"{wishes}\nmove: Blades to East")
    club.run("collect")
    club.run("deliver")
    assert '"move" must wait for season 1' in eldar.last.words
    eldar.reply(eldar.last, "move: none")
    club.run("adjudicate")
    assert "made planetfall at Wick, taking Weald, Nook and Marsh as well" in orks.last.words

    # A contest needs no roll to breach, so the GM puts two armies next to an unowned tile.
    club.run("rule", "move Boyz to Weald", "--reason", "A head start")
    club.run("rule", "move Blades to East", "--reason", "A head start")
    orks.send(f"turn: 1\nkey: {orks.key}\nmove: Boyz to North")
    eldar.send(f"turn: 1\nkey: {eldar.key}\nmove: Blades to North\nconsolidate: Blades to Nest")
    club.run("adjudicate")
    sheet = orks.new_letters()[-1]
    assert eldar.address in sheet.text
    assert "These must include Ilyan (150)." in sheet.words
    assert "consolidates to Nest" in eldar.new_letters()[-1].words
    assert "consolidates to Nest" not in sheet.words

    fill_in(
        orks,
        sheet,
        winner=("winner: none", f"winner: {orks.name}"),
        ours=("Boyz: unknown", "Boyz: 820"),
        wrecks=("wrecks: unknown", "wrecks: 2"),
        waaagh=("waaagh: none", "waaagh: Grots to South"),
    )
    club.run("adjudicate")
    assert "South is not next to Wick" in orks.last.words
    orks.reply(orks.last, "waaagh: none\nconsolidate: Grots to Marsh")
    (alert,) = eldar.new_letters()
    assert "a win for Xalt; Boyz has 820 points left; wrecked vehicles: 2." in alert.words
    eldar.reply(alert, "confirm: 1.1, left Blades 410")
    club.run("adjudicate")

    shown = club.ask("show")
    assert (shown["turn"], shown["tiles"]["North"]["owner"]) == (2, orks.name)
    assert shown["players"][orks.name]["armies"]["Grots"]["at"] == "Marsh"
    blades = shown["players"][eldar.name]["armies"]["Blades"]
    assert (blades["at"], blades["points"], blades["heroes"]) == ("Nest", 410, {"Ilyan": 150})
    assert "You stripped 2 wrecks, for 2 tokens." in orks.last.words
    club.run("replay")
