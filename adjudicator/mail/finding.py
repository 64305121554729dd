"""Finding the orders in a message: in a file, in new text, or edited inside the quote."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from adjudicator.core.names import listed, quoted
from adjudicator.core.problems import Problem
from adjudicator.core.tree import Text
from adjudicator.documents.passages import cut
from adjudicator.documents.sections import MOST_PASSAGES, Sections
from adjudicator.documents.text import gist, plain_lines
from adjudicator.documents.vocabulary import HEADER_KEYS, Vocabulary, form_spans, is_comment
from adjudicator.mail.bodies import Bodies
from adjudicator.mail.history import History
from adjudicator.mail.quoting import Line, layered, unwrapped
from adjudicator.mail.requests import Requests, take_requests

NEW, QUOTED = "what you wrote outside the quote", "what you changed inside the quote"

MOST_FORMS = 50
MOST_FILES = 10


@dataclass(frozen=True)
class Block:
    place: str
    """Where it is, in words for the receipt."""
    text: str
    """As typed. Whatever else the message holds is blank, so its line numbers are the message's."""
    sections: Sections
    whole: bool = False

    def __bool__(self) -> bool:
        orders = any(key not in HEADER_KEYS for key, _ in self.sections.values)
        return orders or self.whole or bool(self.sections.problems)


@dataclass(frozen=True)
class Found:
    block: Block
    """False if there are no orders. It may still have remarks."""
    unread: list[str] = field(default_factory=list)
    """The places of other blocks that it won over."""
    requests: Requests = field(default_factory=Requests)
    turn: str | None = None
    """That of the form which the message quotes."""
    old_form: bool = False
    """It quotes a form that the judge has seen before."""


