"""Named heroes: `hero:` names one, and `transfer:` puts one in another army."""

from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import Anything
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.base import (
    Immediate,
    Points,
    Stage,
    army_called,
    check_unused,
    choose,
    new_name,
    parse,
)
from adjudicator.rulesets.sectors.phrasings.heroes import HERO, TRANSFER
from adjudicator.rulesets.sectors.pieces import Army, Hero, Player
from adjudicator.rulesets.sectors.settings import DESTROYED_AT, LARGEST_ARMY
from adjudicator.rulesets.sectors.state import SET_UP, State
from adjudicator.rulesets.sectors.views import View


class HeroNamed(PlayerEvent):
    hero: str
    worth: int
    army: str


class HeroJoined(PlayerEvent):
    hero: str
    army: str


def hero_names(view: View) -> Names[str]:
    """The dead are among them, so that an order for one can be told why it fails."""
    return Names.of("one of your heroes", sorted((*view.me.heroes, *view.me.dead)))


def check_joining(view: View, name: str, army: Army) -> str:
    """Raise Refusal unless the hero could join the army, and say where the hero is."""
    player = view.me
    if hero_names(view).find(name) in player.dead:
        raise Refusal(f"{name} is dead.")
    hero, old = player.heroes[name], player.army_of(name)
    if hero.fit_from > view.state.turn:
        raise Refusal(f"{name} is injured, and can join an army from season {hero.fit_from}.")
    if old is army:
        raise Refusal(f"{name} is with {army.name} already.")
    if old and old.points - hero.points <= DESTROYED_AT:
        raise Refusal(
            f"Without {name}, {old.name} would have {DESTROYED_AT} points or fewer, and be lost."
        )
    if army.points + hero.points > LARGEST_ARMY:
        raise Refusal(
            f"{name} is worth {hero.points} points, which would take {army.name} over "
            f"{LARGEST_ARMY:,}."
        )
    check_room(view.state, army)
    return old.at if old else str(player.capital)


def check_room(state: State, army: Army) -> None:
    """Heroes may recover and troops never do, so an army cannot be all heroes."""
    if len(army.heroes) >= (most := state.rules.most_named_heroes):
        raise Refusal(f"{army.name} has no room for another named hero. The limit is {most}.")


@frozen
class NameHero(Immediate):
    key = "hero"
    phrasings = HERO
    aliases = ("heroes",)
    stage = Stage.HERO
    at_set_up = True

    hero: str
    points: int
    army: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        worth, place = ",|:? {points} points|pts?", ",? in|with|to|joins|leads {army}"
        patterns = (f"{{hero}} {worth} {place}", f"{{hero}} {place} {worth}", f"{{hero}} {worth}")
        found = parse(entry, view, patterns, "NAME 150 in {army}", hero=Anything(), points=Points())
        name, points = new_name(found["hero"].rstrip(",:- ")), found["points"]
        able = [army.name for army in view.me.forces if army.fresh >= points]
        if "army" not in found and len(able) != 1:
            raise Refusal(f'Say which army, as in "hero: {name} {points} in ARMY".{choose(able)}')
        return cls(name, points, found.get("army") or able[0])

    @property
    def subject(self) -> str:
        return self.hero

    def verify(self, view: View) -> None:
        army = army_called(view, self.army)
        check_unused(self.hero, view.me)
        check_room(view.state, army)
        if self.points > army.fresh:
            raise Refusal(
                f"A hero is part of the points that an army has just been given, and {army.name} "
                f"has {army.fresh} of those to spare. Give it more in the same orders."
            )

    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        army = player.armies[self.army]
        army.troops -= self.points
        army.fresh -= self.points
        army.heroes += (Hero(self.hero, self.points),)
        return HeroNamed(player.name, self.hero, self.points, army.name)

    def written(self) -> str:
        return f"{self.hero} {self.points} in {self.army}"

    def __str__(self) -> str:
        return f"Name {self.hero} ({self.points} points) as a hero in {self.army}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        whose = "an army's points" if view.state.turn == SET_UP else "points bought now"
        able = (army.name for army in view.me.forces if army.fresh)
        army = next(able, view.me.spare_names(view.faction.army_word)[0])
        return [f"A named hero, as part of {whose}: NAME 150 in {army}"]


@frozen
class Transfer(Immediate):
    key = "transfer"
    phrasings = TRANSFER
    aliases = ("join",)
    stage = Stage.TRANSFER

    hero: str
    army: str

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if view.me.heroes else "You have no living named hero to transfer."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        patterns = ("{hero} :|to|joins|-> {army}",)
        found = parse(entry, view, patterns, "HERO to {army}", hero=hero_names(view))
        return cls(found["hero"], found["army"])

    @property
    def subject(self) -> str:
        return self.hero

    def verify(self, view: View) -> None:
        army = army_called(view, self.army)
        if (at := check_joining(view, self.hero, army)) != army.at:
            raise Refusal(
                f"{self.hero} is in {at} and {army.name} in {army.at}. They must start the season "
                "on one tile."
            )

    def carry_out(self, state: State, player: Player) -> PlayerEvent:
        player.armies[self.army].heroes += (player.release(self.hero),)
        return HeroJoined(player.name, self.hero, self.army)

    def written(self) -> str:
        return f"{self.hero} to {self.army}"

    def __str__(self) -> str:
        return f"{self.hero} joins {self.army}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        hero = min(view.me.heroes)
        others = (army.name for army in view.me.forces if army is not view.me.army_of(hero))
        return [f"To an army on the same tile: {hero} to {next(others, 'another of yours')}"]
