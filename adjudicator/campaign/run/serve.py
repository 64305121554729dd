"""Run `adjudicate` in a loop until stopped, and retry after failures."""

from collections.abc import Callable, Iterator

from adjudicator.campaign.blockers import FORESEEN
from adjudicator.campaign.campaign import Clock
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.run.adjudicate import Round, run_round
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import JudgeError

LONGEST_BACK_OFF = 30 * 60


@frozen
class FailedRound:
    error: Exception
    retry_in: float


def serve(
    folder: Folder, clock: Clock, every: float, stop_within: Callable[[float], bool]
) -> Iterator[Round | FailedRound]:
    """`stop_within` sleeps for some seconds, and says whether it was woken to stop.

    The folder is opened afresh for each round, so the GM's commands and edits work meanwhile.
    """
    pause = every
    while True:
        slower = max(every, min(2 * pause, LONGEST_BACK_OFF))
        try:
            result = run_round(folder, clock, must_survive=True)
        except Exception as error:
            pause = slower
            foreseen = isinstance(error, FORESEEN)
            fault = JudgeError(f"The judge met a fault of its own ({error!r}). Please report it.")
            yield FailedRound(error if foreseen else fault, pause)
        else:
            pause = (
                slower if any(not letter.refused for letter in result.delivered.stuck) else every
            )
            yield result
        if stop_within(pause):
            return
