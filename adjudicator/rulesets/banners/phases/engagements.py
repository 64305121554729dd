"""The order of battles: border clashes first, then rival invaders, then the defenders.

A battle for the table holds up only the territories that hang on it, so that a
club's games can all be played in the same fortnight.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from adjudicator.rulesets.banners.forces import levy_of
from adjudicator.rulesets.banners.phases import battles, movement
from adjudicator.rulesets.banners.pieces import Banner, Ref
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.season_state import Battle, Contest, Occasion, Side
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.common.odds import seats
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.steps import asks_for


class TooWeak(Private):
    """It does not say how many were needed, since a territory's size is secret."""

    place: str
    troop_points: int


def fight(play: Play) -> None:
    """Fight until nothing is left, or all that is left waits for the table."""
    decided = battles.close_table(play)
    while True:
        for battle, outcome in decided:
            _follow_up(play, battle, outcome)
        movement.advance(play)
        if ready := [*_clashes(play), *_contests(play)]:
            decided = [(one, result) for one in ready if (result := battles.begin(play, one))]
        elif not (decided := battles.call_off_surplus(play)):
            break
    if fixtures := play.season.fixtures:
        play.season.steps.append(asks_for(fixtures))
        play.season.seated += seats(fixtures)


def _clashes(play: Play) -> Iterator[Battle]:
    begun = [battle.places for battle, _ in play.season.waiting]
    for going, coming in movement.clashes(play):
        places = (going[0].origin, coming[0].origin)
        if places not in begun:
            first, second = (_side(march.banner for march in side) for side in (going, coming))
            yield _battle(play, Occasion.CLASH, places, first, second)


def _contests(play: Play) -> Iterator[Battle]:
    state, season = play.state, play.season
    standing: dict[str, list[Banner]] = defaultdict(list)
    for host in state.hosts():
        standing[host.at].append(host)
    blocked = {place for battle, _ in season.waiting for place in battle.places}
    for march in season.marches:
        if march.path:
            blocked.update(march.path, (banner.at for banner in state.present([march.banner])))
    for place, hosts in sorted(standing.items()):
        invaders = [host for host in hosts if not state.is_friendly(host.realm, place)]
        if invaders and place not in blocked:
            if place not in season.contests:
                season.contests[place] = _weigh(play, place, invaders)
            defenders = [host for host in hosts if host not in invaders]
            yield from _next_battles(play, place, invaders, defenders)


def _weigh(play: Play, place: str, invaders: list[Banner]) -> Contest:
    """Group the invaders into sides, and see which are strong enough to conquer."""
    state, owner = play.state, play.state.owners.get(place)
    percent = play.race(owner).conquest(play.rules) if owner else play.rules.conquest
    realms = sorted({host.realm for host in invaders})
    sides = sorted({tuple(r for r in realms if state.friends(realm, r)) for realm in realms})
    contest = Contest(sides, [])
    for side in sides:
        troops = sum(host.troop_points for host in invaders if host.realm in side)
        if troops >= share(percent, state.territories[place].size):
            contest.strong.append(side)
        else:
            for realm in side:
                play.tell(TooWeak(realm, place, troops))
    return contest


def _next_battles(
    play: Play, place: str, invaders: list[Banner], defenders: list[Banner]
) -> Iterator[Battle]:
    contest = play.season.contests[place]
    sides = {
        realms: _side(present, realms)
        for realms in contest.standing
        if (present := [host.ref for host in invaders if host.realm in realms])
    }
    contest.standing = list(sides)
    if len(sides) > 1:
        contest.rounds += 1
        drawn = play.dice.shuffled(f"rivals/{place}/{contest.rounds}", sides, "+".join)
        for pair in zip(drawn[::2], drawn[1::2], strict=False):
            first, second = sorted(pair)
            yield _battle(play, Occasion.RIVALS, (place,), sides[first], sides[second])
    elif sides:
        realms = contest.standing.pop()
        if realms in contest.strong or any(not host.garrison for host in defenders):
            defence = _defence(play, place, defenders)
            yield _battle(play, Occasion.ASSAULT, (place,), sides[realms], defence)


def _defence(play: Play, place: str, defenders: list[Banner]) -> Side:
    owner = play.state.owners.get(place)
    realms = (owner, *sorted({host.realm for host in defenders} - {owner})) if owner else ()
    return Side(realms, tuple(host.ref for host in defenders), levy_of(play.state, place), owner)


def _side(banners: Iterable[Ref], realms: tuple[str, ...] = ()) -> Side:
    refs = tuple(sorted(banners))
    return Side(realms or tuple(sorted({realm for realm, _ in refs})), refs)


def _battle(
    play: Play, occasion: Occasion, places: tuple[str, ...], first: Side, second: Side
) -> Battle:
    siege = occasion is Occasion.ASSAULT and play.state.territories[places[0]].castle
    play.season.battles += 1
    return Battle(
        f"{play.state.turn}.{play.season.battles}", occasion, places, (first, second), siege
    )


def _follow_up(play: Play, battle: Battle, outcome: Outcome) -> None:
    beaten = [side for index, side in enumerate(battle.sides) if index != outcome.winner]
    if battle.occasion is Occasion.CLASH:
        stopped = {ref for side in beaten for ref in side.banners}
        why: movement.Halt = "clash drawn" if outcome.winner is None else "clash lost"
        for march in play.season.marches:
            if march.banner in stopped:
                movement.halt(play, march, why)
        return
    contest, invaders = play.season.contests[battle.places[0]], battle.sides[0]
    if battle.occasion is Occasion.RIVALS:
        for side in beaten:
            contest.standing.remove(side.realms)
    elif outcome.winner == 0 and invaders.realms in contest.strong:
        contest.taken_by = invaders.realms
