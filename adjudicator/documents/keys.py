"""Find a participant's key in a text: to know a sender by it, or to keep it from a reader."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from adjudicator.documents.text import gist

MOST_TRIES = 5
KEY_IS_SECRET = "It holds your key, which nobody else may see. Take that out."

_FEWEST_LETTERS = 4
_LONGEST_SPELLING = 150
_MOST_REPEATS = 500
_LABEL = re.compile(r"""(key)[*_"' ]{0,3}[:=]""", re.I)
_MENTION = re.compile(r"\bkey\b(?: +is\b)?", re.I)


def offers_key(text: str, key: str) -> bool:
    """Whether the key is among the first few different things in the text that could be one."""
    plain = gist if len(gist(key)) >= _FEWEST_LETTERS else _unquoted
    wanted, tried = plain(key), set[str]()
    for written, guess in _guesses(text, plain, len(wanted)):
        if written not in tried:
            if guess == wanted:
                return True
            tried.add(written)
            if len(tried) == MOST_TRIES:
                break
    return False


def _guesses(text: str, plain: Callable[[str], str], length: int) -> Iterator[tuple[str, str]]:
    """What each has on its own line, and in full if it was wrapped. The likeliest come first."""

    def after(pattern: re.Pattern[str]) -> Iterator[tuple[str, str]]:
        for found in islice(pattern.finditer(text), _MOST_REPEATS):
            rest = text[found.end() : found.end() + _LONGEST_SPELLING].lstrip("> \r\n")
            yield plain(rest.partition("\n")[0])[:length], plain(rest)[:length]

    yield from after(_LABEL)
    yield from after(_MENTION)
    for piece in dict.fromkeys(chain(text.splitlines(), text.split())):
        if length <= len(piece) <= _LONGEST_SPELLING and len(guess := plain(piece)) == length:
            yield guess, guess


def _unquoted(text: str) -> str:
    return re.sub(r"""[\s>"']""", "", text)


def holds_key(text: str, key: str) -> bool:
    """However it has been spaced, wrapped or capitalised."""
    return gist(key) in gist(text) if len(gist(key)) >= _FEWEST_LETTERS else key in text


def remove_keys(text: str, keys: Iterable[str]) -> str:
    """Put `[key]` wherever `holds_key` would find one of them."""
    gists = {character: gist(character) for character in set(text)}
    letters = "".join(gists[character] for character in text)
    places = [at for at, character in enumerate(text) for _ in gists[character]]
    spans = []
    for key in keys:
        if len(gist(key)) >= _FEWEST_LETTERS:
            found = re.finditer(re.escape(gist(key)), letters)
            spans += [(places[match.start()], places[match.end() - 1] + 1) for match in found]
        else:
            spans += [match.span() for match in re.finditer(re.escape(key), text)]
    kept, done = [], 0
    for start, end in sorted(spans):
        kept += [text[done:start]] if start >= done else []
        done = max(done, end)
    return "[key]".join([*kept, text[done:]])


def without_key_labels(text: str) -> str:
    """So that nothing in it is taken for a `key:` line."""
    return _LABEL.sub(r"\1 -", text)
