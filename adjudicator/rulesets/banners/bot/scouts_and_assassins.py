"""The bot's orders for scouts and assassins."""

from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.orders.assassinate import Assassinate
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.orders.scout import Scout
from adjudicator.rulesets.banners.orders.troops import characters
from adjudicator.rulesets.banners.season_state import Question
from adjudicator.rulesets.banners.units import Kind, Tag
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.bots import Draft

_EASIEST_FIRST = (Kind.WIZARD, Kind.WIZARD_LORD)


def send_assassins(draft: Draft[View], outlook: Outlook) -> None:
    """Only after a wizard who is known to be near. Any other hunt costs more than it gains."""
    assassins = characters(draft.view.realm.hosts, Tag.ASSASSIN)
    for label, assassin in assassins.items():
        banner = draft.view.host(assassin.host)
        near = list(filter(outlook.is_hostile, draft.view.board.borders[banner.at]))
        marks = [
            (kind, stranger.at)
            for kind in _EASIEST_FIRST
            for stranger in outlook.strangers
            if stranger.at in near and any(unit.kind is kind for unit in stranger.units)
        ]
        if marks and len(banner.characters) > 1:
            named = (label,) if len(assassins) > 1 else ()
            draft.offer(Assassinate(*marks[0], (assassin,), named))


def send_scouts(draft: Draft[View], outlook: Outlook, moves: list[Move]) -> None:
    """Each banner sends enough for the best odds, to a place that it may come to next."""
    rules = draft.view.rules
    attacked = {move.path[-1] for move in moves if move.path}
    for move in moves:
        banner = draft.view.host(move.banner)
        scouts = [unit for unit in banner.units if unit.can_scout]
        ahead = outlook.roads[(banner.at, *move.path)[-1]]
        places = [
            place
            for place in draft.view.board.borders[banner.at]
            if place in ahead and place not in attacked and not draft.view.is_friendly(place)
        ]
        if scouts and places:
            unit = min(scouts, key=lambda unit: not unit.is_baggage)
            enough = rules.scouting_cap // max(rules.scouting_chance * unit.each, 1) + 1
            place = max(draft.shuffled(f"scout/{banner.name}", places), key=outlook.is_hostile)
            party = ((unit.name, min(unit.models, enough)),)
            if question := _question(draft, outlook, place):
                draft.offer(Scout(banner.name, party, place, question))


def _question(draft: Draft[View], outlook: Outlook, place: str) -> Question | None:
    if not outlook.is_hostile(place):
        return None if place in draft.view.lands else Question.RESOURCES
    if draft.view.clear or (outlook.enemies[place] and draft.chance(f"ground/{place}", 30)):
        return Question.GROUND
    return Question.TROOPS
