"""The rules of table battles that have been corrected since release 0.1.0."""

from adjudicator.core.upgrades import Correction, Rerun


def _left_to_the_dice(rerun: Rerun) -> bool:
    was_rolled = any(event.get("how") == "no referee" for event in rerun.recorded)
    return was_rolled and any(event["kind"] == "battle_referred" for event in rerun.replayed)


# The turn now stops at that battle, so all that followed from it may differ.
NO_REFEREE = Correction(
    "A disputed battle with no referee waits for the GM's ruling",
    _left_to_the_dice,
    ("state", "events", "sequence"),
)
