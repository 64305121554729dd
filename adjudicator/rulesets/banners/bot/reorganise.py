"""The bot's orders to merge weak banners, split strong ones and transfer leaders."""

from itertools import count, permutations

from adjudicator.core.names import fold
from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.orders.reorganise import Form, Merge, Transfer
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.units import Kind, Party, Tag, Unit
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.bots import Draft


def regroup(draft: Draft[View], outlook: Outlook) -> None:
    for source, target in _pairs(draft.view):
        if _should_merge(draft.view, source, target):
            draft.offer(Merge(source.name, target.name))
    merged = {order.target for order in draft.orders if isinstance(order, Merge)}
    for banner in draft.view.banners:
        if banner.name not in merged and _should_divide(draft.view, outlook, banner):
            draft.offer(_halve(draft.view, banner))
    lent = set[str]()
    for source, target in _pairs(draft.view):
        if (party := _to_spare(source, target)) and not lent & {source.name, target.name}:
            draft.offer(Transfer(source.name, target.name, party))
            lent |= {source.name, target.name}


def _pairs(view: View) -> list[tuple[Banner, Banner]]:
    hosts = [host for host in view.realm.hosts if not host.crossing]
    return [(one, other) for one, other in permutations(hosts, 2) if one.at == other.at]


def _leaders(banner: Banner) -> list[Unit]:
    return [unit for unit in banner.characters if Tag.ASSASSIN not in unit.tags]


def _should_merge(view: View, source: Banner, target: Banner) -> bool:
    if target.garrison or not (source.garrison or source.points <= target.points):
        return False
    leaderless = not source.characters and len(_leaders(target)) < 2
    return leaderless or source.points < view.rules.banner_points


def _should_divide(view: View, outlook: Outlook, banner: Banner) -> bool:
    """Each half must be a match for an opening army."""
    least = max(view.rules.banner_points, view.rules.starting_points)
    spare = banner.points >= 2 * least and len(_leaders(banner)) > 1
    return spare and not banner.crossing and not outlook.danger(banner.at)


def _halve(view: View, banner: Banner) -> Form:
    """Special and rare units go whole, since dividing one takes another pick."""
    party = [(leader.name, 1) for leader in _leaders(banner)[1::2]]
    others = [unit for unit in banner.units if not unit.is_character]
    divisible = [u for u in others if u.kind is Kind.CORE and u.models >= 2 * u.minimum]
    party += [(unit.name, unit.models // 2) for unit in divisible]
    party += [(unit.name, unit.models) for unit in others if unit not in divisible][::2]
    taken = {fold(name) for name in (*view.realm.banners, *view.gone)}
    name = next(name for number in count(2) if fold(name := f"Host {number}") not in taken)
    return Form(banner.name, name, tuple(party))


def _to_spare(source: Banner, target: Banner) -> Party:
    """A leader, if the one has two more than the other; or half its scouts, to one with none."""
    if leaders := _leaders(source)[len(_leaders(target)) + 1 :]:
        return ((leaders[-1].name, 1),)
    if target.garrison or any(unit.can_scout for unit in target.units):
        return ()
    scouts = (unit for unit in source.units if unit.can_scout and unit.models >= 2 * unit.minimum)
    return tuple((unit.name, unit.models // 2) for unit in scouts)
