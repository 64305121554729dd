"""A week being resolved."""

from adjudicator.rulesets.common.play import BasePlay
from adjudicator.rulesets.warbands.state import State

Play = BasePlay[State]
