"""The battle sheet: all that two players need in order to set up a table."""

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.forces import in_the_field, line_up, strength
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.season_state import Battle, Occasion, Setting
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import Kind, Unit, amount


@frozen
class Listed:
    label: str
    kind: Kind
    models: int
    points: int
    items: tuple[str, ...]
    wounds: int
    wargear: str


@frozen
class Lineup:
    realms: tuple[str, ...]
    races: tuple[str, ...]
    banners: tuple[str, ...]
    points: int
    """Those that it fields."""
    strength: int
    """Those that it has."""
    units: tuple[Listed, ...]
    scrolls: tuple[str, ...]
    baggage: tuple[str, ...]
    levy: int
    levy_models: int
    levy_terms: str | None
    victory_points: int


@frozen
class Sheet:
    number: str
    place: str
    terrain: str
    occasion: Occasion
    siege: bool
    setting: Setting
    sides: tuple[Lineup, Lineup]
    own_side: int
    absent: tuple[str, ...]
    """The reader's own scouts and assassins. The opponent is not told of them."""
    limits: dict[Pick, int]
    """The reader's own picks. The opponent's are secret."""
    list_terms: tuple[str, ...]
    to_arrive: tuple[str, ...]
    """What the reader has bought this season. The opponent is not told of it."""


def sheet(state: State, battle: Battle, reader: str) -> Sheet:
    assert battle.setting
    assert state.season
    own, race = int(reader in battle.sides[1].realms), state.race(reader)
    banners = [host for host in state.present(battle.sides[own].banners) if host.realm == reader]
    picks = race.picks((state.territories[place] for place in state.lands(reader)), banners)
    return Sheet(
        battle.number,
        battle.place,
        " and ".join(dict.fromkeys(state.board.terrain[place] for place in battle.places)),
        battle.occasion,
        battle.siege,
        battle.setting,
        (_lineup(state, battle, 0), _lineup(state, battle, 1)),
        own,
        tuple(
            amount(unit.name, unit.models)
            for mission in state.season.missions
            if mission.banner[0] == reader and mission.banner in battle.sides[own].banners
            for unit in mission.units
        ),
        {pick: int(picks.allowed[pick]) for pick in Pick},
        tuple(race.list_terms(banners)),
        tuple(bought.what for bought in state.season.purchases if bought.realm == reader),
    )


def _listed(label: str, unit: Unit) -> Listed:
    items = tuple(item.name for item in unit.items)
    return Listed(label, unit.kind, unit.models, unit.points, items, unit.wounds, unit.wargear)


def _lineup(state: State, battle: Battle, index: int) -> Lineup:
    assert state.season
    side, territory = battle.sides[index], state.territories[battle.places[0]]
    line = [(one.label, one.unit) for one in line_up(state, side) if one.banner]
    return Lineup(
        realms=side.realms,
        races=tuple(state.realms[realm].race for realm in side.realms),
        banners=tuple(name for _, name in side.banners),
        points=in_the_field(state, battle)[index],
        strength=strength(state, side),
        units=tuple(_listed(label, unit) for label, unit in line if not unit.is_baggage),
        scrolls=tuple(item.name for host in state.present(side.banners) for item in host.scrolls),
        baggage=tuple(f"{unit.models} {label}" for label, unit in line if unit.is_baggage),
        levy=side.levy,
        levy_models=side.levy // state.rules.defender_points,
        levy_terms=state.race(side.levy_of).levy_terms(territory) if side.levy_of else None,
        victory_points=state.season.victory_points(battle, index),
    )
