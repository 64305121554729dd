"""Refuse a name that a player chooses if it would make anyone's orders ambiguous."""

import re
from collections.abc import Mapping

from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal
from adjudicator.documents.models import LONGEST_NAME
from adjudicator.documents.reader import english
from adjudicator.documents.reader.tokens import spelling_of
from adjudicator.documents.text import gist, straightened

_PLAIN = re.compile(r"[^\W_](?:[^\W_]|[ '&-]|\.(?! *$))*")
_SPLITS_AN_ORDER = english.words("to into via vs versus against beat beats if unless then not")
_MEANS_SOMETHING = english.words(
    """none nothing nobody no yes null all any anyone anybody everyone everybody everything both
    hold stay home capital draw drew paper won lost confirm help status check wait resign join
    turn step key gm deputy judge natives bot story letter date friendly report orders rules"""
)
_EVERYDAY = {
    *_MEANS_SOMETHING,
    *english.SMALL_TALK,
    *english.SUBJECTS,
    *english.NUMBERS,
    *(phrase[0] for phrase in english.ROLES if not phrase[1:]),
}


def unambiguous_name(text: str, taken: Mapping[str, str]) -> str:
    """The name as it should be kept, with no quotes or spare spaces. Raises Refusal.

    `taken` has what each name in use is, such as "a territory". A refusal says that, and so
    must be given only names that its reader may know.
    """
    name = " ".join(straightened(text).strip().strip("\"'*").split())
    if len(name) > LONGEST_NAME or not _PLAIN.fullmatch(name):
        raise Refusal(
            f"{quoted(text)} will not do as a name. Use 1 to {LONGEST_NAME} letters, digits and "
            "spaces, with an apostrophe or a hyphen if you like."
        )
    for other, what in taken.items():
        if sound_alike(name, other):
            likeness = "is already" if gist(name) == gist(other) else "is too like"
            raise Refusal(f"{quoted(name)} {likeness} the name of {what}. Choose another.")
    words = spelling_of(name)
    if all(word in _EVERYDAY or not any(map(str.isalpha, word)) for word in words):
        raise Refusal(f"{quoted(name)} means something else in orders. Choose another name.")
    if splitter := next((word for word in words if word in _SPLITS_AN_ORDER), None):
        raise Refusal(f'The "{splitter}" in {quoted(name)} would split an order. Leave it out.')
    return name


def sound_alike(one: str, other: str) -> bool:
    """Whether a reader of orders could take either for the other: "The Oak Vales" is "Oakvale"."""
    return stem_of(one) == stem_of(other)


def stem_of(name: str) -> str:
    return gist(re.sub(r"(?i)^the ", "", name)).removesuffix("s")
