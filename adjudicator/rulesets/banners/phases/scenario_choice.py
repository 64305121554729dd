"""Choosing a table battle's scenario, and making the rolls that come before the game."""

from dataclasses import replace

from adjudicator.rulesets.banners.forces import strength
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.season_state import Battle, Occasion, Setting, Side
from adjudicator.rulesets.common.scenarios import Scenario, given, roll_off


def stage(play: Play, battle: Battle) -> Setting:
    points = [strength(play.state, side) for side in battle.sides]
    setting = _circumstances(play, battle, points) or _by_chance(play, battle, max(points))
    pieces = play.rules.terrain_pieces + (max(points) >= play.rules.large_battle_points)
    first, second = (pieces + _knows_the_ground(play, battle, side) for side in battle.sides)
    return replace(
        setting,
        terrain_pieces=(first, second),
        roll_offs=tuple(
            roll_off(prize, f"{battle.label}/roll-off {number}", play.dice)
            for number, prize in enumerate(setting.scenario.roll_offs, 1)
        ),
    )


def _circumstances(play: Play, battle: Battle, points: list[int]) -> Setting | None:
    if battle.siege:
        return Setting(Scenario(name="Siege"))
    if battle.occasion is Occasion.CLASH:
        return Setting(Scenario(name="Meeting Engagement"))
    if caught := _caught_out(play, battle):
        # Two who betray each other leave the invader with the surprise.
        return Setting(Scenario(name="Ambush"), ambushed=caught[-1])
    defended = any(not host.garrison for host in play.state.present(battle.sides[1].banners))
    outpointed = 100 * points[0] >= play.rules.last_stand_odds * points[1]
    if battle.occasion is Occasion.ASSAULT and defended and outpointed:
        return Setting(Scenario(name="Last Stand"))
    if converging := [name for side in battle.sides for name in _converging(play, side)]:
        flanker = play.dice.choose(f"{battle.label}/flanker", converging)
        return Setting(Scenario(name="Flank Attack"), flanker=flanker)
    return None


def _caught_out(play: Play, battle: Battle) -> list[int]:
    """The sides that were betrayed by the other, or stopped on a forced march."""
    season = play.season
    return [
        index
        for index, side in enumerate(battle.sides)
        if any(
            victim in side.realms and traitor in battle.sides[1 - index].realms
            for traitor, victim in season.betrayals
        )
        or any(march.caught and march.banner in side.banners for march in season.marches)
    ]


def _converging(play: Play, side: Side) -> list[str]:
    """Its banners that marched in, if they came by more than one road."""
    marches = [m for m in play.season.marches if m.came_from and m.banner in side.banners]
    if len({march.came_from for march in marches}) < 2:
        return []
    return [f"{name} ({realm})" for realm, name in (march.banner for march in marches)]


def _by_chance(play: Play, battle: Battle, largest: int) -> Setting:
    state, rules = play.state, play.rules
    for house in state.scenarios:
        if house.when.holds(state.board.terrain[battle.places[0]], state.date, largest):
            roll = play.dice.roll(f"{battle.label}/{house.name}")
            if roll.total >= house.when.roll:
                scenario = Scenario(**house.model_dump(exclude={"when"}))
                return Setting(scenario, roll=roll if house.when.roll > 1 else None)
    if state.date.season == "spring":
        roll = play.dice.roll(f"{battle.label}/mist")
        if roll.total >= rules.mist_on:
            return Setting(given()["Armies in the Mist"], roll=roll)
    if largest >= rules.slow_muster_points:
        return Setting(given()["Slow Muster"])
    return Setting(Scenario(name="Pitched Battle"))


def _knows_the_ground(play: Play, battle: Battle, side: Side) -> bool:
    state = play.state
    return any(
        (place, state.date) in state.realms[realm].ground_scouted
        for realm in side.realms
        for place in battle.places
    )
