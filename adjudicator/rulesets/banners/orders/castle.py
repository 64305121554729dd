"""`castle:` begin to build one."""

from dataclasses import replace
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import counted
from adjudicator.core.phrasings import Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import match
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage, check_owned, near_misses
from adjudicator.rulesets.banners.pieces import LandSighting
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.wording import BUILDS, PLACES, PURCHASES


@frozen
class Castle(SeasonOrder):
    key = "castle"
    aliases = ("castles", "build", "build castle")
    stage = Stage.SPEND
    repeatable = True
    phrasings = Phrasings(
        "{place}",
        lambda view: {"place": slots.places(view)},
        patterns=(
            f"{BUILDS}|{PLACES}|{PURCHASES}|blow_1000_on|spend_1000_on|start|begin|want|like "
            "castle|castles|fort|fortress|keep"
            "|stronghold|citadel {place*}",
            f"{BUILDS} in|at {{place}} castle",
            "^ castle|castles at|in|on|for|:|->? {place*}",
            "fortify|fortifying {place*}",
            "{place*} gets|needs|could_do_with|could_use castle",
        ),
        clues=(
            "castle|fort|fortress {place} build|built|building|get|start|started|up|want",
            "castle {place} at|in|on|for",
        ),
        harmless="started built at in on start starting begin work building construction new up "
        "builders masons down going put hand",
    )

    place: str

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if not _sites(view):
            return "Each of your territories has a castle, or one on the way."
        cost, gold = view.rules.castle_cost, view.realm.gold
        return f"A castle costs {cost:,} gold, and you have {gold:,}." if cost > gold else None

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        patterns, places = ["build? a? castle? at|in|on? {place}"], view.territory_names
        with near_misses(entry, places):
            return cls(match(entry, patterns, _sites(view)[0], place=places)["place"])

    def check(self, view: View) -> View:
        check_owned(view, self.place)
        territory = view.lands[self.place].territory
        if territory.castle or territory.building:
            raise Refusal(
                f"{self.place} already has a castle{' on the way' * (not territory.castle)}."
            )
        begun = LandSighting(None, replace(territory, building=view.rules.castle_seasons))
        paid = view.spending(view.rules.castle_cost, "A castle")
        return replace(paid, lands={**view.lands, self.place: begun})

    def written(self) -> str:
        return self.place

    def __str__(self) -> str:
        return f"Build a castle in {self.place}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        rules = view.rules
        price = (
            f"It takes {rules.castle_cost:,} gold and {counted(rules.castle_seasons, 'season')}."
        )
        return [f"Like: {_sites(view)[0]}", price]


def _sites(view: View) -> list[str]:
    lands = {place: view.lands[place].territory for place in view.own_lands}
    return [place for place, land in lands.items() if not land.castle and not land.building]
