"""What a known sender's message means: its new text, read once. Nothing here writes."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import field, replace

from adjudicator.campaign import open_questions, reading
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.mailed_lists import MailedList, take_list
from adjudicator.campaign.mailroom.replies import PASSED_ON
from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.reader.layout import Layout, lay_out, refused_whole
from adjudicator.documents.reader.outcome import Outcome
from adjudicator.documents.text import gist
from adjudicator.documents.vocabulary import Vocabulary, form_spans
from adjudicator.ledger.outbox import Queued
from adjudicator.ledger.questions import Asked
from adjudicator.mail.bodies import Bodies, read_bodies
from adjudicator.mail.history import History
from adjudicator.mail.new_text import NewText, Source, as_entered, new_text

LETTERS_REMEMBERED = 30


@frozen
class Understood:
    reading: reading.Reading
    lines: Sequence[str]
    """What was read, as it was typed."""
    asked: dict[int, Asked] = field(default_factory=dict)
    """The questions that it could answer, by number."""
    states_turn: bool = False
    old_form: bool = False
    """It quotes a form that the judge has seen before."""
    replaces: bool = False
    """It is a whole form."""
    has_pictures: bool = False
    army_list: MailedList | None = None

    @property
    def outcome(self) -> Outcome:
        return self.reading.outcome

    @property
    def is_trial(self) -> bool:
        return any(command.name == "check" and command.on for command in self.outcome.commands)


def understand(
    campaign: Campaign, name: str, bodies: Bodies, in_reply_to: str | None
) -> Understood:
    history = _history(campaign, name)
    found = new_text(bodies, Vocabulary.of(campaign.config.ruleset.orders), history)
    understood = _read(campaign, name, found, bodies, history, in_reply_to)
    understood.outcome.notes += [
        f"The file {quoted(file)} was not opened. Attach orders as .yaml or .txt."
        for file in bodies.unopened[:5]
    ]
    return replace(understood, has_pictures=bool(bodies.pictures))


def understand_text(campaign: Campaign, name: str, text: str) -> Understood:
    """A text that came by other means than mail."""
    history = _history(campaign, name)
    found = as_entered(text, Vocabulary.of(campaign.config.ruleset.orders), history)
    return _read(campaign, name, found, Bodies(), history, None)


def _read(
    campaign: Campaign,
    name: str,
    found: NewText,
    bodies: Bodies,
    history: History,
    in_reply_to: str | None,
) -> Understood:
    army_list = take_list(found, bodies, Vocabulary.of(campaign.config.ruleset.orders))
    layout, notes = _one_layout(campaign, found, history)
    layout.comments += found.comments
    if found.turn:
        layout.header.setdefault("turn", Text(0, found.turn))
    # The form of an earlier step of the turn must not replace this step's orders.
    whole = layout.has_form and (campaign.position.opens_turn or "step" in layout.header)
    asked = open_questions.answerable(campaign, name, in_reply_to)
    questions = {number: open_questions.question(campaign, row) for number, row in asked.items()}
    read = reading.read(campaign, name, layout, whole=whole, questions=questions)
    read.outcome.notes[:0] = notes
    return Understood(
        read,
        layout.lines,
        asked,
        "turn" in layout.header,
        found.old_form,
        whole,
        army_list=army_list,
    )


def _one_layout(campaign: Campaign, found: NewText, history: History) -> tuple[Layout, list[str]]:
    """Keyed orders come from one place: a file, or else new text, or else the quote.

    Sentences, commands and letters are read wherever they are.
    """
    sources = [*found.files, found.outside, *([found.inside] if found.inside else [])]
    layouts = {source: _laid_out(campaign, source) for source in sources}
    if found.inside and history.has_form(layouts[found.inside].keyed_lines):
        layouts[found.inside] = layouts[found.inside].without_orders()
    keyed = [source for source in sources if layouts[source].is_keyed]
    files = [source for source in keyed if source in found.files]
    first = keyed[0] if keyed else found.outside
    if len({file.text for file in files}) > 1:
        layouts[first], keyed = _unclear(listed(file.place for file in files)), []
    layout = layouts.pop(first)
    for source, other in layouts.items():
        is_apart = first in found.files or source in found.files
        layout.take_in(other.without_orders(), below=is_apart)
        if source is found.outside and "turn" in other.header:
            layout.header["turn"] = other.header["turn"]
    if passed_over := [
        source.place for source in keyed if source not in files and source is not first
    ]:
        return layout, [
            f"Your mail had orders in more than one place. The judge read {first.place}, "
            f"and not {listed(passed_over, 'or')}. If you meant those too, send them again."
        ]
    return layout, []


def _laid_out(campaign: Campaign, source: Source) -> Layout:
    forms = {gist("".join(source.lines[at.start : at.stop])) for at in form_spans(source.lines)}
    if len(forms) > 1:
        return _unclear(f"{len(forms)} different forms")
    return lay_out(source.text, campaign.config.ruleset.orders, exact=source.is_yaml, mailed=True)


def _unclear(rivals: str) -> Layout:
    return refused_whole(f"This mail has orders in {rivals}. Send only the one that you mean.")


def _history(campaign: Campaign, name: str) -> History:
    ledger = campaign.ledger

    def texts(letters: Iterable[Queued]) -> Iterator[str]:
        for raw in (ledger.outbox.raw(letter.id) for letter in letters):
            try:
                yield read_bodies(raw, len(raw)).plain
            except Refusal:
                continue

    def from_rivals() -> Iterator[str]:
        yield from (story.text for story in ledger.stories.all() if story.writer != name)
        yield from texts(
            letter for letter in ledger.outbox.recent(name, -1) if letter.kind == PASSED_ON
        )

    return History(
        reading.forms_sent(campaign, name),
        ledger.submissions.typed_by(name, reading.FORMS_REMEMBERED),
        lambda: texts(ledger.outbox.recent(name, LETTERS_REMEMBERED)),
        from_rivals,
    )
