"""A general's starting territories: some rolled, and one chosen."""

from dataclasses import replace
from typing import Literal

from adjudicator.core.dice import Roll
from adjudicator.rulesets.common.events import CampaignBegan, OrderNoted, Public
from adjudicator.rulesets.ladder.orders.choose import Choose
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.state import General
from adjudicator.rulesets.ladder.territories import roll_territory


class TerritoryDealt(Public):
    general: str
    territory: str
    how: Literal["rolled", "needed", "chosen", "unchosen"]
    roll: Roll | None = None


def enrol(play: Play, name: str, race: str) -> None:
    """A race that lacks the territory that it needs gets it for its last roll, or its choice."""
    state, rules, need = play.state, play.state.rules, play.state.races.need(race)
    state.generals[name] = General(name, race, choosing=True)
    for index in range(1, rules.rolled_territories + 1):
        gives_way = index == rules.rolled_territories and rules.need_replaces == "roll"
        if gives_way and need and need not in state.generals[name].lands:
            _deal(play, TerritoryDealt(name, need, "needed"), choosing=True)
        else:
            territory, roll = roll_territory(f"start/{name}/{index}", play.dice)
            _deal(play, TerritoryDealt(name, territory, "rolled", roll), choosing=True)
    _meet_need(play, name)


def change_race(play: Play, name: str, race: str) -> None:
    """What was dealt stays, so that nobody gets a second roll by it."""
    play.state.generals[name] = replace(play.state.generals[name], race=race)
    _meet_need(play, name)


def _meet_need(play: Play, name: str) -> None:
    general = play.state.generals[name]
    need = play.state.races.need(general.race)
    if general.choosing and need and need not in general.lands:
        _deal(play, TerritoryDealt(name, need, "needed"))


def grant_choices(play: Play) -> None:
    """A latecomer's choice comes with their first orders, so that nobody waits for it."""
    chosen = dict(play.orders(Choose))
    for name in (general.name for general in play.state.living if general.choosing):
        if choice := chosen.get(name):
            play.tell(OrderNoted(name, str(choice)))
            _deal(play, TerritoryDealt(name, choice.territory, "chosen"))
        else:
            territory, roll = roll_territory(f"start/{name}/unchosen", play.dice)
            _deal(play, TerritoryDealt(name, territory, "unchosen", roll))


def begin(play: Play) -> None:
    play.state.mustering = False
    play.tell(CampaignBegan())


def _deal(play: Play, dealt: TerritoryDealt, *, choosing: bool = False) -> None:
    generals, name = play.state.generals, dealt.general
    generals[name] = replace(generals[name], choosing=choosing)
    play.state.give(name, dealt.territory)
    play.tell(dealt)
