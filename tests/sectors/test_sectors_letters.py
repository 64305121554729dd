"""Reports that tell each thing once, and docs that keep up with the rules."""

import re

import pytest
from support import cases, letters

from adjudicator.rulesets.common.odds import TableRules
from adjudicator.rulesets.sectors.factions import ALL
from adjudicator.rulesets.sectors.orders import ORDERS
from adjudicator.rulesets.sectors.orders.base import SeasonOrder
from adjudicator.rulesets.sectors.settings import Rules


def mail(tmp_path, name, reader):
    """On the first step of a rule case."""
    (case,) = (c for c in cases.all_cases() if c.ruleset == "sectors" and name in c.name)
    game, config = cases.set_up(case)
    step = game.step
    cases.submit(game, case.steps[0])
    events = game.resolve(cases.ScriptedDice(case.steps[0].get("dice", {})))
    with letters.staged(config, tmp_path, game.state) as campaign:
        return letters.report(campaign, step, events, reader)


def report(tmp_path, name, reader):
    return mail(tmp_path, name, reader).words


def test_an_order_and_its_battle_are_told_once_and_their_dice_are_attached(tmp_path):
    letter = mail(tmp_path, "a rough defence counts on paper", "Blue")
    words, details = letter.words, letter.details
    assert "for East: Broke through (5, needing 5). Won battle 1.1, and took it." in words
    assert words.count("needing 5") == 1
    assert "Challenge, on a 5+: Edge (Red)." in words
    assert "Defence 500 + Rough defence 50 points. Rolled 4+4, plus 5: 550 x 13 = 7,150." in details
    assert "Weald 3, Wick 3+1." in details


def test_a_sheet_prints_what_matters_only_on_the_table(tmp_path):
    words = report(tmp_path, "the judge rolls the mission", "Red")
    for line in ("The Relic", "Dawn of War", "500 points, with no HQ", "Five Wraithguard", "aegis"):
        assert line in words
    assert "at stake" not in words


@pytest.mark.parametrize(("reader", "whose"), [("Blue", "Red's"), ("Red", "your")])
def test_both_sheets_say_that_a_capital_is_at_stake(tmp_path, reader, whose):
    assert f"It is {whose} capital that" in report(tmp_path, "a capital may be at stake", reader)


def test_a_sheet_shows_where_the_readers_armies_stand(tmp_path):
    words = report(tmp_path, "an army that meant to pass through", "Blue")
    assert "In force: Van consolidates to Weald." in words
    assert re.search(r"YOUR ARMIES .* Host East 750 Van Nook 500", words)


def test_a_battles_account_has_the_tile_the_losses_and_the_retreat(tmp_path):
    words = report(tmp_path, "a beaten defender retreats to its own tile", "Red")
    assert re.search("you and took East.* 250 of 500 points. Guard fell back from East", words)


def test_a_report_lists_the_readers_own_buildings(tmp_path):
    words = report(tmp_path, "each bad purchase gets its reason", "Blue")
    assert "Wick has its force field and rough defence." in words


def test_a_bombardment_that_no_challenge_followed_is_told(tmp_path):
    words = report(tmp_path, "a bombardment is spent when ordered", "Red")
    assert "You spent a bombardment on Weald." in words


def test_the_treasury_accounts_for_every_token(tmp_path):
    words = report(tmp_path, "one Waaagh of 10 tokens", "Blue")
    assert re.search(r"Brought forward 10 Waaagh \W10 Income \+13 \W+ Tokens in hand 13", words)


def test_a_players_own_words_stay_text(tmp_path):
    case = next(case for case in cases.all_cases() if "sectors/spending: five armies" in case.name)
    game, config = cases.set_up(case)
    step = game.step
    orders = "raise: [<kbd>A&B 500, items 500, values 500]\nhero: <u>C 90 in <kbd>A&B"
    assert not game.submit("Blue", f"{orders}\nmove: <kbd>A&B to Nook")
    events = game.resolve(cases.ScriptedDice({}))
    with letters.staged(config, tmp_path, game.state) as campaign:
        for reader in ("Blue", "Red"):
            letter = letters.report(campaign, step, events, reader)
            html = letter.html
            assert "<kbd>A&B" in letter.words + letter.details
            assert ("&lt;kbd&gt;A&amp;B" in html) == ("<kbd>A&B" in letter.words)
            outside_attributes = re.sub('="[^"]*"', "", html)
            assert not re.search("<(kbd|u)>|&amp;(lt|amp|#39);", outside_attributes)


def test_the_docs_have_every_order_faction_and_setting():
    docs = "".join(path.read_text("utf-8") for path in letters.CHECKOUT.glob("docs/*/sectors*.md"))
    own = {k: f for k, f in Rules.model_fields.items() if k not in TableRules.model_fields}
    wanted = [f"| `{key.replace('_', ' ')}` | {field.default} |" for key, field in own.items()]
    wanted += [f"| {faction.name} |" for faction in ALL]
    wanted += [
        f"`{kind.key}" if kind.key != "tiles" else "\ntiles:"
        for kind in ORDERS
        if issubclass(kind, SeasonOrder)
    ]
    assert len(ALL) == 15
    assert [words for words in wanted if words not in docs] == []


def test_one_who_renames_an_army_has_a_report(tmp_path):
    assert "Rename Host to Farsight" in report(tmp_path, "an army attacks by either name", "Blue")
