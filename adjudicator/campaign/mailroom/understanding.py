"""What a known sender's mail means: its orders, and what else it asks for. Nothing here writes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.reading import (
    FORMS_REMEMBERED,
    Reading,
    forms_sent,
    is_this_form,
    orders_in_comments,
    read,
)
from adjudicator.core.names import listed, quoted
from adjudicator.core.orders import Documents
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.amending import clarified, split
from adjudicator.documents.vocabulary import Vocabulary
from adjudicator.mail.bodies import Bodies, read_bodies
from adjudicator.mail.finding import Block, Finder, Found
from adjudicator.mail.history import History

LETTERS_REMEMBERED = 30
MOST_REMARKS = 5


@dataclass(frozen=True)
class Understood:
    found: Found
    reading: Reading
    unopened: Sequence[str] = ()
    """The names of attached files that the judge cannot read."""

    @property
    def idle(self) -> bool:
        """It has no orders, good or bad."""
        return self.reading.document is None and not self.reading.problems

    @property
    def states_turn(self) -> bool:
        return bool(self.found.turn or self.found.block.sections.last("turn"))

    @property
    def notes(self) -> list[str]:
        """What was passed over."""
        block, unread = self.found.block, self.found.unread
        remarks = [
            f"The file {quoted(name)} was not opened. Attach orders as .yaml or .txt."
            for name in self.unopened
        ]
        remarks += [f"Line {remark.line}: {remark.message}" for remark in block.sections.remarks]
        if not unread:
            return remarks[:MOST_REMARKS]
        choice = (
            f"Your mail had orders in more than one place. The judge read {block.place}, "
            f"and not {listed(unread, 'or')}. If you meant those too, send them again."
        )
        return [choice, *remarks[:MOST_REMARKS]]


def understand(campaign: Campaign, name: str, bodies: Bodies) -> Understood:
    kinds, documents = campaign.config.ruleset.orders, campaign.documents()
    view = campaign.view(name, documents)
    finder = Finder(
        Vocabulary.of(kinds),
        History(
            forms_sent(campaign, name),
            campaign.ledger.submissions.typed_by(name, FORMS_REMEMBERED),
            lambda: _letters(campaign, name),
        ),
        read=lambda text: clarified(split(text, kinds, chatty=True), kinds, view),
        faults=lambda block: len(_read(campaign, name, block, documents).problems),
    )
    found = finder.find(bodies)
    block, sections = found.block, found.block.sections
    if not block:
        comments = orders_in_comments(campaign, name, sections)
        reading = Reading(None, (), comments, _is_stale(campaign, found))
        return Understood(found, reading, bodies.unopened)
    if found.turn and not sections.last("turn"):
        values = [("turn", Text(0, found.turn)), *sections.values]
        block = replace(block, sections=replace(sections, values=values))
    return Understood(found, _read(campaign, name, block, documents), bodies.unopened)


def _is_stale(campaign: Campaign, found: Found) -> bool:
    return found.turn not in (None, str(campaign.header().get("turn")))


def _read(campaign: Campaign, name: str, block: Block, documents: Documents) -> Reading:
    whole = block.whole and is_this_form(campaign, block.sections)
    return read(campaign, name, block.sections, documents, whole=whole)


def _letters(campaign: Campaign, name: str) -> Iterator[str]:
    for letter in campaign.ledger.outbox.recent(name, LETTERS_REMEMBERED):
        raw = campaign.ledger.outbox.raw(letter.id)
        try:
            yield read_bodies(raw, len(raw)).plain
        except Refusal:
            continue
