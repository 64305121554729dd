"""Read a request to join: the invitation's code, and a name, realm and race however typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from adjudicator.core.names import Names, fold
from adjudicator.documents.reader import english
from adjudicator.documents.text import gist, straightened
from adjudicator.documents.vocabulary import alone, is_signature, unbulleted

MOST_LINES, LONGEST_LINE = 500, 400

_LABELS = {
    "person": "name|player|player name|full name|real name",
    "realm": "realm|realm name|kingdom|nation|team|team name|army name|warband|warband name",
    "army": "race|army|faction|type|warband type|side",
    "list": "list|army list",
    "other": "join|code|key|subject",
}
_FIELDS = {label: field for field, labels in _LABELS.items() for label in labels.split("|")}
_LABEL = "|".join(map(re.escape, sorted(_FIELDS, key=len, reverse=True)))
_LABELLED = re.compile(
    rf"""(?:\b(?:my|our|the)\ )?\b(?P<keyed>{_LABEL})[*_]*\ ?(?:[:=\uff1a]|\ [-\u2013\u2014]\ )
    | (?:^|(?<=[,.;!]\ )|\b(?:my|our|the|and)\ )(?P<said>{_LABEL})
      (?:(?:\ is|'s|\ will\ be|\ should\ be)(?:\ called)?|\ called)\ :?
    | \b(?:(?:change|switch|set|rename)\ (?:my\ |the\ )?(?P<changed>{_LABEL})\ to
      | call\ my\ (?P<called>{_LABEL}))[ ]
    | (?:^|(?<=,\ ))(?P<bare>name|realm|race|faction|army(?!\ list)|join)\ (?!of\ |as\ |with\ )""",
    re.I | re.X,
)
_CLAUSE_END = re.compile(r"[,;!?(]|(?<!\b\w)(?<!\b(?:St|Mr|Dr))\.(?: |$)| (?:and|but|so) (?=I|i\b)")
_COURTESY = re.compile(r"(?i)(?:[ ,]+(?:and|please|pls|thanks|cheers|instead)|[ ,;.!*_])+$")
_INTRODUCED = re.compile(r"(?:\bI'?m|\bI am|\b[Tt]his is|\b[Ii]t's) (.+)|^(.+) here$")
_PLAYING = re.compile(
    r"(?i)\bi(?:'?m| am|'ll be| will be|'ll|'d like to| want to) "
    r"(?:(?:playing|bringing)(?: as| with)?|play as|bring) (?:the |my |an? )?(.+)"
)
_LIST_BEGINS = re.compile(r"(?i)\d ?(?:pts?|points)\b|^(?:===|\+\+|##)")
_ADDRESS = re.compile(r"\S*(?:@|://)\S*")
_UNDECIDED = {"", "?", "tbc", "tbd", "any", "random", "undecided", "n/a", "none", "not sure"}
_LEAVING = re.compile(
    r"(?:i (?:have to |must |want to )?)?(?:resign|leave|withdraw|quit|drop out)|count me out"
)
_AROUND_A_RACE = english.words(
    """hi hello hey ok yes actually oh i im m am ll will be d would like love to want can could
    may please pls thanks join joining code play playing bring bringing take taking use using go
    going as with the a an my some put sign count me up down in for and switch change make that it
    them instead army this time again then"""
)
_NO_NAME = {*english.SMALL_TALK, *(phrase[0] for phrase in english.ROLES if not phrase[1:])}


@dataclass(frozen=True)
class JoinRequest:
    """None is what the mail does not mention. An empty text takes a choice back."""

    person: str | None = None
    realm: str | None = None
    army: str | None = None
    drops_list: bool = False
    leaves: bool = False


def has_code(text: str, code: str) -> bool:
    """As whole words in any case, even if a phone has split them, and not within an address."""
    wanted = gist(code)
    if wanted not in gist(text):
        return False
    words = _words(" ".join(word for word in text.split() if not _ADDRESS.fullmatch(word[:300])))
    return any(
        "".join(words[start:end]) == wanted
        for start, first in enumerate(words)
        if wanted.startswith(first)
        for end in range(start + 1, start + len(code.split()) + code.count("-") + 3)
    )


def read_request(lines: Sequence[str], code: str, armies: Names[str] | None) -> JoinRequest:
    """A labelled value counts before a sentence, and otherwise the first one does."""
    rows = takewhile(lambda line: not is_signature(line), lines[:MOST_LINES])
    tidy = [" ".join(straightened(unbulleted(row) or row)[:LONGEST_LINE].split()) for row in rows]
    prose = list(takewhile(lambda line: not _LIST_BEGINS.search(line), tidy))
    found: dict[str, str] = {}
    for at, line in enumerate(tidy):
        for field, value in _labelled(line.lstrip("*_"), anywhere=at <= len(prose)):
            found.setdefault(field, "" if fold(value) in _UNDECIDED else value)
    for line in tidy[: len(prose) + 1]:
        for clause in _CLAUSE_END.split(_unlabelled(line)):
            for field, value in _said(clause.strip(), code, armies):
                found.setdefault(field, value)
    army = found.get("army")
    return JoinRequest(
        found.get("person"),
        found.get("realm"),
        army and (army_in(army, armies, alone=True) or army),
        drops_list=found.get("list") == "",
        leaves=any(_LEAVING.fullmatch(alone(line)) for line in prose),
    )


def army_in(text: str, armies: Names[str] | None, *, alone: bool = False) -> str | None:
    """The one army that a text names. If it must be `alone`, only small words may be beside it."""
    if armies is None:
        return None
    known = {gist(name).removesuffix("s"): armies.find(name) for name in armies.spellings}
    words, named, at = _words(text), set(), 0
    while at < len(words):
        runs = ((end, "".join(words[at:end]).removesuffix("s")) for end in range(at + 5, at, -1))
        if longest := next(((end, known[run]) for end, run in runs if run in known), None):
            at = longest[0]
            named.add(longest[1])
        elif alone and words[at] not in _AROUND_A_RACE:
            return None
        else:
            at += 1
    return named.pop() if len(named) == 1 else None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", fold(text))


def _labelled(line: str, *, anywhere: bool) -> Iterator[tuple[str, str]]:
    """Within a pasted list, only `label:` at the head of a line is the player's own."""
    labels = list(_LABELLED.finditer(line))
    if not anywhere:
        labels = [label for label in labels if label["keyed"] and not label.start()]
    for label, following in zip(labels, [*labels[1:], None], strict=False):
        value = line[label.end() : following.start() if following else None]
        if not label["keyed"]:
            value = _CLAUSE_END.split(value)[0]
        field = _FIELDS[label[label.lastgroup or 0].lower()]
        if value := _COURTESY.sub("", value).strip(' "*_'):
            yield field, value


def _unlabelled(line: str) -> str:
    """The line, as far as any name that is given in it after a colon."""
    for label in _LABELLED.finditer(line):
        if label["keyed"] and _FIELDS[label["keyed"].lower()] != "other":
            return line[: label.start()]
    return line


def _said(clause: str, code: str, armies: Names[str] | None) -> Iterator[tuple[str, str]]:
    """What a clause such as "I'm Ann" or "join frostbite as dwarves" says."""
    plain = _COURTESY.sub("", clause)
    if army := army_in(fold(plain).replace(fold(code), " "), armies, alone=True):
        yield "army", army
    elif found := _PLAYING.search(plain):
        if _could_be_name(found[1].replace(" of ", " ").replace(" and ", " "), code):
            yield "army", found[1]
    elif found := _INTRODUCED.search(plain):
        name = found[1] or found[2]
        if _could_be_name(name, code) and all(word[0].isupper() for word in name.split()):
            yield "person", name


def _could_be_name(text: str, code: str) -> bool:
    words = _words(text)
    return 0 < len(words) <= 3 and _NO_NAME.isdisjoint(words) and not has_code(text, code)
