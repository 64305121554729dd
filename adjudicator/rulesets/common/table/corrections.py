"""The rules of table battles that have been corrected since release 0.1.0."""

from adjudicator.core.upgrades import Correction, Rerun
from adjudicator.rulesets.common.table.fixtures import with_claims
from adjudicator.rulesets.common.table.verdicts import keeps_other_losses


def _left_to_the_dice(rerun: Rerun) -> bool:
    was_rolled = any(event.get("how") == "no referee" for event in rerun.recorded)
    return was_rolled and any(event["kind"] == "battle_referred" for event in rerun.replayed)


# The turn now stops at that battle, so all that followed from it may differ.
NO_REFEREE = Correction(
    "A disputed battle with no referee waits for the GM's ruling",
    _left_to_the_dice,
    ("state", "events", "sequence"),
)


def _ruling_dropped_losses(rerun: Rerun) -> bool:
    waiting = rerun.state.fixtures if rerun.state and not rerun.decree else ()
    return any(
        keeps_other_losses(f, rerun.documents) for f in with_claims(waiting, rerun.documents)
    )


# The survivors decide conquests and retreats, so all that followed may differ.
UNDISPUTED_LOSSES = Correction(
    "A ruling keeps the losses that nobody disputed",
    _ruling_dropped_losses,
    ("state", "events", "sequence"),
)


def _could_be_slow_muster(rerun: Rerun) -> bool:
    """Scenarios are chosen only as a step is played."""
    return rerun.state is not None and not rerun.decree


SLOW_MUSTER = Correction(
    "In a Slow Muster the players roll for the first turn, after deploying",
    _could_be_slow_muster,
    ("*/roll_offs",),
)
