"""The bot's alliance orders and standing choices."""

from collections import Counter

from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.orders.alliance import Alliance
from adjudicator.rulesets.banners.orders.choices import LossesChoice, RaiseChoice
from adjudicator.rulesets.banners.orders.restrain import Restrain
from adjudicator.rulesets.banners.races.spoils import UNDEAD
from adjudicator.rulesets.banners.units import Tag
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.bots import Draft


def treat(draft: Draft[View]) -> None:
    """Realms that trail band together, and part when one leads or the end is near."""
    view = draft.view
    name, ally, held = view.realm.name, view.realm.ally, Counter(view.owners.values())
    if ally is None:
        partner = _partner(name, held)
        if partner and 1 < view.date.year < view.rules.years and draft.chance("ally", 40):
            draft.offer(Alliance("offer", partner))
    elif max(held[name], held[ally]) == max(held.values()) or view.date.year == view.rules.years:
        if _open_to_attack(view, ally) and draft.chance("betray", 30):
            draft.offer(Alliance("betray", ally))
        elif draft.chance("renounce", 30):
            draft.offer(Alliance("renounce", ally))


def _partner(name: str, held: Counter[str]) -> str | None:
    """Bots cannot talk, so each pairs off all but the leader in the same way, from the last up."""
    trailing = sorted(held, key=lambda realm: (held[realm], realm))[:-1]
    pairs = dict(zip(trailing[::2], trailing[1::2], strict=False))
    return (pairs | {second: first for first, second in pairs.items()}).get(name)


def _open_to_attack(view: View, ally: str) -> bool:
    outlook = Outlook(view)
    return not outlook.winter and any(
        view.owners.get(place) == ally and outlook.can_take(place, [banner])
        for banner in view.banners
        for place in view.board.by_land(banner.at)
    )


def restrain(draft: Draft[View]) -> None:
    """Raiders spare their ally."""
    view = draft.view
    if view.race.raids and view.realm.ally:
        near = {place for own in view.own_lands for place in view.board.borders[own]}
        if spared := sorted(place for place in near if view.owners.get(place) == view.realm.ally):
            draft.offer(Restrain(tuple(spared)))


def choose(draft: Draft[View]) -> None:
    """Goblins are the cheapest way to pay. Gold is kept only when nearly enough for a banner."""
    view, realm = draft.view, draft.view.realm
    goblins = any(Tag.GOBLIN in unit.tags for banner in view.banners for unit in banner.units)
    if goblins and "goblins" in view.race.loss_choices:
        losses = "goblins"
    else:
        saving = view.rules.banner_points * 3 // 4 <= realm.gold < view.rules.banner_points
        losses = "troops" if saving else "gold"
    if losses != realm.losses:
        draft.offer(LossesChoice(losses))
    if draft.chance("raise", 20):
        draft.first(RaiseChoice(kind) for kind in UNDEAD if kind != realm.risen)
