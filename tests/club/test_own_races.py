"""`races:` and `factions:` as a GM types them."""

import pytest
from support import cases

from adjudicator.campaign import codec
from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.problems import BadFiles
from adjudicator.rulesets.banners import races as banners
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.races.race import Trade, Tunnel
from adjudicator.rulesets.banners.units import Tag
from adjudicator.rulesets.sectors.factions import ALL as FACTIONS

MAPS = {
    "banners": "territories: {Wick: {hex: [0, 0], size: 400}, Edge: {hex: [1, 0], size: 400}}",
    "sectors": "tiles: {" + ", ".join(f"T{q}: {{hex: [{q}, 0]}}" for q in range(9)) + "}",
}
HEADS = {"warbands": "locations: [Abbey, Crypt, Docks]\n"}


def started(section, ruleset="banners", race="Ogres"):
    """The section begins on line 1. The state has been through the ledger's JSON."""
    key = "type" if ruleset == "warbands" else "race"
    players = "".join(
        f"  - {{name: {name}, {key}: {race}, email: {name}@example.org}}\n" for name in "AB"
    )
    text = f"{section}\nname: Test\nruleset: {ruleset}\n{HEADS.get(ruleset, '')}players:\n{players}"
    config = parse_config(lambda file: text if "campaign" in file else MAPS[ruleset])
    state, _ = config.ruleset.start(config.setup, cases.ScriptedDice({}))
    return codec.decode(config.ruleset.state_type, codec.plain(state))


def ogres(*lines):
    return started("races:\n  Ogres:\n" + "".join(f"    {line}\n" for line in lines)).race("A")


def abilities(race):
    words = ("name", "other_names", "rule", "rule_in_points", "starter_list")
    return {key: getattr(race, key) for key in type(race).__annotations__ if key not in words}


def test_a_race_that_is_like_another_can_do_all_that_it_can():
    section = "".join(f"\n  Own {n}: {{like: {race.name}}}" for n, race in enumerate(banners.ALL))
    state = started(f"races:{section}", race="Own 0")
    for n, race in enumerate(banners.ALL):
        assert abilities(state.races[f"Own {n}"]) == abilities(race)
        assert state.races[f"Own {n}"].rule != "No special rule."


def test_so_can_a_faction():
    section = "".join(f"\n  Own {n}: {{like: {it.name}}}" for n, it in enumerate(FACTIONS))
    state = started(f"factions:{section}", "sectors", "Own 0")
    for n, faction in enumerate(FACTIONS):
        assert abilities(state.factions[f"Own {n}"]) == abilities(faction)


def test_every_ability_has_a_key():
    """Each differs from the plain race's in some built-in race, all of which are entries."""
    for plain, built_in in (banners.Race(), banners.ALL), (type(FACTIONS[0])(), FACTIONS):
        for key, usual in abilities(plain).items():
            assert key == "raid_loot" or any(getattr(it, key) != usual for it in built_in), key


@pytest.mark.parametrize(
    ("line", "key", "value"),
    [
        ("Upkeep: 200 %", "upkeep_percent", 200),
        ("tunnel: 5% in gold and 10 % models", "tunnel", Tunnel(5, 10)),
        ("tunnel: free", "tunnel", Tunnel(0, 0)),
        ("trade: Monster for magic items", "trade", Trade(Pick.MONSTERS, Pick.MAGIC_ITEMS)),
        ("trade: rare for special scouts", "trade", Trade(Pick.RARE, Pick.SPECIAL, Tag.SCOUT)),
        ("join anywhere: goblins and scouts", "join_anywhere", (Tag.GOBLIN, Tag.SCOUT)),
        ("upkeep: Double", "upkeep_percent", 200),
        ("upkeep: half the usual", "upkeep_percent", 50),
        ("conquest: x2", "conquest_percent", 200),
        ("conquest: 1.5 times", "conquest_percent", 150),
        ("upkeep: 2%", "upkeep_percent", 2),
        ("enemy dead: Undead", "orders", ("raise",)),
        ("raids: Yes", "orders", ("restrain",)),
    ],
)
def test_a_key_in_a_gm_s_words(line, key, value):
    assert getattr(ogres(line), key) == value


@pytest.mark.parametrize(
    ("like", "line"),
    [
        ("Dwarfs", "tunnel: no"),
        ("Vampires", "enemy dead: none"),
        ("Orcs", "pays in goblins: no"),
        ("Empire", "casualty bonus: no"),
        ("Dogs of War", "upkeep: 100"),
    ],
)
def test_an_inherited_rule_can_be_turned_off(like, line):
    race = ogres(f"like: {like}", line)
    assert abilities(race) == abilities(banners.Race())
    assert race.rule == "No special rule."


def test_players_are_told_all_that_the_judge_applies():
    assert ogres("rule: Big appetites", "like: Empire", "upkeep: 200%").rule == (
        "Big appetites. Your upkeep is 200% of the usual. "
        "Of your core troops removed in a battle, 1 more in six come back."
    )
    assert ogres("tunnel: 5% troops").rule.endswith("for 5% of its points in troops.")
    assert ogres("tunnel: free").rule.endswith("for nothing.")


