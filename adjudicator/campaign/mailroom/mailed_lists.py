"""Find the army list in a mail: a builder's file that is attached, or its text pasted in."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from adjudicator import rosters
from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed, quoted
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import Json
from adjudicator.documents.keys import remove_keys
from adjudicator.documents.reader.other_texts import ARMY_LIST, other_texts
from adjudicator.documents.text import indent
from adjudicator.documents.vocabulary import Vocabulary, form_spans, unbulleted
from adjudicator.mail.bodies import Bodies
from adjudicator.mail.history import History
from adjudicator.mail.new_text import MOST_FILES, NewText, Source, new_text

_PRESENTING = re.compile(
    r"""(?:(?:hi|hello|hey|ok|and|also|so|please)\W+)*
    (?:(?:(?:here|this|below|attached)(?:\ is|\W?s)|see|find(?:\ attached)?|pasted|attached
      |i(?:\ have|\W?ve)?\ (?:attach|past)(?:ed|e)?)\ )?
    (?:(?:my|our|the|an?)\ (?:[\w,]+\ ){0,3}?)?(?:(?:new|updated|army)\ )*(?:list|roster|army)
    (?:\ is)?(?:\ (?:attached|below|here|follows|again|for\ (?:the|this|next)\ \w+))?[\ .:!]*""",
    re.I | re.X,
)


@frozen
class MailedList:
    roster: Roster | None = None
    problem: str | None = None
    """Why there is no roster."""

    def without_key(self, key: str) -> Roster | None:
        """One that is typed just under a list may be taken for its wargear, which rivals read."""
        if self.roster is None:
            return None
        units = (replace(u, wargear=remove_keys(u.wargear, [key])) for u in self.roster.units)
        return replace(self.roster, units=tuple(units))

    def shown(self) -> Json:
        """What `the_list` in answers/army_list.j2 prints."""
        return {"problem": self.problem} | (self.roster.summary() if self.roster else {})


def find_list(bodies: Bodies) -> MailedList | None:
    """None if the mail has nothing like a list. One that it only quotes does not count."""
    vocabulary = Vocabulary.of(())
    return take_list(new_text(bodies, vocabulary, History()), bodies, vocabulary)


def take_list(text: NewText, bodies: Bodies, vocabulary: Vocabulary) -> MailedList | None:
    """Find it, and leave its lines blank in `text`, so that they are not read for orders."""
    found: dict[str, MailedList] = {}
    for name, data in bodies.army_lists[:MOST_FILES]:
        place = f"the file {quoted(name)}"
        found[place] = _from_file(data, name, place)
    for at, (file, (name, content)) in enumerate(zip(text.files, bodies.attached, strict=False)):
        if content.lstrip().startswith(("<", "{")):  # A phone may add .txt to a builder's file.
            if (one := _from_file(content.encode(errors="replace"), name, file.place)).roster:
                found[file.place], text.files[at] = one, replace(file, lines=())
        elif not file.is_yaml:
            text.files[at] = _without_list(file, file.place, vocabulary, found)
    text.outside = _without_list(text.outside, "what you pasted", vocabulary, found)
    if found:
        text.outside = _without_presentation(text.outside, vocabulary)
    return _one(found)


def _without_presentation(source: Source, vocabulary: Vocabulary) -> Source:
    """A line such as "Here is my list" has done its work once the list is found."""
    lines = source.lines
    said = {at for at, line in enumerate(lines) if _PRESENTING.fullmatch(line[:200].strip())}
    return replace(source, lines=_blanked(lines, said - {*_letters_and_forms(lines, vocabulary)}))


def _from_file(data: bytes, name: str, place: str) -> MailedList:
    try:
        return MailedList(rosters.read_roster(data, name))
    except Refusal as refusal:
        return _unreadable(place, refusal.reason)
    except BadFiles as error:
        return _unreadable(place, f"Line {error.problems[0].line}: {error.problems[0].message}")


def _without_list(
    source: Source, place: str, vocabulary: Vocabulary, found: dict[str, MailedList]
) -> Source:
    """Any list that it has is added to `found`."""
    if not rosters.has_export(source.text):
        return source
    lines = source.lines
    letters, keyed = {*_letters_and_forms(lines, vocabulary)}, {*_keyed(lines, vocabulary)}
    try:
        export = rosters.find_export("\n".join(_blanked(lines, letters | keyed)))
        if export and (wrapped := _within(export.lines, keyed - letters)):
            whole = rosters.find_export("\n".join(_blanked(lines, letters | keyed - wrapped)))
            export = whole and replace(whole, lines=whole.lines | wrapped)
    except Refusal as refusal:
        found[place] = _unreadable(place, refusal.reason)
        return source
    if export is None:
        return source
    found[place] = MailedList(export.roster)
    return replace(source, lines=_blanked(lines, export.lines))


def _letters_and_forms(lines: Sequence[str], vocabulary: Vocabulary) -> Iterator[int]:
    """No list takes these lines. One that is part of a letter to a rival is only that."""
    texts = (text.lines for text in other_texts(lines, vocabulary) if text.kind != ARMY_LIST)
    for span in *texts, *form_spans(lines):
        yield from span


def _keyed(lines: Sequence[str], vocabulary: Vocabulary) -> Iterator[int]:
    is_order = False
    for at, line in enumerate(lines):
        is_under = is_order and (indent(line) > 0 or unbulleted(line) is not None)
        if is_order := is_under or vocabulary.keyed(line) is not None:
            yield at


def _within(list_lines: frozenset[int], keyed: set[int]) -> set[int]:
    """Those that a wrap has made look like orders: they run on from a line well inside the list."""
    inner, found = sorted(list_lines)[2:], set[int]()
    for at in sorted(keyed):
        if inner and inner[0] < at < inner[-1] and (at - 1 in list_lines or at - 1 in found):
            found.add(at)
    return found


def _blanked(lines: Sequence[str], these: Container[int]) -> list[str]:
    return ["" if at in these else line for at, line in enumerate(lines)]


def _unreadable(place: str, reason: str) -> MailedList:
    return MailedList(problem=f"The judge could not read {place} as an army list. {reason}")


def _one(found: dict[str, MailedList]) -> MailedList | None:
    """Builders share a list as a file and as text at once, so those that agree are one."""
    read = {place: one.roster for place, one in found.items() if one.roster}
    if len({(roster.points, len(roster.units)) for roster in read.values()}) > 1:
        return MailedList(
            problem=f"This mail has different army lists, in {listed(read)}. "
            "Send only the one that you mean."
        )
    return found.get(next(iter(read or found), ""))
