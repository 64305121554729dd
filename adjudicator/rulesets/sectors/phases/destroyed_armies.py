"""Destroying an army, and rolling for the fate of its named heroes."""

from dataclasses import replace
from typing import Literal

from adjudicator.core.dice import Roll
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.pieces import Army
from adjudicator.rulesets.sectors.play import Play

Fate = Literal["recovered", "injured", "dead"]


class ArmyDestroyed(PlayerEvent):
    army: str
    at: str
    battle: str | None
    """None if it had nowhere to retreat."""


class HeroRolled(PlayerEvent):
    hero: str
    battle: str | None
    roll: Roll
    fate: Fate
    fit_from: int | None = None


def destroy(play: Play, army: Army, by: str | None, label: str, battle: str | None = None) -> None:
    players = play.state.players
    play.tell(ArmyDestroyed(army.player, army.name, army.at, battle, points=-army.troops))
    for hero in army.heroes:
        roll_for_hero(play, army.player, hero.name, label, battle, can_recover=False)
    del players[army.player].armies[army.name]
    players[army.player].bury(army, play.state.turn, army.at)
    for event in play.faction(by).destroyed_an_army(players[by]) if by else ():
        play.tell(event)


def roll_for_hero(
    play: Play, name: str, hero: str, label: str, battle: str | None, can_recover: bool
) -> None:
    player, roll = play.state.players[name], play.dice.roll(f"{label}/fate/{name}/{hero}")
    if roll.total >= 5 and can_recover:
        play.tell(HeroRolled(name, hero, battle, roll, "recovered"))
    elif roll.total >= 3:
        injured = replace(player.release(hero), fit_from=play.state.turn + 2)
        player.resting += (injured,)
        play.tell(HeroRolled(name, hero, battle, roll, "injured", injured.fit_from))
    else:
        army = player.army_of(hero)
        assert army
        player.bury(player.heroes[hero], play.state.turn, army.at)
        player.dead += (hero,)
        play.tell(HeroRolled(name, hero, battle, roll, "dead", points=-player.release(hero).points))
