"""Answers to one mail: threaded to it, sent to a registered address, and never too many."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters
from adjudicator.core.ruleset import Json
from adjudicator.mail.incoming import Incoming

ANSWERS_AN_HOUR = 20
IN_VAIN_A_DAY = 5
"""Answers to mail that has no key, and to mail that asks nothing. It may be a robot's, and a robot
that answers each answer stops only when the judge does, however seldom the judge runs."""

PASSED_ON = "answers/letter"

_LOOKED_BACK = 500


@dataclass(frozen=True)
class Answers:
    campaign: Campaign
    name: str
    message: Incoming | None
    """None for orders that the GM entered."""

    @property
    def address(self) -> str:
        addresses = self.campaign.config.seats[self.name].addresses
        sender = self.message.sender if self.message else None
        return sender if sender and sender in addresses else addresses[0]

    @property
    def left(self) -> int:
        """How many more the sender may have this hour."""
        return ANSWERS_AN_HOUR - self.count(_is_answer, timedelta(hours=1))

    @property
    def may_send(self) -> bool:
        return self.left > 0 or self.message is None

    def send(self, kind: str, content: Json, files: Mapping[str, bytes] | None = None) -> None:
        if self.may_send:
            self._post(kind, content | {"last_answer": self.left == 1}, files)

    def warn(self, reason: str | None) -> None:
        """Say that a mail from their address was set aside: for a reason, or for want of a key."""
        if self.count("unrecognised".__eq__, timedelta(days=1)) < IN_VAIN_A_DAY:
            self._post("unrecognised", {"reason": reason})

    def count(self, wanted: Callable[[str], bool], within: timedelta) -> int:
        since = self.campaign.clock() - within
        recent = self.campaign.ledger.outbox.recent(self.name, _LOOKED_BACK)
        return sum(wanted(letter.kind) and letter.queued_at > since for letter in recent)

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


def _is_answer(kind: str) -> bool:
    return kind in ("receipt", "copy") or (kind.startswith("answers/") and kind != PASSED_ON)
