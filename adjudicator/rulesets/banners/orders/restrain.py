"""`restrain:` the Beastmen try to spare some neighbours from this season's raids."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.phrasings import MOST_OPTIONS, Clause, Phrasings, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import each
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.views import View


class _Spared(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """A mail's territories make one list, however often it names them."""
        lists = product(*(clause.slots["places"] for clause in clauses))
        yield Spelling(clauses, [", ".join(way) for way in islice(lists, MOST_OPTIONS)])


@frozen
class Restrain(SeasonOrder):
    """Any territory may be named, since this season's conquests bring new neighbours."""

    key = "restrain"
    aliases = ("spare",)
    stage = Stage.POLICY
    repeatable = True
    racial = True
    phrasings = _Spared(
        "{places}",
        lambda view: {"places": slots.places(view)},
        patterns=(
            "restrain|restraining|spare|sparing|no_raids|no_raiding|do_not_raid|dont_raid"
            "|not_raid|not_to_raid {places+}",
            "hold|keep|rein herds|herd|raiders|them|back from|out_of|off|away_from {places+}",
            "keep|stop|prevent|forbid herds|herd|raiders|them? from? raiding|pillaging|looting "
            "{places+}",
            "hands_off|lay_off|go_easy_on {places+}",
            "leave {places+} alone|unraided|be",
        ),
        harmless="herds herd raids raiding raid from back in",
    )

    places: tuple[str, ...]

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if view.date.season not in view.rules.raid_seasons:
            return f"There is no need: raids come only in {listed(view.rules.raid_seasons)}."
        if any(host.characters for host in view.prospects):
            return None
        return "You have no character whose Leadership could hold the herds back."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        names = view.territory_names
        places = dict.fromkeys(names.find(item.text, item.line) for item in each(entry, names))
        if not places:
            raise Refusal("Name the territories to spare.", entry.line)
        return cls(tuple(places))

    def written(self) -> str:
        return ", ".join(self.places)

    def __str__(self) -> str:
        return f"Hold the herds back from {listed(self.places)}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return ["Territories to spare from raids, on a Leadership test."]
