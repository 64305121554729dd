"""`excuse:` why a challenge was not fought, for the Pools Panel to weigh."""

from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.phrasings import NEW_NAME, Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.ladder.orders.base import GeneralsOrder
from adjudicator.rulesets.ladder.state import Asking, Occasion
from adjudicator.rulesets.ladder.views import View

LONGEST_EXCUSE = 300


@frozen
class Excuse(GeneralsOrder):
    key = "excuse"
    aliases = (
        "excuses",
        *(
            f"{opening} the {panel}"
            for opening in ("excuse for", "for", "tell", "please tell")
            for panel in ("panel", "pools panel")
        ),
    )
    phrasings = Phrasings("{words}", lambda view: {"words": NEW_NAME}, patterns=())
    """None, since others will read it: "excuse my typing" must not reach the panel."""
    step = Asking.RESULTS

    words: str

    @classmethod
    def barred(cls, view: View) -> str | None:
        if reason := super().barred(view):
            return reason
        challenges = (b.fixture for b in view.bouts if b.occasion is Occasion.CHALLENGE)
        if any(view.reader in f.players and view.public.voters(f) for f in challenges):
            return None
        return "You have no battle that could go to the Pools Panel, so you need no excuse."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        words = " ".join(str(entry).split())
        if len(words) > LONGEST_EXCUSE or not words.isprintable():
            raise Refusal(f"An excuse may have up to {LONGEST_EXCUSE} plain characters.")
        return cls(words)

    def written(self) -> str:
        return self.words

    def __str__(self) -> str:
        return f"Excuse for the Pools Panel: {self.words.rstrip('.')}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return ["No game? Tell the Pools Panel why, in your own words."]
