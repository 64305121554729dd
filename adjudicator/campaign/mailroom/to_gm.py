"""Pass a player's words to the GM: unread text, a message, a request, or an army list."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Literal

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import limits
from adjudicator.campaign.mailroom.player_letters import LONGEST_LETTER
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.outgoing import letters
from adjudicator.campaign.player_requests import NEW_UNITS, commands_to_grant
from adjudicator.core.names import counted, shell_word
from adjudicator.core.new_campaign import Imported
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import GM, Official
from adjudicator.documents.keys import remove_keys
from adjudicator.documents.text import plain_lines
from adjudicator.ledger.gm_messages import GmMessage
from adjudicator.ledger.joiners import Joiner

Kind = Literal["gm", "resign", "more time"]

_MENTIONED = "unread, words withheld"
_QUOTED_WIDTH = 58


def without_keys(campaign: Campaign, text: str) -> str:
    """The text without anyone's key, however it is spaced, wrapped or capitalised."""
    return remove_keys(text, map(campaign.key, campaign.config.seats))


def forward_unread(answers: Answers, sentences: Sequence[str]) -> bool:
    """True if they were mailed to a GM or deputy who does not play.

    Failing that, one who plays is told only that there are some, once for a player and a step.
    """
    campaign, name = answers.campaign, answers.name
    officials = [o for o in campaign.config.setup.officials if name not in (o.name, o.plays)]
    if not (officials and sentences):
        return False
    if neutral := next((official for official in officials if not official.plays), None):
        if not answers.spend(limits.FORWARDS):
            return False
        text = without_keys(campaign, "\n".join(sentences))
        content = {"rows": _quoted(text[:LONGEST_LETTER]), "cut": len(text) > LONGEST_LETTER}
        _post(campaign, "to_gm/unread", name, [neutral], content)
        return True
    if not campaign.ledger.gm_messages.has(campaign.position.record.id, name, _MENTIONED):
        _post(campaign, "to_gm/unread", name, officials[:1], {"rows": [], "cut": False})
        _log(campaign, name, _MENTIONED)
    return False


def pass_on(answers: Answers, kind: Kind, text: str, details: Json | None = None) -> None:
    """Mail it to the GM, or keep it for `status` if there is no address, and tell its sender."""
    campaign, name, text = answers.campaign, answers.name, text.strip()
    answer = {"key": campaign.key(name), "asks": kind} | (details or {})
    if reason := _refusal(answers, kind, text):
        answers.send("answers/unsent", answer | {"reason": reason, "trial": False})
        return
    words, readers = without_keys(campaign, text), _readers(campaign, name)
    commands = commands_to_grant(name, kind, words)
    content = {"asks": kind, "rows": _quoted(words), "commands": commands} | (details or {})
    _post(campaign, "to_gm/message", name, readers, content)
    _log(campaign, name, kind, words, pending=not readers)
    # Were a rival's key taken out of the sender's copy too, it would confirm a guess at that key.
    rows = _quoted(remove_keys(text, [campaign.key(name)]))
    answers.send("answers/sent_to_gm", answer | {"readers": readers, "rows": rows})


def offer_list(answers: Answers, number: int, roster: Roster, offered: Imported) -> None:
    """A GM who plays is shown the total and the new units, and not the rest of a rival's army."""
    campaign, name, kind = answers.campaign, answers.name, "army list"
    lines = [f"Offer {number}: a list of {counted(roster.points, 'point')}."]
    if not campaign.config.gm_plays:
        lines += [f"  {unit.models} {unit.name}: {unit.points:,}" for unit in roster.units]
    lines += [NEW_UNITS, *offered.notes] if offered.notes else []
    words = without_keys(campaign, "\n".join([*lines, *offered.left_out]))
    readers = _readers(campaign, name)
    content = {"rows": _quoted(words), "commands": commands_to_grant(name, kind, words)}
    _post(campaign, "to_gm/army_list", name, readers, content)
    _log(campaign, name, kind, words, pending=not readers)


def pass_on_question(answers: Answers, joiner: Joiner, text: str) -> bool:
    """From one who has no seat yet. False if they have asked too much today."""
    campaign = answers.campaign
    if not answers.spend(limits.FORWARDS):
        return False
    keys = [one.key for one in campaign.ledger.joiners.all()]
    words, readers = remove_keys(text, keys)[:LONGEST_LETTER], _readers(campaign, joiner.address)
    content = {"writer": joiner.name, "asks": "gm", "rows": _quoted(words), "commands": {}}
    _post(campaign, "to_gm/message", joiner.address, readers, content)
    _log(campaign, joiner.address, "gm", words, pending=not readers)
    return True


def _refusal(answers: Answers, kind: Kind, text: str) -> str | None:
    campaign, name = answers.campaign, answers.name
    if kind == "gm" and not text:
        return 'It has no text. Write "gm:", and your message after it.'
    if kind == "resign" and name not in campaign.players:
        return "You are not a player, so there is no seat to give up."
    if kind != "gm" and campaign.position.step is None:
        return "The campaign is over."
    if len(text) > LONGEST_LETTER:
        return f"It is over the limit of {LONGEST_LETTER:,} characters. Shorten it."
    if not answers.spend(limits.GM_MESSAGES):
        return f"You have reached the limit of {limits.GM_MESSAGES.most} messages to the GM a day."
    return None


def _readers(campaign: Campaign, name: str) -> list[Official]:
    """The GM. Where there is none, or the GM plays, a deputy who does not play as well."""
    officials = [official for official in campaign.config.setup.officials if official.name != name]
    gm = [official for official in officials if official.name == GM]
    if gm and not gm[0].plays:
        return gm
    return gm + [official for official in officials if not official.plays]


def _post(
    campaign: Campaign, template: str, name: str, readers: Iterable[Official], content: Json
) -> None:
    """The letter has no key, so a reply to it, which will quote the player, orders nothing."""
    address = Answers(campaign, name, None).address
    about = {"writer": name, "address": address, "argument": shell_word(name)}
    for reader in readers:
        letters.post(campaign, template, reader.name, about | content)


def _log(
    campaign: Campaign, name: str, kind: str, text: str = "", *, pending: bool = False
) -> None:
    message = GmMessage(campaign.position.record.id, name, kind, campaign.clock(), text)
    campaign.ledger.gm_messages.add(message, pending=pending)


def _quoted(text: str) -> list[str]:
    """Short lines behind a bar, so that no line of a reply begins with the player's words."""
    lines = plain_lines(text) if text else []
    return [
        f"| {row}".rstrip() for line in lines for row in textwrap.wrap(line, _QUOTED_WIDTH) or [""]
    ]
