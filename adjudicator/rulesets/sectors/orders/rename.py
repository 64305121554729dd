"""`rename:` an army or a hero."""

from collections.abc import Mapping
from dataclasses import replace

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.phrasings import OneOf
from adjudicator.core.records import Record
from adjudicator.rulesets.common.rename import BaseRename, rename_phrasings
from adjudicator.rulesets.sectors.orders.base import SeasonOrder
from adjudicator.rulesets.sectors.phrasings.base import armies
from adjudicator.rulesets.sectors.pieces import BUILDING_WORDS, Player
from adjudicator.rulesets.sectors.state import State
from adjudicator.rulesets.sectors.views import View


def _names(view: View) -> list[str]:
    return [*sorted(view.me.armies), *sorted(view.me.heroes)]


@frozen
class Rename(SeasonOrder, BaseRename[View]):
    phrasings = rename_phrasings(lambda view: OneOf(_names(view), armies(view).words))

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if _names(view) else "You have no army or hero to rename."

    @classmethod
    def pieces(cls, view: View) -> Names[str]:
        return Names.of("one of your armies or heroes", _names(view))

    def names_in_use(self, view: View) -> Mapping[str, str]:
        me, players = view.me, view.state.players.values()
        others = (n for p in players if p.name != me.name for n in (*p.armies, *p.heroes))
        own = (name for name in (*_names(view), *me.new_names, *me.dead) if name != self.old)
        return (
            dict.fromkeys(others, "another player's army or hero")
            | dict.fromkeys(own, "an army or a hero of yours")
            | dict.fromkeys(BUILDING_WORDS, "a building")
            | {player.faction: "a faction" for player in players}
            | dict.fromkeys(view.state.players, "a player")
            | dict.fromkeys(view.state.tiles, "a tile")
        )

    def foreseen(self, view: View) -> View:
        view = view.copy()
        view.me.change_record(self.old, lambda record: replace(record, new_name=self.new))
        return view

    def carry_out(self, state: State, player: Player) -> None:
        def renamed(record: Record) -> Record:
            return record.renamed(state.turn, self.old)

        player.change_record(self.old, renamed)
        if army := player.armies.pop(self.old, None):
            army.name, player.armies[self.new] = self.new, army
            if self.old in (plans := state.season.plans.get(player.name, {})):
                plans[self.new] = plans.pop(self.old)
        else:
            player.change_hero(self.old, lambda hero: replace(hero, name=self.new))
