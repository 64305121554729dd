"""Read a request to join: the invitation's code, and a name, realm and race however typed."""

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile, filterfalse, takewhile

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.documents.reader import english
from adjudicator.documents.text import gist, is_undecided, straightened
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
    | (?P<titled>(?:\b(?:my|our|the)\ )?\b(?:army|force|warband)(?:\ is|'s)?\ (?:called|named)
      | \bcall\ (?:it|them|my\ (?:army|warband|kingdom|nation|team))
      | \b(?:call|make|name|rename)\ my\ realm(?:\ to)?)[ ]
    | (?:^|(?<=[,.;!]\ )|\b(?:my|our|the|and)\ )(?P<said>{_LABEL})
      (?:(?:\ is|'s|\ will\ be|\ should\ be)(?:\ called)?|\ called)\ :?
    | \b(?:change|switch|set|rename)\ (?:my\ |the\ )?(?P<changed>{_LABEL})\ to[ ]
    | (?:^|(?<=,\ ))(?P<bare>name|realm|race|faction|army(?!\ list)|join)\ (?!of\ |as\ |with\ )""",
    re.I | re.X,
)
_CLAUSE_END = re.compile(
    r"[,;!?(]|(?<!\b\w)(?<!\b(?:St|Mr|Dr))\.(?: |$)| [-/\u2013\u2014] "
    r"| (?:and|but|so|&) (?=(?:[Ii]m?|my)\b)"
)
_GIVEN_UP = re.compile(r"(?i) (?:instead of|rather than) .*|(?<= )from .*? (?=to )")
_COURTESY = re.compile(r"(?i)(?:[ ,]+(?:and|please|pls|thanks|cheers|instead)|[ ,;.!*_])+$")
_AFTERTHOUGHT = re.compile(
    r"(?: (?:then|(?:for )?now|maybe|perhaps|though|again|after all|mate|lol|ok|if .+"
    r"|[Ii] (?:guess|think|suppose)))+$"
)
_IN_LOWER_CASE = re.compile(
    r"\b(?:i'?m|i am|this is) (?P<name>[^\W\d_][\w'-]+(?: [\w'-]+)??)"
    r"(?: here$|(?:,| and)? (?=playing|bringing|with)|$)"
)
_HOW_ONE_IS = re.compile(
    r"\b(?:\w{3,}(?:ing|ly)|\w{4,}ed|\w+able|keen|new|up|down|out|off|back|here|game|ready|free|busy"
    r"|away|good|fine|great|happy|glad|sorry|sure|unsure|easy|late|done|lost|stuck|bored|tired|not"
    r"|so|too|also|still|just|very|cool|afraid|ill|sick|curious|right|wrong|fun|awesome)\b"
)
_FOR_THE_GM = re.compile(r"(?ims)^(?:(?:question )?(?:to|for) )?(?:the )?gm ?: *(.+)")
_ASKING = re.compile(
    r"(?i)(?:(?:hi|and|also|btw|so|but)\W+)*(?:(?:when|where|what|who|why) (?:is|are|do|does|will)"
    r"|how (?:do|does|many|much|long|big)"
    r"|(?:can|do|could|should|are|will) (?:i|we)|is (?:it|there))\b"
)
_INTRODUCED = re.compile(
    r"(?:(?i:\bI'?m|\bI am|\bthis is|\bit's) |^(?=.+ here$))(?P<name>.+?)"
    r"(?: here$|(?: and)? (?=playing|bringing|with)|$)"
)
_PLAYING = re.compile(
    r"(?i)(?:^(?=\w+ing )|\bi(?:'?m| am|'ll be| will be|'ll| will|'d like to| want to)? )"
    r"(?:play|bring|collect)(?:ing)?(?: as| with)? (?:the |my |an? )?(.+)"
)
_WHEN = re.compile(r"(?i)(?:days?|ly|nights?|evenings?|weekends?|thing|ever|often|lot|too)\b")
_PARTICLES = english.words("de la le du da di van von der al bin")
_LIST_BEGINS = re.compile(r"(?i)\d ?(?:pts?|points)\b|^(?:===|\+\+|##)")
_LIST_TITLE = re.compile(r"(?i)^\+\+| - .*\[[^]]*\d ?(?:pts?|points)\]")
"""A builder's own heading, whose "Chaos - World Eaters" is not the writer's choice of race."""
_ADDRESS = re.compile(r"\S*(?:@|://)\S*")
_LEAVING = re.compile(
    r"(?:sorry |please |can you )*"
    r"(?:(?:i(?:'ll|'d)? (?:have to |must |need to |want to |like to )?)?"
    r"(?:resign|leave|withdraw|quit|drop out)"
    r"|count me out|remove me(?: from the list)?|take me off(?: the list)?)"
)
_CONDITION = re.compile(r"(?i)\b(?:if|unless|otherwise|when)\b")
_AROUND_A_RACE = english.words(
    """hi hello hey ok yes actually oh i im m am ll will be d would like love to want can could
    may please pls thanks join joining code play playing bring bringing take taking use using go
    going as with the a an my some put sign count me up down in for and switch change make that it
    them instead army this time again then ve have got collect run try probably maybe think"""
)
_NO_NAME = {
    *english.SMALL_TALK,
    *english.words("hi hello hey ok please thanks cheers"),
    *(phrase[0] for phrase in english.ROLES if not phrase[1:]),
}


@frozen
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


def read_request(
    lines: Sequence[str], code: str, armies: Names[str] | None, *, nameless: bool = False
) -> JoinRequest:
    """A labelled value counts before a sentence, and otherwise the first one does.

    "im ann" is as like "im keen" as a name, so it is taken only from one who is `nameless`.
    """
    tidy = _tidied(lines)
    prose = list(takewhile(lambda line: not _LIST_BEGINS.search(line), tidy))
    found: dict[str, str] = {}
    for at, line in enumerate(tidy):
        for field, value in _labelled(line.lstrip("*_"), anywhere=at <= len(prose)):
            found.setdefault(field, "" if is_undecided(value) else value)
    for line in filterfalse(_LIST_TITLE.search, tidy[: len(prose) + 1]):
        for clause in _CLAUSE_END.split(_unlabelled(line)):
            for field, value in _said(clause.strip(), code, armies, nameless):
                found.setdefault(field, value)
    found = _in_order(prose, code, armies, nameless) | found
    army = found.get("army")
    return JoinRequest(
        found.get("person"),
        found.get("realm"),
        army and (army_in(army, armies, alone=True) or army),
        drops_list=found.get("list") == "",
        leaves=any(map(_leaves, prose)),
    )


def questions_in(lines: Sequence[str], code: str, armies: Names[str] | None) -> Iterator[str]:
    """All that follows "gm:", and each question that is not just a way to join or to choose."""
    for paragraph in "\n".join(_tidied(lines)).split("\n\n"):
        if addressed := _FOR_THE_GM.search(paragraph):
            paragraph = paragraph[: addressed.start()]
        unwrapped = re.sub(r"(?m)^([^:\n]{45,})\n", r"\1 ", paragraph)
        for sentence in re.split(r"(?<=[.!?]) +|\n", unwrapped):
            clause = re.split(r"[,:]", sentence)[-1].strip()
            asks = _ASKING.match(sentence) or _ASKING.match(clause) or sentence.endswith("?")
            joins = has_code(clause, code) or {"join", "in"}.intersection(_words(clause)[-2:])
            chooses = read_request([clause], code, armies) != JoinRequest()
            if asks and _words(clause) and not (joins or chooses or _LABELLED.match(sentence)):
                yield sentence
        if addressed:
            yield addressed[1]


def _tidied(lines: Sequence[str]) -> list[str]:
    rows = takewhile(lambda line: not is_signature(line), lines[:MOST_LINES])
    return [" ".join(straightened(unbulleted(row) or row)[:LONGEST_LINE].split()) for row in rows]


def army_in(text: str, armies: Names[str] | None, *, alone: bool = False) -> str | None:
    """The one army that a text names. If it must be `alone`, only small words may be beside it."""
    if armies is None:
        return None
    exact = {gist(name): armies.find(name) for name in armies.spellings}
    stems = {name.removesuffix("s"): army for name, army in exact.items()}
    known = {stem + ending: army for stem, army in stems.items() for ending in ("", "s")} | exact
    words, named, at = _words(text), set(), 0
    while at < len(words):
        runs = ((end, "".join(words[at:end])) for end in range(at + 5, at, -1))
        if longest := next(((end, known[run]) for end, run in runs if run in known), None):
            at = longest[0]
            named.add(longest[1])
        elif alone and words[at] not in _AROUND_A_RACE:
            return None
        else:
            at += 1
    return named.pop() if len(named) == 1 else None


def _army_for_short(text: str, armies: Names[str] | None) -> str | None:
    """The one army that a lone plural is short for: "Orcs", or "Ogres" for the Ogre Kingdoms."""
    words = [word for word in _words(text) if word not in _AROUND_A_RACE]
    if armies is None or len(words) != 1 or not words[0].endswith("s"):
        return None
    forms = {words[0], words[0].removesuffix("s")}
    named = {armies.find(name) for name in armies.spellings if forms.intersection(_words(name))}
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
        field = "realm" if label["titled"] else _FIELDS[label[label.lastgroup or 0].lower()]
        value = _COURTESY.sub("", value)
        if not (label["keyed"] and value.islower()):  # "realm: here and now" is all name.
            value = _COURTESY.sub("", _AFTERTHOUGHT.sub("", value))
        value = value.strip(' "*_')
        if value and not (label["titled"] and value.islower()):  # "Call it a day" names nothing.
            yield field, value


def _unlabelled(line: str) -> str:
    """The line, as far as any name that is given in it after a colon or "called"."""
    for label in _LABELLED.finditer(line):
        if label["titled"] or _FIELDS.get(fold(label["keyed"] or ""), "other") != "other":
            return line[: label.start()]
    return line


def _said(
    clause: str, code: str, armies: Names[str] | None, nameless: bool = False
) -> Iterator[tuple[str, str]]:
    """What a clause such as "I'm Ann" or "join frostbite as dwarves" says."""
    plain = re.sub(rf"(?i)\b{re.escape(code)}\b", "", _GIVEN_UP.sub("", clause))
    plain = _COURTESY.sub("", plain).strip()
    if army := army_in(plain, armies, alone=True) or _army_for_short(plain, armies):
        yield "army", army
    elif found := _PLAYING.search(plain):
        bare = found[1].replace(" of ", " ").replace(" and ", " ")
        if _could_be_name(bare, code) and not _WHEN.search(bare):
            yield "army", found[1]
    elif (found := _INTRODUCED.search(plain)) and _is_proper_name(found["name"], code):
        yield "person", found["name"]
        yield from _said(plain[found.end() :], code, armies)
    elif nameless and (found := _IN_LOWER_CASE.search(plain.lower())):
        if _could_be_name(found["name"], code) and not _HOW_ONE_IS.search(found["name"]):
            yield "person", found["name"].title()
        yield from _said(plain[found.end() :], code, armies)


def _in_order(
    lines: Sequence[str], code: str, armies: Names[str] | None, nameless: bool
) -> dict[str, str]:
    """The form's answers without their labels: "frostbite, Ann, Aldermark, Empire".

    A single name might be a realm's, so it is taken only from one who is `nameless`.
    """
    parts = [part.strip() for line in lines for part in _CLAUSE_END.split(line) if part.strip()]
    after = list(dropwhile(lambda part: not has_code(part, code), parts))[1:]
    names = list(takewhile(lambda part: not _names_an_army(part, armies), after))
    if len(names) == len(after) or len(names) not in ((1, 2) if nameless else (2,)):
        return {}
    if any(_LABELLED.search(name) or army_in(name, armies) for name in names):
        return {}
    is_clear = all(_is_proper_name(name, code) for name in names)
    return dict(zip(("person", "realm"), names, strict=False)) if is_clear else {}


def _names_an_army(text: str, armies: Names[str] | None) -> bool:
    return bool(army_in(text, armies, alone=True) or _army_for_short(text, armies))


def _leaves(line: str) -> bool:
    asked = any(_LEAVING.fullmatch(alone(clause)) for clause in _CLAUSE_END.split(line))
    return asked and not _CONDITION.search(line)


def _is_proper_name(text: str, code: str) -> bool:
    words = [word for word in text.split() if word not in _PARTICLES]
    return _could_be_name(" ".join(words), code) and all(word[0].isupper() for word in words)


def _could_be_name(text: str, code: str) -> bool:
    words = _words(text)
    return 0 < len(words) <= 3 and _NO_NAME.isdisjoint(words) and not has_code(text, code)
