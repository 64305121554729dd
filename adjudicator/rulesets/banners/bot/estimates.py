"""The bot's estimates of hidden territories and of enemy strength."""

from collections import Counter
from functools import cached_property

from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.races import Race
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.views import View

EDGE = 125
"""Its own points, as a percentage of the defenders', at which it attacks."""
UNSEEN = 25
"""The % chance that it gives to finding a banner in land that it has not looked at."""


class Outlook:
    def __init__(self, view: View) -> None:
        self.view = view
        self.capitals = {realm.capital for realm in view.realms.values()}
        self.last_year = view.date.year == view.rules.years
        self.winter = view.date.season == "winter"
        self.roads = view.board.roads

    @cached_property
    def strangers(self) -> list[Banner]:
        """Hostile banners, where they stand or were seen last season."""
        view = self.view
        return [
            seen.banner
            for seen in view.others
            if seen.banner.realm != view.realm.ally
            and (seen.date is None or seen.date.next() == view.date)
            and not view.is_friendly(seen.banner.at)
        ]

    @cached_property
    def enemies(self) -> Counter[str]:
        """The points of those banners, by territory."""
        found = Counter[str]()
        for banner in self.strangers:
            found[banner.at] += banner.might
        return found

    @cached_property
    def frontier(self) -> list[str]:
        """The realm's territories that border land which is not friendly."""
        view = self.view
        return [p for p in view.own_lands if not all(map(view.is_friendly, self.roads[p]))]

    @cached_property
    def _usual_size(self) -> int:
        known = {place: seen.territory.size for place, seen in self.view.lands.items()}
        sizes = [size for place, size in known.items() if place not in self.capitals]
        return sum(sizes) // len(sizes) if sizes else 2 * max(known.values()) // 3

    def size(self, place: str) -> int:
        if seen := self.view.lands.get(place):
            return seen.territory.size
        return (
            self.size(str(self.view.realm.capital)) if place in self.capitals else self._usual_size
        )

    def is_hostile(self, place: str) -> bool:
        return place in self.view.owners and not self.view.is_friendly(place)

    def danger(self, place: str) -> int:
        """The points of the hostile banners known to be a march away."""
        return sum(self.enemies[near] for near in self.view.board.by_land(place))

    def defence(self, place: str) -> int:
        """The points that an invader should expect to meet."""
        view, rules, holder = self.view, self.view.rules, self._holder(place)
        if holder is None:
            return share(rules.natives, self.size(place))
        banners = self.enemies[place] or (0 if view.clear else share(UNSEEN, rules.starting_points))
        total = share(holder.defensive_force(rules), self.size(place)) + banners
        walled = place in view.castles or (place in self.capitals and place not in view.lands)
        return share(rules.siege_defence, total) if walled else total

    def can_take(self, place: str, banners: list[Banner]) -> bool:
        rules, holder = self.view.rules, self._holder(place)
        needed = share(holder.conquest(rules) if holder else rules.conquest, self.size(place))
        if sum(banner.troop_points for banner in banners) < needed:
            return False
        return sum(banner.might for banner in banners) >= share(EDGE, self.defence(place))

    def _holder(self, place: str) -> Race | None:
        owner = self.view.owners.get(place)
        return self.view.race_of(owner) if owner else None
