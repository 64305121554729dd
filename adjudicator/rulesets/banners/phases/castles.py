"""Building castles: payment at the start of a season, and progress at its end."""

from dataclasses import replace

from adjudicator.rulesets.banners.orders.castle import Castle
from adjudicator.rulesets.banners.play import Play, Private


class CastleBegun(Private):
    place: str
    seasons: int


class CastleFinished(Private):
    place: str


def begin(play: Play) -> None:
    territories, seasons = play.state.territories, play.rules.castle_seasons
    for realm, order in play.orders(Castle):
        territories[order.place] = replace(territories[order.place], building=seasons)
        cost = play.rules.castle_cost
        play.tell(CastleBegun(realm, order.place, seasons, order=str(order), gold=-cost))


def advance(play: Play) -> None:
    territories = play.state.territories
    for place, territory in sorted(territories.items()):
        if territory.building:
            left = territory.building - 1
            territories[place] = replace(territory, building=left, castle=not left)
            if not left:
                play.tell(CastleFinished(play.state.owners[place], place))
