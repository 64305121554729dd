"""Answers to one mail: threaded to it, sent to a registered address, and never too many."""

from collections.abc import Mapping
from datetime import datetime

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import limits
from adjudicator.campaign.outgoing import letters
from adjudicator.core.frozen import frozen
from adjudicator.core.ruleset import Json
from adjudicator.ledger.inbox import Received
from adjudicator.mail.incoming import Incoming

PASSED_ON = "answers/letter"


@frozen
class Answers:
    campaign: Campaign
    name: str
    message: Incoming | None
    """None for orders that the GM entered."""
    received: Received | None = None

    @property
    def arrived_at(self) -> datetime:
        return self.received.arrived_at if self.received else self.campaign.clock()

    @property
    def address(self) -> str:
        """A joiner has no seat yet, and their address is their name."""
        seat = self.campaign.config.seats.get(self.name)
        addresses = seat.addresses if seat else (self.name,)
        sender = self.message.sender if self.message else None
        return sender if sender and sender in addresses else addresses[0]

    def left(self, limit: limits.Limit) -> int:
        """How many more the sender could have when this mail arrived."""
        uses, until = self.campaign.ledger.limit_uses, self.arrived_at
        return limit.most - uses.count(self._payer(limit), limit.kind, until - limit.period, until)

    def spend(self, limit: limits.Limit) -> bool:
        """Use one of them. False if none is left."""
        if self.left(limit) <= 0:
            return False
        self.campaign.ledger.limit_uses.add(self._payer(limit), limit.kind, self.arrived_at)
        return True

    @property
    def may_send(self) -> bool:
        return self.message is None or self.left(limits.ANSWERS) > 0

    def send(self, kind: str, content: Json, files: Mapping[str, bytes] | None = None) -> None:
        if self.message is None or self.spend(limits.ANSWERS):
            self._post(kind, content | {"last_answer": not self.may_send}, files)

    def warn(self, reason: str | None) -> None:
        """Say that a mail from their address was set aside: for a reason, or for want of a key."""
        if self.spend(limits.WARNINGS):
            self._post("unrecognised", {"reason": reason})

    def _payer(self, limit: limits.Limit) -> str:
        return "" if limit.shared else self.name

    def _post(self, kind: str, content: Json, files: Mapping[str, bytes] | None = None) -> None:
        message = self.message
        letters.post(
            self.campaign,
            kind,
            self.name,
            content | {"answers": message.subject[:200] if message else None},
            to=self.address,
            in_reply_to=message.message_id if message else None,
            files=files,
        )
