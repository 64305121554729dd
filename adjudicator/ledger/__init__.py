"""The record of a campaign: one SQLite file. It stores text, and knows no rules."""

from adjudicator.ledger.copies import DamagedLedger
from adjudicator.ledger.database import Busy, Ledger, exclusive

__all__ = ["Busy", "DamagedLedger", "Ledger", "exclusive"]