@dataclass(frozen=True)
class Finder:
    vocabulary: Vocabulary
    history: History
    read: Callable[[str], Sections]
    faults: Callable[[Block], int]
    """How many problems a block would give."""

    def find(self, bodies: Bodies) -> Found:
        found = self._in_body(bodies)
        files = []
        for name, text in bodies.attached[:MOST_FILES]:
            lines = take_requests(plain_lines(text), self.vocabulary, asked := Requests())
            block = self._block(f"the file {quoted(name)}", lines, text)
            # A .txt may be an army list, or the end of the message as Exchange passes it on.
            if block.sections.values or asked or not name.lower().endswith(".txt"):
                files += [block] if block else []
                found.requests.commands.update(asked.commands)
                found.requests.letters.extend(asked.letters)
        if not files:
            return found
        unread = [found.block.place, *found.unread] if found.block else []
        if len({block.text for block in files}) > 1:
            return replace(found, block=_unclear(listed(file.place for file in files)), unread=[])
        return replace(found, block=files[0], unread=unread)

    def _in_body(self, bodies: Bodies) -> Found:
        """The first way of reading it that gives no problem, or else the one that gives fewest."""
        tried = []
        for found in self._readings(bodies):
            empty = not (found.block or found.requests or found.old_form)
            faults = self.faults(found.block) if found.block else 0
            if not (empty or faults):
                return found
            tried.append(((empty, faults), found))
        return min(tried, key=lambda attempt: attempt[0])[1]

    def _readings(self, bodies: Bodies) -> Iterator[Found]:
        plain = "" if bodies.run_together else bodies.plain
        lines = layered(plain, self.vocabulary, self.history)
        yield self._in_lines(lines, unwrap=True)
        if bodies.html_parts:
            html = layered(bodies.html, self.vocabulary, self.history)
            yield self._in_lines(html, unwrap=False)
            yield self._in_lines(html, unwrap=True)
        yield self._in_lines(lines, unwrap=False)

    def _in_lines(self, lines: list[Line], *, unwrap: bool) -> Found:
        spans = form_spans([line.text for line in lines])
        quotes = sorted(
            (s for s in spans if lines[s.start].depth), key=lambda s: lines[s.start].depth
        )[:MOST_FORMS]
        requests = Requests()
        typed = [line.text if not line.depth else "" for line in lines]
        kept = take_requests(typed, self.vocabulary, requests)
        # Pressing Return inside a quote starts an unquoted line, which is still part of the form.
        text = [line.text if line.depth else kept[at] for at, line in enumerate(lines)]
        for span in quotes:
            typed[span.start : span.stop] = kept[span.start : span.stop] = [""] * len(span)
        widths = [line.width for line in lines] if unwrap else None
        new = self._block(NEW, self._one_form(kept), "\n".join(typed), widths)
        edited = self._edited(lines, text, quotes, requests, widths)
        latest = text[quotes[0].start : quotes[0].stop] if quotes else []
        turn = dict(filter(None, map(self.vocabulary.keyed, reversed(latest)))).get("turn")
        if edited and not new:
            stated = [pair for pair in new.sections.values if pair[0] == "turn"]
            edited.sections.values.extend(stated)
            return Found(edited, [], requests, turn)
        if quotes and not edited:
            new.sections.comments.extend(
                Text(at + 1, text[at].strip())
                for at in quotes[0]
                if is_comment(text[at]) and not self.history.has_passage([text[at]])
            )
        return Found(new, [QUOTED] if edited else [], requests, turn, bool(quotes and not edited))

    def _one_form(self, lines: list[str]) -> list[str]:
        """Of several forms outside the quote, those that are unchanged give way."""
        spans = form_spans(lines)[:MOST_FORMS]
        if len(spans) < 2:
            return lines
        old = [span for span in spans if self.history.has_form(lines[span.start : span.stop])]
        dropped = {at for span in (old if len(old) < len(spans) else old[1:]) for at in span}
        return ["" if at in dropped else line for at, line in enumerate(lines)]

    def _edited(
        self,
        lines: list[Line],
        text: list[str],
        quotes: list[range],
        requests: Requests,
        widths: list[int] | None,
    ) -> Block | None:
        """Whatever in the quote neither the judge nor the player has written before."""
        in_forms = {at for span in form_spans(text) for at in span}
        loose = [
            t if lines[at].depth == 1 and at not in in_forms else "" for at, t in enumerate(text)
        ]
        loose = take_requests(loose, self.vocabulary, earlier := Requests())
        if earlier.commands.get("check"):
            return None  # They are quoting a trial of their own.
        typed, kept = [""] * len(text), [""] * len(text)
        for span in quotes:
            form, depth = text[span.start : span.stop], lines[span.start].depth
            if depth > lines[quotes[0].start].depth and any(kept):
                break
            if self.history.has_form(form):
                continue
            orders = take_requests(form, self.vocabulary, requests if depth == 1 else Requests())
            if not self.history.has_form(orders):
                typed[span.start : span.stop], kept[span.start : span.stop] = form, orders
        passages = (p for p in cut(loose, self.vocabulary) if p.key in self.vocabulary.fields)
        for passage in islice(passages, MOST_PASSAGES):
            if not self.history.has_passage([line for _, line in passage.lines]):
                for number, line in passage.lines:
                    typed[number - 1] = kept[number - 1] = line
        if not any(kept):
            return None
        if not form_spans(kept):
            for at, line in enumerate(loose):
                if self.vocabulary.key(line) == "turn":
                    kept[at] = line
                    break
        return self._block(QUOTED, kept, "\n".join(typed), widths)

    def _block(
        self, place: str, lines: list[str], typed: str, widths: list[int] | None = None
    ) -> Block:
        forms = {gist("".join(lines[span.start : span.stop])) for span in form_spans(lines)}
        if len(forms) > 1:
            return _unclear(f"{len(forms)} different forms")
        if widths:
            lines = unwrapped(lines, widths, self.vocabulary)
        return Block(place, typed, self.read("\n".join(lines)), bool(forms))


def _unclear(rivals: str) -> Block:
    problem = Problem(f"This mail has orders in {rivals}. Send only the one that you mean.")
    return Block(NEW, "", Sections(problems=[problem]))
