"""Apply, record and announce decrees: rulings, withdrawals, imports, edits and an early finish."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign, Position
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.play import friendly_prizes
from adjudicator.campaign.play.newcomers import make_time_for
from adjudicator.campaign.settings.config import Config, parse_config
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event, OrderRefused
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.order_check import recheck
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.core.tree import Text
from adjudicator.ledger.decrees import Decree, DecreeRecord
from adjudicator.ledger.history import StepRecord


class Act(StrEnum):
    RULE = "rule"
    WITHDRAW = "withdraw"
    FINISH = "finish"
    REVISE = "revise"
    """Its words are the numbers of the old settings and of the new."""
    IMPORT = "import"
    """Its words are that command's arguments and, on a second line, an `Imported.change`."""
    FRIENDLY = friendly_prizes.PAY
    STRIKE = friendly_prizes.STRIKE


def commands_for(decrees: Iterable[Decree]) -> list[str]:
    """Those with which the GM could make them again."""
    return [command for decree in decrees if (command := _command(decree))]


def _command(decree: Decree) -> str | None:
    match decree.act:
        case Act.RULE:
            return f"rule {decree.words}"
        case Act.WITHDRAW:
            return f"seat leave {decree.words}"
        case Act.IMPORT:
            return f"import {decree.words.splitlines()[0]}"
        case Act.STRIKE if any((struck := friendly_prizes.Payment.of(decree)).gold):
            return f"rule strike friendly {struck.game.players[0]} in turn {struck.turn}"
    return None


def recorded_config(campaign: Campaign, settings: int) -> Config:
    files = campaign.ledger.history.settings(settings)
    return parse_config(files.__getitem__, campaign.beginning.defaults)


def carry_out(
    campaign: Campaign, step: StepRecord, state: Any, decree: Decree, *, accepted: bool = True
) -> tuple[Any, list[Event]]:
    """What a decree makes of a state. Nothing is recorded. For `accepted`, see `Setup`."""
    actions = campaign.config.ruleset.gm_actions()
    dice = Dice.for_step(campaign.secret, step.turn or 0, f"{step.name}/{decree.act}")
    events: Sequence[Event]
    match Act(decree.act):
        case Act.RULE:
            state, events = actions.rule(state, Text(1, decree.words), dice)
        case Act.WITHDRAW:
            state, events = actions.withdraw(state, decree.words, dice)
        case Act.FINISH:
            state, events = actions.finish(state)
        case Act.IMPORT:
            importer = campaign.config.ruleset.initializer().importer
            assert importer
            state, events = importer.change_army(state, decree.words.rpartition("\n")[2])
        case Act.FRIENDLY | Act.STRIKE:
            state, events = friendly_prizes.carry_out(actions, state, decree)
        case Act.REVISE:
            old, new = (recorded_config(campaign, int(n)).setup for n in decree.words.split())
            state, events = actions.revise(state, old, replace(new, accepted=accepted), dice)
    return state, [replace(e, reason=decree.reason) if isinstance(e, Ruled) else e for e in events]


def make(campaign: Campaign, decree: Decree) -> list[str]:
    """Apply a decree to the open step, and return what it did in words."""
    step, before, players = campaign.open_step(), campaign.position, campaign.players
    try:
        state, events = carry_out(campaign, before.record, before.state, decree)
    except Refusal as refusal:
        raise JudgeError(f"Nothing was changed. {refusal.reason}") from None
    record = DecreeRecord(
        decree, codec.encode(state), codec.encode_events(events), campaign.config.release
    )
    following = campaign.config.ruleset.step(state)
    with campaign.changing():
        campaign.ledger.decrees.add(before.record.id, record, campaign.clock())
        campaign.reload()
        if following and (following.turn, following.name) == (step.turn, step.name):
            make_time_for(campaign, set(campaign.players).difference(players))
            _tell(campaign, players, events, list(_effects_on_orders(campaign, before.state)))
        else:
            _close(campaign, before, state)
        welcome_newcomers(campaign, players)
    return _for_the_gm(campaign, decree, [event for event in events if isinstance(event, Ruled)])


def _for_the_gm(campaign: Campaign, decree: Decree, ruled: Sequence[Ruled]) -> list[str]:
    """A GM who plays hears the ruling itself, and of its consequences only what they may know.

    An import is all consequence: it tells of the army that was there before.
    """
    if gm := campaign.config.gm_plays:
        own = [] if decree.act == Act.IMPORT else ruled[:1]
        ruled = [*own, *(e for e in ruled if e.seen_by is None or gm in e.seen_by)]
    return list(dict.fromkeys(event.what for event in ruled))


def welcome_newcomers(campaign: Campaign, players_before: Sequence[str]) -> None:
    from adjudicator.campaign.outgoing import turn_reports

    if newcomers := [name for name in campaign.players if name not in players_before]:
        turn_reports.welcome(campaign, newcomers)


def _close(campaign: Campaign, before: Position, state: Any) -> None:
    """The decree has ended the step without its being played."""
    from adjudicator.campaign.outgoing import turn_reports

    campaign.advance(state, ())
    turn_reports.reports(campaign, before)


def _effects_on_orders(campaign: Campaign, before: Any) -> Iterator[Event]:
    """The orders in force that a decree has made illegal, or legal again."""
    ruleset, documents = campaign.config.ruleset, campaign.documents()
    for name, document in documents.items():
        was, now = (
            {
                o.order: o.reason
                for o in recheck(document, ruleset.view(state, name, documents))[0].refused
            }
            for state in (before, campaign.position.state)
        )
        yield from (OrderRefused(o, now[o], seen_by=(name,)) for o in now if o not in was)
        yield from (Ruled(f'"{o}" stands again', seen_by=(name,)) for o in was if o not in now)


def _tell(
    campaign: Campaign, players: Sequence[str], events: Sequence[Event], effects: Sequence[Event]
) -> None:
    """Where the GM plays, even those whom a ruling does not touch hear that one was made."""
    stored, more = (json.loads(codec.encode_events(some)) for some in (events, effects))
    touched = [name for name in players if codec.seen_by(name, stored)]
    for name in players:
        if seen := codec.seen_by(name, stored + more):
            announce(campaign, "decree", to=[name], with_form=True, events=seen)
    if touched and (gm := campaign.config.gm_plays):
        others = [name for name in players if name not in touched]
        announce(campaign, "decree_elsewhere", to=others, player=gm, concerns=touched)
