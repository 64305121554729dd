"""Whether a sentence that fits no pattern, and has the names of an order, may be that order."""

from collections.abc import Sequence

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.mentions import Mention
from adjudicator.documents.reader.patterns import Hit
from adjudicator.documents.reader.scan import Scan

_WISHES = (Role.INTENT, Role.WISH)


def is_hobby_talk(scan: Scan, left: Sequence[int]) -> bool:
    """`I painted 3 Minotaurs` is about models, and not about the game."""
    return any(scan.tokens[at].word in english.HOBBY for at in left)


def may_be_meant(scan: Scan, hit: Hit, span: range, left: Sequence[int]) -> bool:
    """Two names are enough, whatever the verb, and so is a count.

    One name needs a wish beside it, unless the step asks for nothing else.
    """
    tokens, mentions = scan.tokens, sorted(hit.mentions, key=lambda mention: mention.start)
    if any(tokens[max(mention.start - 2, 0)].word == "apologies" for mention in mentions):
        return False  # Whoever is owed them is not the one chosen.
    if any(tokens[at].role in _WISHES or tokens[at].word in english.WANTING for at in span):
        return True
    if tells_of_the_past(scan, hit, left) or any(tokens[at].word == "own" for at in left):
        return False
    if hit.verbs:
        return True
    first, last = mentions[0], mentions[-1]
    if last is not first:
        is_headed = tokens[last.start - 1].word in english.TOWARDS
        owned = range(max(span.start, first.start - 2), first.start)
        is_owned = any(tokens[at].word in english.OWNS for at in owned)
        return is_headed or not (is_owned or only_states(scan, hit, range(first.end, last.start)))
    is_had = first.start and tokens[first.start - 1].word in ("my", "our", "his", "her")
    is_counted = first.is_counted and not is_had
    return (is_counted or _is_all_that_is_asked(scan, first)) and not only_states(scan, hit, span)


def _is_all_that_is_asked(scan: Scan, mention: Mention) -> bool:
    """The step takes one kind of order, and the mail names one thing."""
    kinds = sum(bool(kind.phrasings and kind.phrasings.clues) for kind in scan.open)
    is_alone = kinds == 1 and scan.budget.spend(len(scan.names) // 4)
    return is_alone and all(names <= {*mention.values} for names in scan.names.values())


def tells_of_the_past(scan: Scan, hit: Hit, left: Sequence[int]) -> bool:
    return any(is_past_tense(scan, at) for at in left if at <= max(hit.used) + 1)


def is_past_tense(scan: Scan, at: int) -> bool:
    """`Sun Host camped at Oakvale`, but not `Sun Host is headed for Oakvale`."""
    token, before = scan.tokens[at], scan.tokens[at - 1].word if at else ""
    is_regular = token.word.endswith("ed") and not token.word.endswith("eed") and token.word[4:]
    is_passive = before in ("is", "are", "be", "'re", "'m", "am", "the", "a", "my")
    return bool(is_regular or token.word in english.IRREGULAR_PAST) and not is_passive


def only_states(scan: Scan, hit: Hit, span: range) -> bool:
    """`I have 20 Saurus` buys none, though `my orders are 20 Saurus` does."""
    tokens = scan.tokens
    near = (at for at in span if not hit.used.isdisjoint(range(at - 2, at + 3)))
    for at in (at for at in near if at not in hit.used):
        token, before = tokens[at], tokens[at - 1].word if at else ""
        wishes = any(t.word in english.WISHES for t in tokens[max(at - 2, 0) : at])
        introduces = before in english.ANNOUNCING or token.role is Role.INTENT or wishes
        is_possessive = token.word == "'s" and at - 1 in scan.names
        is_doing = at + 1 in span and tokens[at + 1].word.endswith("ing")
        is_chosen = before == "it" and at - 2 in hit.used  # As in "20 Saurus it is".
        if token.word in english.STATES and not (
            introduces or is_possessive or is_doing or is_chosen
        ):
            return True
    return False
