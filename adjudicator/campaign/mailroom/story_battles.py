"""Which battle a story or a photograph is about. Only what everyone knows of battles is used."""

import json
import re
from collections.abc import Collection, Sequence

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.game_news import battle_numbers
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, listed
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import ONLOOKER

_BATTLE_EVENTS = ("battle_called", "battle_fought")
_NUMBER = re.compile(r"(?:(?:of |about |for )?(?:battle|game) )?([0-9]{1,4}\.[0-9]{1,4})", re.I)
_HEADING = re.compile(rf"{_NUMBER.pattern}(?:[:,.]?(?:\n|$)|:| -| (?=(?-i:[A-Z])))", re.I)


@frozen
class Battle:
    number: str = ""
    place: str = ""
    players: Collection[str] = ()


def battle_of(
    campaign: Campaign, writer: str, text: str, reported: Collection[str]
) -> tuple[Battle, str]:
    """The battle, which may be none, and the text without any number at its head.

    A number at its head decides. Failing that, it is the one among the writer's recent battles
    that the same mail has `reported` on, or that the text names, or that waits to be played, or
    else the only one against a player.
    """
    if heading := _HEADING.match(text):
        known = _known(campaign, 0)
        if heading[1] not in known:
            own = [number for number, battle in known.items() if writer in battle.players]
            latest = f" Your latest: {listed(own[-3:])}." if own else ""
            raise Refusal(f"There has been no battle {heading[1]}.{latest}")
        return known[heading[1]], text[heading.end() :].strip()
    recent = [b for b in _known(campaign, turn_of(campaign) - 1).values() if writer in b.players]
    step, numbers, words = campaign.position.step, battle_numbers(text), fold(text)
    waiting = [battle.number for battle in step.battles] if step else []
    clues: Sequence[list[Battle]] = (
        [battle for battle in recent if battle.number in reported],
        [battle for battle in recent if battle.number in numbers],
        [b for b in recent if b.place and re.search(rf"\b{re.escape(fold(b.place))}\b", words)],
        [battle for battle in recent if battle.number in waiting],
        [battle for battle in recent if len(battle.players) > 1],
    )
    likely = recent
    for found in clues:
        likely = [battle for battle in likely if battle in found] or likely
    return likely[0] if len(likely) == 1 and any(clues) else Battle(), text


def turn_of(campaign: Campaign) -> int:
    """The open turn or, once the campaign is over, its last."""
    if step := campaign.position.step:
        return step.turn
    return max(record.turn or 0 for record in campaign.ledger.history.all())


def _known(campaign: Campaign, since_turn: int) -> dict[str, Battle]:
    history, step = campaign.ledger.history, campaign.position.step
    stored = history.events_after(history.first_of(since_turn) if since_turn > 1 else 0)
    events = codec.seen_by(ONLOOKER, (event for text in stored for event in json.loads(text)))
    battles = [
        Battle(e["number"], e.get("place", ""), [p for side in e.get("sides", ()) for p in side])
        for e in events
        if e["kind"] in _BATTLE_EVENTS and isinstance(e.get("number"), str)
    ]
    battles += [Battle(b.number, b.place, b.players) for b in (step.battles if step else ())]
    return {battle.number: battle for battle in battles}
