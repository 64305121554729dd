"""The keys of a faction, in factions.yaml and under `factions:` in campaign.yaml."""

from typing import Annotated

from pydantic import AfterValidator, Field

from adjudicator.core.names import Names, quoted
from adjudicator.core.problems import Refusal
from adjudicator.documents.models import Whole
from adjudicator.rulesets.common.races import NoIsZero, RaceEntry, several, trait
from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import BUILDINGS, Building

_ORDERS = ("fortify", "incursion", "waaagh", "convert")
_SPECIAL = Names(
    "a faction's own building", {b.value: b for b in (Building.SHRINE, Building.CHAPEL)}
)
_Special = Annotated[tuple[Building, ...], several(_SPECIAL.find)]


def _word(text: str) -> str:
    if not text.isalpha() or len(text) > 20:
        raise Refusal(f'{quoted(text)} will not do as "army word". Use one word, such as Host.')
    return text


class FactionEntry(RaceEntry):
    usual = {"most_armies": Faction.most_armies, "army_word": Faction.army_word}

    army_word: Annotated[str, AfterValidator(_word)] | None = trait("Each army is a {}.")
    most_armies: Annotated[int, Field(ge=3, le=8)] | None = trait("There may be {} armies.")
    starts_with: Annotated[tuple[Building, ...], several(BUILDINGS.find)] | None = trait(
        "The capital starts with a {}."
    )
    builds: _Special | None = trait("A {} may be built, for 10 tokens.")
    builds_once: _Special | None = trait("One {} may be built in the campaign, for 10 tokens.")
    uses: _Special | None = trait("A captured {} may be used.")
    breach_bonus: Annotated[int, Field(ge=0, le=5), NoIsZero] | None = trait(
        "Every roll to breach has +{}."
    )
    second_move: Annotated[int, Field(ge=0, le=6), NoIsZero] | None = trait(
        "A move may name a second tile, which the army reaches on a {}+."
    )
    defence_on_six: Annotated[Whole, Field(le=500), NoIsZero] | None = trait(
        "On a 6, a tile with no army raises {} more points of defence."
    )
    growth: Annotated[Whole, Field(le=500), NoIsZero] | None = trait(
        "An army that beats a real army grows by {} points, up to 1,000."
    )
    army_purse: bool | None = trait("The capital yields D6 tokens, which buy only armies.")
    counts_wrecks: bool | None = trait("Every vehicle wrecked in their battles is worth a token.")
    takes_captives: bool | None = trait(
        "Each enemy hero killed is a captive worth D3 tokens, or D6 if named."
    )
    gunship: bool | None = trait("A gunship flies in every battle.")
    wraithguard: bool | None = trait("Five Wraithguard wake for each force that defends a tile.")
    arena: bool | None = trait(
        "After destroying one enemy army, armies move two tiles. After two they also consolidate "
        "two, and after three they have three free Reavers."
    )
    fortify: bool | None = trait("An army may fortify in place of challenging.")
    incursion: bool | None = trait(
        "Once a season, for 15 tokens, an incursion throws an army onto any tile but a capital."
    )
    waaagh: bool | None = trait(
        "Once a season, for 10 tokens, a Waaagh sends armies on in place of consolidating."
    )
    convert: bool | None = trait(
        "Once a season, envoys may make a province of an enemy tile that has no army, on a 4+."
    )

    def faction(self, rule: str) -> Faction:
        traits = self.traits
        traits["orders"] = tuple(order for order in _ORDERS if traits.pop(order, False))
        traits["builds"] = (*(self.builds or ()), *(self.builds_once or ()))
        traits["uses"] = (*(self.uses or ()), *traits["builds"])
        traits["second_move"] = self.second_move or None
        return Faction(self.name, self.other_names, rule, **traits)
