"""What must hold in every step of every ruleset, whatever the players send."""

import random
from collections import Counter, defaultdict
from itertools import groupby

import pytest
from support import cases
from support.properties import CAMPAIGNS, adapters, random_campaign
from support.sample_sizes import every, size

from adjudicator.campaign import codec
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.documents.forms import form
from adjudicator.rulesets.common import table

pytestmark = pytest.mark.xdist_group("random campaigns")

EACH = {f"{a.ruleset}-{n}": (a, n) for a in adapters() for n in range(CAMPAIGNS)}
SETTLING = ("battle_fought", "battle_abandoned", "battle_unplayed")
"""The kinds of event that end a battle."""


@pytest.fixture(scope="module", params=EACH)
def campaign(request):
    return random_campaign(*EACH[request.param])


def test_holdings_change_only_by_what_events_say(campaign):
    adapter = campaign.adapter
    for played in campaign.steps:
        expected = Counter(adapter.holdings(played.before))
        for event in played.events:
            expected.update(adapter.changes(event))
        assert Counter(adapter.holdings(played.after)) == expected, str(played)


def test_no_holding_is_ever_negative(campaign):
    for played in campaign.steps:
        held = Counter(campaign.adapter.holdings(played.before))
        for event in played.events:
            held.update(campaign.adapter.changes(event))
            assert not -held, f"{played}: {event}"


def test_every_state_keeps_its_rulesets_invariants(campaign):
    for played in campaign.steps:
        assert not list(campaign.adapter.faults(played.after)), str(played)


def test_every_order_has_exactly_one_outcome_that_only_its_sender_sees(campaign):
    for turn, steps in groupby(campaign.steps, lambda played: played.step.turn):
        given, answered = Counter(), Counter()
        for played in steps:
            for name, document in played.documents.items():
                orders = (order for order in document.orders if not isinstance(order, table.ORDERS))
                given.update(((name,), str(order)) for order in orders)
                given.update(((name,), refused.order) for refused in document.refused)
            answered.update(
                (e.seen_by, e.order) for e in played.events if getattr(e, "order", None)
            )
        assert not given - answered, f"Unanswered in turn {turn}: {list(given - answered)}"
        assert not answered - given, f"Answered too often in turn {turn}: {list(answered - given)}"


def test_every_battle_that_anyone_wrote_about_is_settled_exactly_once(campaign):
    """That is the outcome of a report, an answer or a ruling."""
    events = [event for played in campaign.steps for event in played.events]
    settled = Counter(event.number for event in events if event.kind in SETTLING)
    for played in campaign.steps:
        for order in (order for sent in played.documents.values() for order in sent.orders):
            assert not isinstance(order, table.ORDERS) or settled[order.battle] == 1, str(order)
    assert set(settled.values()) == {1}


def test_the_order_of_files_and_mail_changes_nothing(campaign):
    rng = random.Random(campaign.case.name)
    game, _ = cases.set_up(campaign.case, rng)
    read_again = rng.sample(campaign.steps, len(campaign.steps) // size(6, 2))  # Reading is slow.
    for played in campaign.steps:
        mail = played.mail
        if not any(played is chosen for chosen in read_again):
            mail, game.documents = [], played.documents
        if not played.step.meetings:  # An answer to a report must come after it.
            places = defaultdict(rng.random)
            mail = sorted(mail, key=lambda letter: places[letter[0]])
        for name, text in mail:
            game.submit(name, text)
        game.documents = dict(rng.sample(sorted(game.documents.items()), len(game.documents)))
        events = game.resolve(played.dice)
        assert codec.encode_events(events) == codec.encode_events(played.events), str(played)
        assert codec.encode(game.state) == codec.encode(played.after), str(played)


def test_a_stored_step_plays_as_it_did_in_memory(campaign):
    for played in every(3, campaign.steps):
        game = campaign.reopened(played)
        events = cases.resolve(game, played.dice)
        assert codec.encode_events(events) == codec.encode_events(played.events), str(played)
        assert codec.encode(game.state) == codec.encode(played.after), str(played)


def test_a_form_sent_back_unchanged_changes_nothing(campaign):
    for played in every(3, campaign.steps):
        game = campaign.reopened(played)
        for name, sent in played.documents.items():
            text = form({"turn": played.step.turn}, sent, campaign.ruleset.orders, game.view(name))
            story = f"{played}, {name}:\n{played.mail_from(name)}\n{text}"
            assert not game.submit(name, text), story
            # The form adds what would happen anyway, such as a hold.
            assert not _texts(sent) - _texts(game.documents[name]), story
        game.resolve(played.dice)
        assert campaign.ruleset.show(game.state) == campaign.ruleset.show(played.after), str(played)


def _texts(document):
    return Counter(map(str, document.orders))


def test_any_view_can_be_described_and_charted(campaign):
    ruleset, rng = campaign.ruleset, random.Random(campaign.case.name)
    players = campaign.steps[0].step.participants
    for played in campaign.steps:
        events = [{"kind": event.kind, **codec.plain(event)} for event in played.events]
        reader = rng.choice((*players, ONLOOKER))
        view = ruleset.view(played.after, reader, {})
        assert codec.encode(ruleset.describe(view))
        assert ruleset.chart(view, codec.seen_by(reader, events))
        assert {standing.player for standing in ruleset.standings(view)} >= set(players)


@pytest.mark.parametrize("adapter", adapters(), ids=lambda adapter: adapter.ruleset)
def test_the_random_players_give_every_kind_of_order_and_have_some_refused(adapter):
    """Any change to the rules reshuffles the campaigns, so a rare kind may need a few more.

    Those on paper come last, since they lack the orders about battles.
    """
    given, refused = set(), set()
    for number in 0, 1, 2, 4, 5, 7, 8, 10, 11, 3, 6, 9:
        campaign = random_campaign(adapter, number)
        for document in (d for played in campaign.steps for d in played.documents.values()):
            given.update(order.key for order in document.orders)
            refused.update(order.key for order in document.refused)
        if not (missing := {kind.key for kind in campaign.ruleset.orders} - given):
            break
    assert not missing
    assert len(refused) > len(given) / 2
