"""What each phase of a week is handed."""

from adjudicator.rulesets.common.play import BasePlay
from adjudicator.rulesets.warbands.state import State

Play = BasePlay[State]
