"""A month being resolved."""

from adjudicator.rulesets.common.play import BasePlay
from adjudicator.rulesets.ladder.state import Month, State


class Play(BasePlay[State]):
    @property
    def month(self) -> Month:
        assert self.state.month
        return self.state.month
