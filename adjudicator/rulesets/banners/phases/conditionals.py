"""Resolving conditional orders against the true state and one another's outcomes."""

from adjudicator.rulesets.banners.conditional_cycles import Test, settle
from adjudicator.rulesets.banners.orders.conditional import Conditional
from adjudicator.rulesets.banners.orders.conditions import ANYONE, GOLD, Condition
from adjudicator.rulesets.banners.pieces import Pick, Ref
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.settings import share


class Vision(Private):
    came_true: bool | None
    """None when it was clouded."""
    banner: str


class MoveReplaced(Private):
    banner: str


def settle_conditionals(play: Play) -> None:
    conditionals = dict(play.orders(Conditional))
    tests = {realm: _test(play, realm, conditionals) for realm in conditionals}
    for realm, came_true in sorted(settle(tests).items()):
        conditional = conditionals[realm]
        banner = conditional.move.banner
        play.tell(Vision(realm, came_true, banner, order=str(conditional)))
        if came_true:
            _, replaced = play.moves.get((realm, banner), (None, None))
            if replaced:
                play.tell(MoveReplaced(realm, banner, order=replaced))
            play.moves[realm, banner] = conditional.move, None


def _test(play: Play, realm: str, conditionals: dict[str, Conditional]) -> Test:
    state, conditional = play.state, conditionals[realm]
    condition = conditional.omen
    match condition.kind:
        case "moves":
            return _someone_moves(play, realm, condition, conditionals)
        case "more":
            than = condition.than or _destination(play, (realm, conditional.move.banner))
            so = _offers(play, condition.place, condition) > _offers(play, than, condition)
        case "castle":
            so = state.territories[condition.place].castle
        case "banner":
            hosts = state.hosts_in(condition.place)
            so = any(not host.garrison and not state.friends(realm, host.realm) for host in hosts)
    return Test(so, {}, condition.negated)


def _someone_moves(
    play: Play, sender: str, condition: Condition, conditionals: dict[str, Conditional]
) -> Test:
    watched = set(play.views) - {sender} if condition.about == ANYONE else {str(condition.about)}
    bound = {
        ref
        for ref, (move, _) in play.moves.items()
        if ref[0] in watched and condition.place in move.enters(play.views[ref[0]])
    }
    depends_on = {}
    for realm in sorted(watched & conditionals.keys()):
        move = conditionals[realm].move
        if_it_fires = condition.place in move.enters(play.views[realm])
        if if_it_fires != ((realm, move.banner) in bound):
            bound.discard((realm, move.banner))
            depends_on[realm] = if_it_fires
    return Test(bool(bound), depends_on, condition.negated)


def _destination(play: Play, banner: Ref) -> str:
    path = play.moves[banner][0].path if banner in play.moves else ()
    return path[-1] if path else play.views[banner[0]].host(banner[1]).at


def _offers(play: Play, place: str, condition: Condition) -> int:
    territory = play.state.territories[place]
    if condition.about == GOLD:
        return share(play.rules.income, territory.size)
    return territory.picks.get(Pick(str(condition.about)), 0)
