"""What a player may ask of the judge beside giving orders, and a yes or no to what it asked."""

import re
from collections.abc import Sequence

from adjudicator.core.frozen import frozen
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Row, Token, tokens_of
from adjudicator.documents.vocabulary import labelled

YES, NO, NOTHING, RESIGN, MORE_TIME = "yes", "no", "nothing", "resign", "more time"
FRIENDLY, DATE = "friendly", "date"

_ALONE = {
    "help": "help",
    "status": "status",
    "report": "report|resend",
    "rules": "(?:the )?(?:rules|rulebook|rule book)",
    "orders": "orders",
    "check": "check",
    "wait": "wait",
    RESIGN: "resign",
}
"""Commands of one word, which count only on a line of their own."""
_LINE = {
    name: re.compile(
        rf"(?:my )?(?:{words})(?: :(?: (yes|true|on|again)| (no|false|none|off|cancel))?)?"
    )
    for name, words in _ALONE.items()
}
_WHICH = r"(?: (?:for |on )?(?:number |no )?((?:(?:1?[0-9]|20)\b(?: and)? ?)+)"
_WHICH += r"| (?:for )?(?:all|both)(?: them| those| these| two| three| four| five)?)?"
_RIGHT = (
    "(?:that|this|it|all|you|sounds|looks) "
    "(?:it|correct|good|fine|agreed|spot on|exactly|what meant)"
)
_YES = (
    "yes|yep|yeah|yea|yup|aye|y|correct|confirm|confirmed|agreed|exactly|spot on|true|indeed"
    f"|absolutely|affirmative|you bet|you betcha|sure is|{_RIGHT}|go ahead|go for it|do it|do that"
    "|(?<= )fine(?: by| with)?"
    "|(?<= )(?:(?:he|she|they) )?did"
)
_NO = "no|nope|nah|n|incorrect|(?:that )?(?:wrong|not what meant)|that not|that not it"
_NO += "|(?<= )(?:never|did not|have not|havent|didnt) play(?:ed)?(?: that| it| yet)?"
_NO += "|(?<= )(?:he|she|they) (?:did not|didnt)|(?<= )keep (?:it|that|those|them)"
_SAID = {
    YES: rf"(?:(?:{_YES}) ?)+{_WHICH}",
    NO: rf"(?:(?:{_NO}) ?)+{_WHICH}",
    NOTHING: r"(?:no|nothing|pass|passing|no (?:moves?|changes?|actions?)|(?:do|doing) nothing"
    r"|nothing (?:from|for|do|report)|(?:sit|sitting|skip|skipping) (?:out|it out|it)|skip"
    r"|skipping)",
    "help": r"help|need help|how do (?:this|it|send|write|give|play)|what do (?:do|write|send)",
    "status": r"(?:what|send) status|who (?:waiting|still waiting) (?:for|on)|when deadline",
    "report": r"(?:resend|send) (?:last |latest )?report",
    "rules": r"(?:send|resend|what|where) (?:rules|rulebook)",
    RESIGN: r"(?:afraid )?(?:have |must )?(?:resign|resigning|quit|quitting"
    r"|(?:drop|dropping|pull|pulling|bow|bowing|duck|ducking) out"
    r"|(?:leave|leaving|withdraw|withdrawing|(?:step|stepping) (?:away|back))"
    r"(?: from)?(?= campaign))(?: from)?(?: campaign)?",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in _SAID.items()}
