"""Every way to spell a slot's names: whole, shortened, misspelt, or as people are called."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from adjudicator.core.phrasings import OneOf
from adjudicator.documents.reader import english
from adjudicator.documents.reader.mentions import Fit, Mention
from adjudicator.documents.reader.tokens import spelling_of

Nicknames = Mapping[str, Sequence[str]]
"""For each player, what else they go by: their own name and their army's."""

SMALL = english.words("the of a an and to in on at s de von du")
_NO_INITIALS = english.LINKS | english.words("vp vps wr gp pts hq xp")


class Table:
    """What each spelling means. Until a mention is placed, its `end` is how many words it has."""

    def __init__(self, meanings: Mapping[str, Mention]) -> None:
        self.meanings = meanings

    @cached_property
    def names(self) -> Mapping[str, Mention]:
        return {run: it for run, it in self.meanings.items() if it.is_name and not it.initials}

    @cached_property
    def nearest(self) -> Callable[[str], Mention | None]:
        """What a spelling that is not in the table may mean."""
        names, known = self.names, self.meanings.items()
        terms = {run: it for run, it in known if it.fit is Fit.WORD and it.end > 1 and run[8:]}
        sizes = {len(run) + more for run in (*names, *terms) for more in range(-2, 3)}
        openings = {run[:3] for run in names}

        @lru_cache(256)
        def nearest(run: str) -> Mention | None:
            slip = _misspelt(run, names, terms) if len(run) in sizes else None
            return slip or (_clipped(run, names) if run[:3] in openings else None)

        return nearest


def table_of(slot: OneOf, nicknames: Nicknames) -> Table:
    called = tuple((name, tuple(nicknames.get(name, ()))) for name in slot.names)
    return _spellings(called, tuple(slot.words.items()), slot.every, slot.pronouns)


@lru_cache(maxsize=256)
def _spellings(
    called: tuple[tuple[str, tuple[str, ...]], ...],
    everyday: tuple[tuple[str, str | tuple[str, ...]], ...],
    for_all: str,
    pronouns: str,
) -> Table:
    nicknames = dict(called)
    table: dict[str, Mention] = {}

    def add(words: Sequence[str], values: Sequence[str], fit: Fit, every: bool = False) -> None:
        run, old = "".join(words), table.get("".join(words))
        if old and old.fit is fit:
            table[run] = replace(old, values=tuple(dict.fromkeys([*old.values, *values])))
        elif run and (
            not old
            or (fit is Fit.SHORT and old.values[1:] and old.fit is Fit.WORD and not old.every)
        ):
            table[run] = Mention(0, len(words), tuple(values), fit, every=every)

    names = {name: spelling_of(name) for name in nicknames}
    for name, words in names.items():
        add(words, [name], Fit.NAME)
    for spellings, meant in everyday:
        for spelling in spellings.split("|") if meant else ():
            add(spelling_of(spelling), [meant] if isinstance(meant, str) else meant, Fit.WORD)
    for spelling in for_all.split("|") if names else ():
        add(spelling_of(spelling), list(names), Fit.WORD, every=True)
    for spelling in pronouns.split("|"):
        add(spelling_of(spelling), (), Fit.PRONOUN)
    for name, words in names.items():
        for whole in filter(None, [words, *map(spelling_of, _with_slang(nicknames[name]))]):
            for short in _shortened(whole):
                for last in _singular_and_plural(short[-1]):
                    add([*short[:-1], last], [name], Fit.SHORT)
        for at, word in enumerate(words):
            for clipped in english.CLIPPED_NAMES.get(word, ()):
                add([*words[:at], clipped, *words[at + 1 :]], [name], Fit.SHORT)
        for first, *_ in filter(None, map(spelling_of, nicknames[name])):
            if len(first) == 2 and first not in SMALL:  # Di, Bo.
                add([first], [name], Fit.SHORT)
    for name, words in names.items():
        initials = "".join(word[0] for word in words)
        old = table.get(initials, Mention(0, 1, (), Fit.SHORT, initials=True))
        if words[1:] and initials.isalpha() and old.initials and initials not in _NO_INITIALS:
            table[initials] = replace(old, values=(*old.values, name))
    return Table(table)


def _with_slang(nicknames: Sequence[str]) -> Iterator[str]:
    for nickname in nicknames:
        yield nickname
        for word in nickname.lower().split():
            yield from english.ARMY_SLANG.get(word.removesuffix("s"), ())


def _shortened(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """Any run of a name's words that could be told from chat. `Lord of Host` is never `Host`."""
    for start in range(words.index("of") + 1 if "of" in words[1:] else len(words)):
        for end in range(start + 1, len(words) + 1):
            part = words[start:end]
            small = part[0] in SMALL or part[-1] in SMALL
            if len(part) == len(words) or (
                len(run := "".join(part)) > 2 and not (small or run.isdigit())
            ):
                yield part


def _singular_and_plural(word: str) -> set[str]:
    endings = ("s", ""), ("es", ""), ("men", "man"), ("ies", "y"), ("ves", "f"), ("ves", "fs")
    swaps = [pair for one, other in endings for pair in ((one, other), (other, one))]
    swapped = {word.removesuffix(old) + new for old, new in swaps if word.endswith(old)}
    return {word} | (swapped if len(word) > 2 and word.isalpha() else set())


def _clipped(run: str, names: Mapping[str, Mention]) -> Mention | None:
    """A clipped plural such as "halberds" is a short name. Any other beginning is a guess."""
    pet_name = re.fullmatch(r"(\w{2,}(\w))\2(?:o|y|ie)s?|(\w{4,})ies", run)  # Robbo, skellies.
    stem = pet_name[1] or pet_name[3] if pet_name else run.removesuffix("s")
    longer = [meant for spelling, meant in names.items() if spelling.startswith(stem)]
    if not (longer and (pet_name or stem[3:])):
        return None
    values = _values(longer)
    is_plural = not pet_name and stem != run and len(stem) > 4
    return Mention(
        0, 0, values, Fit.SHORT if is_plural else Fit.MISSPELT, is_pet_name=not values[1:]
    )


def _misspelt(
    run: str, names: Mapping[str, Mention], terms: Mapping[str, Mention]
) -> Mention | None:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    if terms and (term := process.extractOne(run, [*terms], scorer=OSA.distance, score_cutoff=1)):
        return Mention(0, 0, terms[term[0]].values, Fit.MISSPELT)  # As in "force feild".
    edits = 2 if len(run) > 7 else 1
    near = process.extract(run, [*names], scorer=OSA.distance, score_cutoff=edits, limit=4)
    slips = [
        names[n]
        for n, away, _ in near
        if away == near[0][1] and len(n) > 3 and (n[0] == run[0] or run[5:])
    ]
    return Mention(0, 0, _values(slips), Fit.MISSPELT) if slips else None


def _values(mentions: Sequence[Mention]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(value for mention in mentions for value in mention.values))
