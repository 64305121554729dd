"""Conditionals are tested against the true state, and against one another's outcomes."""

from adjudicator.rulesets.banners.conditional_cycles import Test, settle
from adjudicator.rulesets.banners.orders.conditional import Conditional
from adjudicator.rulesets.banners.orders.conditions import ANYONE, GOLD, Omen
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
    omen = conditional.omen
    match omen.kind:
        case "moves":
            return _someone_moves(play, realm, omen, conditionals)
        case "more":
            than = omen.than or _destination(play, (realm, conditional.move.banner))
            so = _offers(play, omen.place, omen) > _offers(play, than, omen)
        case "castle":
            so = state.territories[omen.place].castle
        case "banner":
            hosts = state.hosts_in(omen.place)
            so = any(not host.garrison and not state.friends(realm, host.realm) for host in hosts)
    return Test(so, {}, omen.negated)


def _someone_moves(play: Play, seer: str, omen: Omen, conditionals: dict[str, Conditional]) -> Test:
    watched = set(play.views) - {seer} if omen.about == ANYONE else {str(omen.about)}
    bound = {
        ref
        for ref, (move, _) in play.moves.items()
        if ref[0] in watched and omen.place in move.enters(play.views[ref[0]])
    }
    hinges = {}
    for realm in sorted(watched & conditionals.keys()):
        move = conditionals[realm].move
        if_it_fires = omen.place in move.enters(play.views[realm])
        if if_it_fires != ((realm, move.banner) in bound):
            bound.discard((realm, move.banner))
            hinges[realm] = if_it_fires
    return Test(bool(bound), hinges, omen.negated)


def _destination(play: Play, banner: Ref) -> str:
    path = play.moves[banner][0].path if banner in play.moves else ()
    return path[-1] if path else play.views[banner[0]].host(banner[1]).at


def _offers(play: Play, place: str, omen: Omen) -> int:
    territory = play.state.territories[place]
    if omen.about == GOLD:
        return share(play.rules.income, territory.size)
    return territory.picks.get(Pick(str(omen.about)), 0)