WORDS = frozenset(re.findall(r"\b[a-z]+\b(?!\?)", " ".join([*_ALONE.values(), *_SAID.values()])))
"""Those that a command needs letter for letter: "rules" is no plural of an order's "rule"."""
_TIME = re.compile(
    r"\bmore time\b|(?<!my )\bextension\b|\b(?:extend|push|move|put back|delay"
    r"|postpone)\b.{0,20}\bdeadline\b"
    r"|\bdeadline be\b|\b(?:extra|another|more) (?:few |couple of )?(?:days?|weeks?|time)\b"
    r"|\b(?:have|need) \w+ (?:days?|weeks?) more\b"
    r"|\b(?:have|get|need|give (?:me|us)) (?:an?y? )?(?:(?:little|bit|while|week) )*longer\b"
)
_LEADS_IN = re.compile("^(?:and|so|but|also) ")
_GAME_KEYS = {key: key for key in (FRIENDLY, DATE, MORE_TIME)}
_GAME_KEYS |= dict.fromkeys(["friendly game", "friendly result", "friendlies"], FRIENDLY)
_UNSAID = (Role.FILLER, Role.INTENT, Role.COURTESY)


@frozen
class Command:
    name: str
    text: str = ""
    on: bool = True
    """False for `wait: no`."""
    numbers: tuple[int, ...] = ()
    """The proposals that a yes or a no is to. With none, it is to all."""
    guess: str = ""
    message: int | None = None
    """The stored mail that has a proposed story's photographs."""


def game_line(line: str) -> tuple[str, str] | None:
    """The key and the value of `friendly:`, `date:` or `more time:`."""
    label, value = labelled(line) or ("", "")
    key = _GAME_KEYS.get(" ".join(label.lower().replace("_", " ").split()))
    return (key, value) if key else None


def command_line(line: str) -> Command | None:
    """A `date:` with no battle's number may be a line of a letter."""
    if (game := game_line(line)) and (game[0] != DATE or re.match(r"\D{0,8}\d+\.\d+\s", game[1])):
        return Command(*game)
    return alone_on_line(tokens_of([Row(0, line, Cut.NONE)])) if len(line) < 60 else None


def alone_on_line(tokens: Sequence[Token]) -> Command | None:
    """`status`, `Help please!`, `wait: no`."""
    spoken = (t.word for t in tokens if t.word == ":" or t.is_word)
    words = re.sub(r"^please | please| thanks$| thank you$| cheers$", "", " ".join(spoken))
    for name, pattern in _LINE.items():
        if found := pattern.fullmatch(words):
            return Command(name, on=not found[2])
    return None


def command_in(tokens: Sequence[Token]) -> Command | None:
    """What these clauses ask for, if that is all that they say."""
    everything = [token.word for token in tokens if token.is_word]
    words = " ".join(t.word for t in tokens if t.is_word and t.role not in _UNSAID)
    if everything[:2] in (["too", "right"], ["its", "right"]) and not words:
        words = "yes"
    elif "right" in everything and words == "not":
        words = "no"
    elif "right" in everything and words in ("that", "it", "all", "sounds", "looks", "you"):
        words = "yes"
    elif "right" in everything:
        words = re.sub(r" (?:that|it|all|sounds|looks|you)$", "", words)
    if re.search(r"\b(?:ok|okay|alright) (?:by|with) me$", " ".join(everything)):
        words = re.sub(r"(?:by|with)$", "yes", words)
    if words in ("no", "no from", "no for") and "orders" in everything:
        return Command(NOTHING)
    if "i" in everything[:3]:  # It stands by itself, as in "new job, so I have to drop out".
        words = _LEADS_IN.sub("", words) if _PATTERNS[RESIGN].search(words) else words
    if words == "pass" and "the" in everything:
        return None
    if _TIME.search(" ".join(everything)) and not any(t.role is Role.NEGATION for t in tokens):
        return Command(MORE_TIME)
    asks = tokens[-1].word == "?"
    for name, pattern in _PATTERNS.items():
        found = pattern.fullmatch(words)
        if found and not (asks and name in (YES, NO, NOTHING, RESIGN)):
            numbers = re.findall("[0-9]+", found[1] or "") if pattern.groups else []
            guess = "It would take you out of the campaign." if name == RESIGN else ""
            return Command(name, numbers=tuple(map(int, numbers)), guess=guess)
    return None
