"""The defaults that a campaign stores, and the rules corrected since release 0.1.0."""

from adjudicator.core.upgrades import Correction, Rerun, Upgrades
from adjudicator.documents.defaults import defaults_of, first_defaults
from adjudicator.rulesets.common.table.corrections import NO_REFEREE, SLOW_MUSTER
from adjudicator.rulesets.ladder.entitlements import USUAL
from adjudicator.rulesets.ladder.settings import Rules


def _takes_a_stake(rerun: Rerun) -> bool:
    words, month = rerun.decree.lower(), rerun.state and rerun.state.month
    stakes = [stake for bout in month.in_order for stake in bout.stakes] if month else []
    return " from " in words and any(stake.lower() in words for stake in stakes)


def _conceded_at_random(rerun: Rerun) -> bool:
    return any((e.get("how"), e.get("occasion")) == ("conceded", "random") for e in rerun.recorded)


CORRECTIONS: list[Correction] = [
    NO_REFEREE,
    SLOW_MUSTER,
    Correction("The GM cannot take a territory that is at stake", _takes_a_stake, ["refused"]),
    Correction(
        "A random fixture that is conceded moves no territory",
        _conceded_at_random,
        ["state/generals", "state/month", "state/winners", "state/turn", "events", "sequence"],
    ),
]


def declared() -> Upgrades:
    defaults = {
        "rules": defaults_of(Rules),
        "usual_entitlements": {name: row.model_dump() for name, row in USUAL.items()},
    }
    return Upgrades(defaults, first_defaults(__package__), CORRECTIONS)
