"""The bot's purchases: armies first, then buildings."""

from adjudicator.rulesets.common.bots import Draft
from adjudicator.rulesets.sectors.orders.after_battle import WAAAGH_PRICE, Waaagh
from adjudicator.rulesets.sectors.orders.armies import Raise, Reinforce
from adjudicator.rulesets.sectors.orders.attacks import enemy_tiles
from adjudicator.rulesets.sectors.orders.build import Build, on_sale
from adjudicator.rulesets.sectors.orders.heroes import NameHero, Transfer
from adjudicator.rulesets.sectors.pieces import Building
from adjudicator.rulesets.sectors.settings import LARGEST_ARMY, POINTS_A_TOKEN
from adjudicator.rulesets.sectors.views import View

_HERO_POINTS = 150
_RICH = 20


def spend(draft: Draft[View]) -> None:
    faction, kept = draft.view.faction, _savings(draft)

    def affordable() -> int:
        me = draft.view.me
        return POINTS_A_TOKEN * (max(0, me.tokens - kept) + me.purse)

    draft.offer(
        Raise(draft.view.me.spare_names(faction.army_word)[0], min(LARGEST_ARMY, affordable()))
    )
    saving_up = len(draft.view.me.armies) < faction.most_armies
    for army in draft.view.me.forces:
        points = min(LARGEST_ARMY - army.points, affordable())
        if points and (not saving_up or army.points < LARGEST_ARMY // 2):
            draft.offer(Reinforce(army.name, points))
    if not saving_up and draft.view.me.tokens - kept >= _RICH:
        _build(draft)
    name_a_hero(draft)
    for hero in draft.view.me.resting:
        draft.first(Transfer(hero.name, army.name) for army in draft.view.me.forces)


def name_a_hero(draft: Draft[View]) -> None:
    me = draft.view.me
    if not me.heroes and draft.chance("hero", 60):
        name = me.spare_names("Captain")[0]
        draft.first(NameHero(name, _HERO_POINTS, army.name) for army in me.forces)


def _savings(draft: Draft[View]) -> int:
    """What is held back, now and then, for a Waaagh. Armies are a better buy."""
    wanted = WAAAGH_PRICE * (Waaagh.key in draft.view.faction.orders)
    mustered = len(draft.view.me.armies) >= draft.view.faction.most_armies
    return wanted if mustered and draft.chance("save", 60) else 0


def _build(draft: Draft[View]) -> None:
    view = draft.view
    front = [tile for tile in view.state.lands(view.reader) if enemy_tiles(view, tile)]
    manned = {army.at for army in view.me.forces}
    sites = sorted(draft.shuffled("sites", front), key=lambda tile: tile not in manned)
    wares = draft.shuffled("buildings", on_sale(view.faction, view.me))
    for building in sorted(wares, key=lambda building: building is Building.SHRINE):
        tiles = [str(view.me.capital)] if building is Building.TELEPORTER else sites
        if draft.first(Build(building, tile) for tile in tiles):
            return
