"""The record of a campaign: one SQLite file. It stores text, and knows no rules."""

from adjudicator.ledger.database import Ledger, exclusive

__all__ = ["Ledger", "exclusive"]
