"""Table battles on their own, in the shapes that any ruleset may give them."""

from dataclasses import dataclass

import pytest

from adjudicator.core.orders import Document
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.reader import fates
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.layout import lay_out
from adjudicator.rulesets.common.paper import BattleRules, Margin, Outcome
from adjudicator.rulesets.common.table import ORDERS, verdicts
from adjudicator.rulesets.common.table.alerts import battle_alerts
from adjudicator.rulesets.common.table.fixtures import Fixture, Table, table_for, with_claims
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.common.table.rulings import decree
from adjudicator.rulesets.common.table.verdicts import How

PAIR = (("Red",), ("Blue",))
DUEL = Fixture("3.1", "Weald", PAIR, {"Red": {"Spears": 9}, "Blue": {"Bows": 9}})
BRAWL = Fixture("3.2", "the Well", (*PAIR, ("Green",)), margins=())


@dataclass
class Seen:
    table: Table


def after(fixtures, *mail):
    documents = {}
    for name, text in mail:
        view = Seen(table_for(name, fixtures, documents))
        amended = fates.read(
            lay_out(text, ORDERS, exact=True),
            Context(ORDERS, view, documents.get(name, Document())),
        )
        assert not amended.problems
        documents = documents | {name: amended.document}
    return documents


def test_battle_3_10_is_not_3_1_and_stays_so_on_the_form():
    fixtures = [DUEL, Fixture("3.10", "Nook", PAIR)]
    documents = after(fixtures, ("Red", "results:\n  - battle: 3.10\n    winner: draw"))
    found, _ = verdicts.close(fixtures, documents, ())
    assert (found["3.1"].how, found["3.10"].how) == (How.UNREPORTED, How.UNANSWERED)
    assert documents["Red"].orders[0].written()["battle"] == "3.10"


def test_the_opponent_hears_at_once_of_each_change_and_of_no_repeat():
    reported = after([DUEL], ("Red", "result: 3.1 Red minor"))
    (alert,) = battle_alerts([DUEL], "Red", {}, reported, BattleRules())
    assert (alert.seen_by, alert.in_words) == (("Blue",), "a minor win for Red")
    assert not alert.settled
    assert not list(battle_alerts([DUEL], "Red", reported, reported, BattleRules()))
    confirmed = after([DUEL], ("Red", "result: 3.1 Red minor"), ("Blue", "confirm"))
    (alert,) = battle_alerts([DUEL], "Blue", reported, confirmed, BattleRules())
    assert (alert.seen_by, alert.settled) == (("Red",), True)


def test_an_outsider_learns_only_the_place_and_the_sides():
    siege = Fixture("3.1", "Weald", PAIR, DUEL.rosters, margins=(Margin.MASSACRE,))
    documents = after([siege], ("Red", "result: 3.1 draw"))
    assert table_for("Green", [siege], documents).fixtures == (Fixture("3.1", "Weald", PAIR),)


def test_a_game_with_no_margins_or_rosters_asks_only_for_its_winner():
    view = Seen(table_for("Red", [BRAWL], {}))
    assert Result.form([], view) == [{"battle": "3.2", "winner": "none"}]
    (order,) = after([BRAWL], ("Red", "result: 3.2 Green won"))["Red"].orders
    assert str(order) == "Battle 3.2 was a win for Green"
    assert order.written() == {"battle": "3.2", "winner": "Green"}


def test_a_game_of_three_sides_waits_for_each():
    mail = [("Red", "result: 3.2 Green"), ("Blue", "confirm")]
    assert verdicts.awaited([BRAWL], after([BRAWL], *mail)) == ["Green"]
    found, _ = verdicts.close([BRAWL], after([BRAWL], *mail, ("Green", "confirm")), ())
    assert (found["3.2"].how, found["3.2"].outcome.winner) == (How.AGREED, 2)


def test_the_last_side_that_has_not_conceded_wins():
    mail = [("Red", "concede: 3.2"), ("Green", "concede: 3.2")]
    assert verdicts.awaited([BRAWL], after([BRAWL], mail[0])) == ["Blue", "Green"]
    found, _ = verdicts.close([BRAWL], after([BRAWL], *mail), ())
    assert found["3.2"].outcome == Outcome(1, Margin.SOLID)


def test_a_decree_settles_a_battle_whatever_its_players_say():
    documents = after([DUEL], ("Red", "result: 3.1 Red solid, removed 2 Spears"))
    settled, words = decree([DUEL], Text(1, "3.1 blue minor"))
    assert words == "a minor win for Blue"
    assert verdicts.awaited([settled], documents) == []
    found, _ = verdicts.close([settled], documents, ())
    assert found["3.1"] == verdicts.Verdict(
        How.RULED, Outcome(1, Margin.MINOR), {"Red": {"Spears": 2}}
    )
    assert Result.barred(Seen(table_for("Red", [settled], {}))) == "The GM has settled battle 3.1."


def test_a_decree_may_uphold_a_report_but_only_of_a_battle_that_waits():
    documents = after([DUEL], ("Red", "result: 3.1 Red solid, removed 2 Spears"))
    settled, _ = decree(with_claims([DUEL], documents), Text(1, "3.1 uphold Red"))
    assert verdicts.close([settled], documents, ())[0]["3.1"].removed == {"Red": {"Spears": 2}}
    with pytest.raises(Refusal, match="not a battle that is waiting"):
        decree([DUEL], Text(1, "3.2 draw"))
