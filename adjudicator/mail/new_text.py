"""What is new in a message: its files, what is outside the quote, and changes inside it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise

from adjudicator.core.names import quoted
from adjudicator.core.tree import Text
from adjudicator.documents.reader.commands import command_line
from adjudicator.documents.reader.keyed_passages import cut
from adjudicator.documents.reader.layout import MOST_ORDERS
from adjudicator.documents.text import gist
from adjudicator.documents.vocabulary import Vocabulary, form_spans, is_comment
from adjudicator.mail.bodies import Bodies
from adjudicator.mail.history import History
from adjudicator.mail.quoting import Line, layered

OUTSIDE, INSIDE = "what you wrote outside the quote", "what you changed inside the quote"
MOST_FORMS = 50
MOST_FILES = 10


@dataclass(frozen=True, eq=False)
class Source:
    place: str
    """Where it is, in words for the receipt."""
    lines: Sequence[str]
    """Whatever else the message holds is blank, so its line numbers are the message's."""
    is_yaml: bool = False

    @property
    def text(self) -> str:
        return "\n".join(self.lines)


@dataclass
class NewText:
    outside: Source
    inside: Source | None = None
    files: list[Source] = field(default_factory=list)
    turn: str | None = None
    """That of the form which the message quotes."""
    old_form: bool = False
    """It quotes a form that the judge has seen before."""
    comments: list[Text] = field(default_factory=list)
    """Those that the player has added to such a form."""

    @property
    def words(self) -> str:
        return gist(self.outside.text + (self.inside.text if self.inside else ""))


def new_text(bodies: Bodies, vocabulary: Vocabulary, history: History) -> NewText:
    """The HTML part is read where it says the same, since no mail program wraps its lines."""
    plain = "" if bodies.run_together else bodies.plain
    found = _in_text(plain, vocabulary, history)
    if bodies.html_parts:
        html = _in_text(bodies.html, vocabulary, history)
        if html.words == found.words or not (found.words or (found.old_form and not html.words)):
            found = html
    for name, text in bodies.attached[:MOST_FILES]:
        lines, is_yaml = _in_file(text, vocabulary, history), not name.lower().endswith(".txt")
        found.files.append(Source(f"the file {quoted(name)}", lines, is_yaml))
    return found


def _in_file(text: str, vocabulary: Vocabulary, history: History) -> list[str]:
    """A whole report may be attached. Its form counts, changed or not, and its prose is history."""
    lines = layered(text, vocabulary, history)
    forms = {at for span in form_spans([line.text for line in lines]) for at in span}
    rows = [line.text if at in forms or not line.depth else "" for at, line in enumerate(lines)]
    return _with_whole_comments(rows, history)


def as_entered(text: str, vocabulary: Vocabulary, history: History) -> NewText:
    """A text that was handed over by itself, as a file is."""
    return NewText(Source(OUTSIDE, _in_file(text, vocabulary, history)))


def _in_text(text: str, vocabulary: Vocabulary, history: History) -> NewText:
    lines = layered(text, vocabulary, history)
    rows = _with_whole_comments([line.text for line in lines], history)
    spans = (span for span in form_spans(rows) if lines[span.start].depth)
    quotes = sorted(spans, key=lambda span: lines[span.start].depth)[:MOST_FORMS]
    # Pressing Return inside a quote starts an unquoted line, which is still part of the form.
    in_quotes = {at for span in quotes for at in span}
    outside = ["" if lines[at].depth or at in in_quotes else row for at, row in enumerate(rows)]
    found = NewText(Source(OUTSIDE, _one_form(outside, history)))
    if any(edited := _edited(lines, rows, quotes, vocabulary, history)):
        found.inside = Source(INSIDE, edited)
    if quotes:
        keyed = filter(
            None, map(vocabulary.keyed, reversed(rows[quotes[0].start : quotes[0].stop]))
        )
        found.turn, found.old_form = dict(keyed).get("turn"), found.inside is None
    if found.old_form:
        comments = (Text(at + 1, rows[at].strip()) for at in quotes[0] if is_comment(rows[at]))
        found.comments = [
            comment for comment in comments if not history.has_passage([comment.text])
        ]
    return found


def _with_whole_comments(rows: Sequence[str], history: History) -> list[str]:
    """The end of a form's own comment, wrapped on to a line of its own, is a comment still."""
    mended = list(rows)
    for span in form_spans(rows)[:MOST_FORMS]:
        head = None
        for at in span:
            if is_comment(rows[at]):
                head = at
            elif (
                head is not None and gist(rows[at]) and history.is_comment(mended[head] + rows[at])
            ):
                mended[head], mended[at] = f"{mended[head]} {rows[at].strip()}", "#"
            elif rows[at]:
                head = None
    return mended


def _one_form(rows: list[str], history: History) -> list[str]:
    """Of several forms outside the quote, those that are unchanged give way."""
    spans = form_spans(rows)[:MOST_FORMS]
    if len(spans) < 2:
        return rows
    old = [span for span in spans if history.has_form(rows[span.start : span.stop])]
    dropped = {at for span in (old if len(old) < len(spans) else old[1:]) for at in span}
    return ["" if at in dropped else row for at, row in enumerate(rows)]


def _edited(
    lines: Sequence[Line],
    rows: Sequence[str],
    quotes: Sequence[range],
    vocabulary: Vocabulary,
    history: History,
) -> list[str]:
    """The forms and keyed lines in the quote that neither judge nor player has written before."""
    in_forms = {at for span in form_spans(rows) for at in span}
    loose = [
        row if lines[at].depth == 1 and at not in in_forms else "" for at, row in enumerate(rows)
    ]
    kept = [""] * len(rows)
    if _quotes_a_trial(loose, history):
        return kept
    for span in quotes:
        if lines[span.start].depth > lines[quotes[0].start].depth and any(kept):
            break
        if not history.has_form(rows[span.start : span.stop]):
            kept[span.start : span.stop] = rows[span.start : span.stop]
    if not quotes:
        for number, row in _loose_orders(loose, vocabulary, history):
            kept[number - 1] = row
    return kept


def _quotes_a_trial(loose: Sequence[str], history: History) -> bool:
    """A "check" of their own, and not the last word of a story in the report that they quote."""
    rows = [row for row in loose if gist(row)]
    return any(
        not (above and history.is_judges(above + row))
        for above, row in pairwise(["", *rows])
        if len(row) < 20 and gist(row) == "check" and command_line(row)
    )


def _loose_orders(
    loose: Sequence[str], vocabulary: Vocabulary, history: History
) -> Iterator[tuple[int, str]]:
    """What is left of a form that was trimmed. Without its key line, it may be anybody's mail."""
    passages = list(islice((p for p in cut(loose, vocabulary) if p.key), MOST_ORDERS))
    orders = [p for p in passages if p.key in vocabulary.fields]
    if any(passage.key == "key" for passage in passages):
        fresh = [p for p in orders if not history.has_passage([row for _, row in p.lines])]
        turns = [passage for passage in passages if passage.key == "turn"]
        for passage in [*fresh, *turns[: bool(fresh)]]:
            yield from passage.lines
