"""No view, receipt or report changes with another player's sealed choice."""

from copy import deepcopy

import pytest
from support import cases, letters, properties
from support.properties_warbands import ADAPTER, PLACES

from adjudicator.campaign import codec
from adjudicator.core.orders import Document
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.rulesets.common import table

pytestmark = pytest.mark.xdist_group("random campaigns")

OPEN = {"play", *(kind.key for kind in table.ORDERS)}
"""The orders that their sender means others to hear of."""


def known(ruleset, state, reader, documents):
    view = ruleset.view(state, reader, documents)
    cautions = list(ruleset.cautions(view, documents.get(reader, Document())))
    return codec.encode([view, ruleset.describe(view), ruleset.chart(view, []), cautions])


def disguised(state, reader):
    state = deepcopy(state)
    for warband in state.warbands.values():
        if not warband.entered and warband.player != reader:
            warband.bonus = tuple(place for place in PLACES if place not in warband.bonus)[:2]
    return state


def unsealed(document):
    return Document(tuple(order for order in document.orders if order.key in OPEN))


@pytest.mark.parametrize("number", range(properties.CAMPAIGNS))
def test_nothing_known_depends_on_another_players_sealed_orders(number):
    campaign, hidden = properties.random_campaign(ADAPTER, number), 0
    ruleset = campaign.ruleset
    for played in campaign.steps:
        state, sent = played.before, played.documents
        for reader in (*played.step.participants, ONLOOKER):
            twin = {name: sent[name] if name == reader else unsealed(sent[name]) for name in sent}
            hidden += twin != sent
            assert known(ruleset, state, reader, sent) == known(
                ruleset, disguised(state, reader), reader, twin
            ), f"{played}, {reader}"
        assert ruleset.awaited(state, sent) == ruleset.awaited(state, twin)
        for sender in sent:
            assert not ruleset.alerts(state, sender, twin, sent)
    assert hidden


def test_the_organisers_choice_changes_no_byte_of_anyone_elses_mail(tmp_path):
    case = properties.random_case(ADAPTER, 1)

    def mail(reader, choice):
        game, config = cases.set_up(case)
        step = game.step
        assert not game.submit("Ash", f"bonus: {choice}")
        events = game.resolve(cases.ScriptedDice({}))
        with letters.staged(config, tmp_path, game.state) as campaign:
            report = letters.report(campaign, step, events, reader)
            receipt = letters.receipt(campaign, reader, "bonus: Crypt, Gate")
        return report, receipt

    assert mail("Birch", "Abbey, Crypt") == mail("Birch", "Forge, Gate")
    assert mail("Ash", "Abbey, Crypt") != mail("Ash", "Forge, Gate")