@pytest.mark.parametrize(
    "section",
    [
        "races:\n  Ogres: They cause fear.",
        "races:\n  - Ogres:\n      rule: They cause fear.",
        "races:\n  - name: Ogres\n    rule: They cause fear.",
        "Factions:\n  Ogres:\n    Special rule: They cause\n      fear.",
        "races:\n  Gnoblars:\nraces:\n  Ogres: {rule: They cause fear.}",
    ],
)
def test_other_ways_to_lay_it_out(section):
    assert started(section).race("A").rule == "They cause fear."


def test_a_race_with_assassins_starts_with_one():
    (host,) = started("races: {Ogres: {assassins: yes}}").realms["A"].hosts
    assert [unit.name for unit in host.characters] == ["Lord", "Assassin"]


def test_a_race_is_led_by_its_own_lord():
    lists = "army lists: {Ogres: {units: [{name: Tyrant, kind: lord, each: 250}]}}"
    (host,) = started(f"races: {{Ogres: Big.}}\n{lists}").realms["A"].hosts
    assert [unit.name for unit in host.characters] == ["Tyrant"]


def test_a_race_can_be_like_one_that_is_written_in_python(monkeypatch):
    class Halflings(banners.Race):
        name, rule = "Halflings", "Second breakfasts."

        def upkeep(self, percent):
            return 2 * percent

    entry = banners.RaceEntry(name="Halflings", rule=Halflings.rule)
    monkeypatch.setitem(banners._BUILT_IN, "Halflings", Halflings())
    monkeypatch.setitem(banners.Races.built_in, "Halflings", entry)
    race = banners.Races((banners.RaceEntry(name="Gnomes", like="Halflings", conquest=50),))[
        "Gnomes"
    ]
    assert (race.name, race.upkeep(10), race.conquest_percent) == ("Gnomes", 20, 50)
    assert race.rule.startswith("Second breakfasts. Conquering")


def test_a_ladder_race_gets_the_territory_that_it_needs():
    """Unscripted dice roll only Rivers."""
    state = started("races: {Ogres: {needs: mountains}}", "ladder")
    assert (state.generals["A"].lands, state.generals["A"].choosing) == (
        ("Mountain", "River"),
        True,
    )
    state = started("races: {Ogres: {like: Wood Elf}}", "ladder", "ogres")
    assert sorted(set(state.generals["A"].lands)) == ["Forest", "River"]


@pytest.mark.parametrize(
    ("section", "line", "message"),
    [
        ("Ogres:\n    like: Empyre", 3, '"like" must name a race. "Empyre" is not a race. Did you'),
        ("Ogres:\n    like: Ogres", 3, "Ogres is like Ogres. That is a circle"),
        ("Ogres:\n    upkep: 200%", 3, 'Did you mean "upkeep"?'),
        ("Ogres:\n    upkeep: lots", 3, '"upkeep" is "lots". Write a whole number.'),
        ("Ogres:\n    upkeep: 2", 3, '"2" would mean 2%. Write "200%" for 2 times the usual'),
        ("Ogres:\n    conquest: 1.5", 3, 'Write "150%"'),
        ("Ogres:\n    like: Ogre", 3, '"Ogre" is not a race. Write Beastmen'),
        ("Ogres:\n    units: [Bulls]", 3, 'Write "army lists:" at the margin, with "Ogres:" under'),
        ("Ogres:\n    tunnel: 150% gold", 3, "Write 15% gold, 10% troops, free or no."),
        ("Ogres:\n    trade: rare for rare", 3, "two different picks"),
        ("Ogres:\n  like: Empire", 3, '"like" belongs under a name. Indent it'),
        ("Ogres:\n  OGRES:", 3, '"OGRES" is also a name on line 2.'),
        ("Ogres:\n    other names: Skaven", 3, '"Skaven" is a race already.'),
        ("Ogres:\n  Daemons: Scary.", 3, "another name for Chaos Warriors and Daemons"),
        ("Ogres:\n    rule: " + "ha " * 700, 3, "is over 2,000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_slip_gets_one_message_that_names_it(section, line, message):
    with pytest.raises(BadFiles) as error:
        started(f"races:\n  {section}")
    (problem,) = error.value.problems
    assert problem.line == line
    assert message in problem.message


@pytest.mark.parametrize("ruleset", ["banners", "sectors", "ladder", "warbands"])
def test_a_circle_is_spelt_out(ruleset):
    section = "races:\n  Ogres: {like: Imps}\n  Imps: {like: Fauns}\n  Fauns: {like: Imps}"
    with pytest.raises(BadFiles) as error:
        started(section, ruleset)
    assert sorted(problem.message.split(". ")[0] for problem in error.value.problems) == [
        "Fauns is like Imps, which is like Fauns",
        "Imps is like Fauns, which is like Imps",
    ]


def test_an_unknown_race_is_told_how_to_become_known():
    with pytest.raises(BadFiles, match='describe it under "races:"'):
        started("", race="Ogre Kingdoms")
