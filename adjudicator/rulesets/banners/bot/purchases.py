"""The bot's purchases: leaders, castles, new banners, reinforcements and magic items."""

from collections.abc import Callable

from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.orders.castle import Castle
from adjudicator.rulesets.banners.orders.equip import Equip
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.orders.recruit import Recruit
from adjudicator.rulesets.banners.orders.troops import characters, counts
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.units import TROOPS, Kind, Tag, Unit
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.bots import Draft


def spend(draft: Draft[View], outlook: Outlook, moves: list[Move]) -> None:
    view = draft.view
    ends = {banner.name: banner.at for banner in view.banners}
    ends |= {move.banner: path[-1] for move in moves if (path := move.enters(view))}
    weakest_first = sorted(view.banners, key=lambda banner: banner.points)
    at_home = [b for b in weakest_first if view.owners.get(ends[b.name]) == view.realm.name]
    purse = _Purse(draft, outlook)
    for banner in at_home:
        if not banner.characters:
            purse.one(_leads, ends[banner.name], banner.name)
    purse.equip()
    purse.build()
    if not at_home or at_home[0].points >= view.rules.starting_points:
        purse.raise_banner()
    for waiting, banner in zip(range(len(at_home), 0, -1), at_home, strict=True):
        purse.reinforce(banner, ends[banner.name], purse.gold // waiting)
    if weakest_first:
        purse.troops(view.race.joins_anywhere, purse.gold, purse.depot, weakest_first[0].name)


def _leads(unit: Unit) -> bool:
    return unit.is_character and Tag.ASSASSIN not in unit.tags


def _is_core(unit: Unit) -> bool:
    return unit == TROOPS or (unit.kind is Kind.CORE and not unit.can_scout)


class _Purse:
    def __init__(self, draft: Draft[View], outlook: Outlook) -> None:
        self.draft, self.outlook, self.view = draft, outlook, draft.view
        view = draft.view
        upkeep = sum(share(view.race.upkeep(view.rules.upkeep), b.points) for b in view.banners)
        self.reserve = upkeep if outlook.winter else 0
        garrisons = {host.at: host.points for host in view.realm.hosts if host.garrison}
        self.depot = max(
            draft.shuffled("depot", outlook.frontier or view.own_lands),
            key=lambda place: (not outlook.danger(place), garrisons.get(place, 0)),
        )
        """Where a new banner would be raised."""

    @property
    def gold(self) -> int:
        return max(self.draft.view.realm.gold - self.reserve, 0)

    def _listed(self, wanted: Callable[[Unit], bool], gold: int, label: str) -> list[Unit]:
        """Those of which `gold` buys a unit of the least size."""
        on_sale = self.view.realm.army_list.on_sale(self.view.rules.in_points)
        units = [unit for unit in on_sale if unit.each * unit.minimum <= gold and wanted(unit)]
        return self.draft.shuffled(f"recruit/{label}", units, lambda unit: unit.name)

    def one(self, wanted: Callable[[Unit], bool], place: str, banner: str | None) -> bool:
        """One unit of the least size."""
        return self.draft.first(
            Recruit(unit.name, unit.minimum, place, banner)
            for unit in self._listed(wanted, self.gold, banner or place)
        )

    def troops(
        self, wanted: Callable[[Unit], bool], gold: int, place: str, banner: str | None
    ) -> None:
        """One unit, as large as the gold allows."""
        self.draft.first(
            Recruit(unit.name, models, place, banner)
            for unit in self._listed(wanted, gold, banner or place)
            if (models := min(gold // max(unit.each, 1), counts(self.view.rules).most))
            >= unit.minimum
        )

    def reinforce(self, banner: Banner, place: str, gold: int) -> None:
        """With gold to spare, what the banner lacks or a luxury. The rest goes on core troops."""
        floor, name = self.gold - gold, banner.name
        if gold >= self.view.rules.banner_points // 3:
            hunts = "assassinate" in self.view.race.orders and gold >= self.view.rules.banner_points
            in_models = not self.view.rules.in_points
            if hunts and not characters(self.draft.view.prospects, Tag.ASSASSIN):
                self.one(lambda unit: Tag.ASSASSIN in unit.tags, place, name)
            elif in_models and not any(unit.can_scout for unit in banner.units):
                self.one(lambda unit: unit.can_scout, place, name)
            elif len(banner.characters) < 2:
                self.one(_leads, place, name)
            elif in_models:
                self.one(lambda unit: not unit.is_character and not _is_core(unit), place, name)
        self.troops(_is_core, self.gold - floor, place, name)

    def raise_banner(self) -> None:
        """Only if the garrison would qualify this season, since one that does not cannot march."""
        view, garrison = self.view, self.view.realm.garrison(self.depot)
        needed = share(110, view.rules.banner_points) - garrison.points
        if view.banners and self.gold < needed:
            return
        floor = max(self.gold - max(view.rules.starting_points, needed), 0)
        if garrison.characters or self.one(_leads, self.depot, None):
            self.troops(_is_core, self.gold - floor, self.depot, None)

    def build(self) -> None:
        """Now and then, on the largest territory that faces a rival and is safe for the moment."""
        view, outlook = self.view, self.outlook
        rich = self.gold >= share(150, view.rules.castle_cost)
        if rich and not outlook.last_year and self.draft.chance("castle", 20):
            self.draft.first(
                Castle(place)
                for place in sorted(outlook.frontier, key=outlook.size, reverse=True)
                if any(map(outlook.is_hostile, outlook.roads[place])) and not outlook.danger(place)
            )

    def equip(self) -> None:
        """Now and then, an item for a character who has none."""
        view = self.view
        if self.gold < view.rules.banner_points // 2 or not self.draft.chance("equip", 40):
            return
        bare = {
            (b.name, unit.name) for b in view.banners for unit in b.characters if not unit.items
        }
        self.draft.first(
            Equip(item.name, bearer.host, None, bearer.host)
            if view.race.banner_carries(item)
            else Equip(item.name, bearer.host, bearer.name, label)
            for item in self.draft.shuffled("item", view.realm.army_list.items, lambda i: i.name)
            for label, bearer in characters(view.prospects).items()
            if (bearer.host, bearer.name) in bare
        )
