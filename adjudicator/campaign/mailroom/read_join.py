"""What a joiner has just written, apart from the invitation or receipt that they quote."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.joining.invitation import invitation_text
from adjudicator.campaign.joining.joiners import joiner_at
from adjudicator.campaign.joining.pending_setup import PendingSetup
from adjudicator.campaign.mailroom.mailed_lists import MailedList, find_list
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.documents.join_request import (
    MOST_LINES,
    JoinRequest,
    has_code,
    questions_in,
    read_request,
)
from adjudicator.documents.text import gist, plain_lines
from adjudicator.documents.vocabulary import Vocabulary, labelled
from adjudicator.ledger.inbox import Received
from adjudicator.mail.bodies import Bodies, read_bodies
from adjudicator.mail.history import History
from adjudicator.mail.incoming import Incoming
from adjudicator.mail.quoting import Line, layered

NO_LIST = MailedList()

_RECEIPTS_REMEMBERED = 10
_SENTENCE = 25
_ANSWERING = re.compile(r"(?i)(?:re|aw|sv|fwd?) ?:")


@dataclass
class JoinMail:
    """Each part is read when it is first needed, since most strangers' mail needs little."""

    campaign: Campaign
    received: Received
    message: Incoming

    @property
    def answers(self) -> Answers:
        return Answers(self.campaign, self.message.sender, self.message, self.received)

    @cached_property
    def pending(self) -> PendingSetup:
        return PendingSetup(self.campaign)

    @cached_property
    def bodies(self) -> Bodies:
        return read_bodies(self.received.raw, self.received.size)

    @cached_property
    def army_list(self) -> MailedList:
        return find_list(self.bodies) or NO_LIST

    @property
    def has_code(self) -> bool:
        """A reply to the judge must type it anew, or "thanks" would undo a resignation."""
        texts = chain([self.message.subject], self.bodies.texts())
        if not any(has_code(text, self._code) for text in texts):
            return False
        typed = (line.text for line in self._lines if not line.depth)
        return not self._answered or has_code("\n".join(typed), self._code)

    @cached_property
    def request(self) -> JoinRequest:
        """New text counts first, then a receipt's lines changed in the quote, then the subject."""
        bodies, subject, lines = self.bodies, self.message.subject, self._lines
        parts = [self._own_rows, list(_edited(lines, self._receipts))]
        parts += [plain_lines(attached) for _, attached in bodies.attached[:1]]
        parts += [] if _ANSWERING.match(subject) else [[subject]]
        read = partial(read_request, armies=self.pending.known_armies, nameless=self._nameless)
        found = (vars(read(part, self._code)) for part in parts[::-1])
        stated = {k: v for one in found for k, v in one.items() if v not in (None, False)}
        return JoinRequest(**stated)

    @cached_property
    def questions(self) -> str:
        """Whatever they ask that is for the GM to answer."""
        return "\n".join(questions_in(self._own_rows, self._code, self.pending.known_armies))

    @cached_property
    def _own_rows(self) -> list[str]:
        invitation = gist(invitation_text(self.campaign.config))
        rows = (line.text for line in self._lines if not line.depth)
        return [row for row in rows if len(gist(row)) < _SENTENCE or gist(row) not in invitation]

    @property
    def _nameless(self) -> bool:
        if joiner := joiner_at(self.campaign, self.message.sender):
            return not joiner.person
        return not self.message.sender_name or "@" in self.message.sender_name

    @property
    def _code(self) -> str:
        assert self.campaign.config.invitation
        return self.campaign.config.invitation.code

    @cached_property
    def _lines(self) -> Sequence[Line]:
        bodies = self.bodies
        text = bodies.html if bodies.run_together or not bodies.plain.strip() else bodies.plain
        return layered(text, Vocabulary.of(()), History(letters=lambda: self._receipts))

    @cached_property
    def _answered(self) -> int | None:
        """The judge's letter to which this is a reply."""
        replied = self.message.in_reply_to or "none"
        return self.campaign.ledger.outbox.by_message_id(self.message.sender, replied)

    @cached_property
    def _receipts(self) -> list[str]:
        """The one that the mail answers, or else the latest few."""
        outbox = self.campaign.ledger.outbox
        recent = (letter.id for letter in outbox.recent(self.message.sender, _RECEIPTS_REMEMBERED))
        letters = map(outbox.raw, [self._answered] if self._answered else recent)
        return [read_bodies(raw, len(raw)).plain for raw in letters]


def _edited(lines: Sequence[Line], receipts: Sequence[str]) -> Iterator[str]:
    """The labelled lines above a quoted key that the judge did not write."""
    known = {gist(row) for receipt in receipts for row in plain_lines(receipt)}
    quote = [line.text for line in lines[:MOST_LINES] if line.depth == 1 and line.text.strip()]
    keys = [at for at, row in enumerate(quote) if gist(row).startswith("key") and labelled(row)]
    for at in keys[-1:] if receipts else ():
        entry = quote[max(0, at - 3) : at]
        yield from (row for row in entry if labelled(row) and gist(row) not in known)
