"""Pass a player's words to the GM: unread text, a message, a request, or an army list."""

import textwrap
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal

from adjudicator.campaign import codec, referrals
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import limits
from adjudicator.campaign.mailroom.key_guards import without_keys
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.outgoing import letters
from adjudicator.campaign.player_requests import commands_to_grant, offer_text
from adjudicator.core.names import shell_word
from adjudicator.core.new_campaign import Imported
from adjudicator.core.problems import Refusal
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import Json
from adjudicator.core.setup import GM, Official
from adjudicator.documents.keys import remove_keys
from adjudicator.documents.text import plain_lines
from adjudicator.ledger.gm_messages import GmMessage
from adjudicator.ledger.joiners import Joiner

Kind = Literal["gm", "resign", "more time"]

_MENTIONED = "unread, words withheld"
_MAY_RESIGN = "resign, unconfirmed"
_QUOTED_WIDTH = 58


def forward_unread(answers: Answers, sentences: Sequence[str]) -> bool:
    """True if they were mailed to a GM or deputy who does not play.

    Failing that, one who plays is told only that there are some, once for a player and a step.
    """
    campaign, name = answers.campaign, answers.name
    officials = [o for o in campaign.config.setup.officials if name not in (o.name, o.plays)]
    if name == GM or not (officials and sentences):
        return False
    if neutral := next((official for official in officials if not official.plays), None):
        if not answers.spend(limits.FORWARDS):
            return False
        text, most = without_keys(campaign, "\n".join(sentences)), limits.LONGEST_TEXT
        content = {"rows": _quoted(text[:most]), "cut": len(text) > most}
        _post(campaign, "to_gm/unread", name, [neutral], content)
        return True
    if not campaign.ledger.gm_messages.has(campaign.position.record.id, name, _MENTIONED):
        _post(campaign, "to_gm/unread", name, officials[:1], {"rows": [], "cut": False})
        _log(campaign, name, _MENTIONED)
    return False


def forward_reasons(answers: Answers, reasons: Mapping[str, Sequence[str]]) -> list[str]:
    """Mail each battle's to its referee, and keep them for `disputes`. Returns those that went."""
    campaign, name, step = answers.campaign, answers.name, answers.campaign.position.step
    passed = list[str]()
    for referral in step.referrals if step else ():
        sentences = reasons.get(referral.battle, ())
        text = without_keys(campaign, "\n".join(sentences))
        if not (0 < len(text) <= limits.LONGEST_TEXT and answers.spend(limits.GM_MESSAGES)):
            continue
        readers = [o for o in campaign.config.setup.officials if o.name == referral.referee]
        content = {"battle": referral.battle, "rows": _quoted(text)}
        _post(campaign, "to_gm/reason", name, readers, content)
        _log(campaign, name, referrals.reason_kind(referral.battle), text)
        passed += sentences
    return passed


def mention_resignation(campaign: Campaign, name: str) -> None:
    """Once for a player and a step, and without their words, which they have not asked to send."""
    if not campaign.ledger.gm_messages.has(campaign.position.record.id, name, _MAY_RESIGN):
        content = {"commands": commands_to_grant(name, "resign", "")}
        _post(campaign, "to_gm/may_resign", name, _readers(campaign, name), content)
        _log(campaign, name, _MAY_RESIGN)


def pass_on(answers: Answers, kind: Kind, text: str, details: Json | None = None) -> None:
    """Mail it to the GM, or keep it for `status` if there is no address, and tell its sender."""
    campaign, name, text = answers.campaign, answers.name, text.strip()
    answer = {"key": campaign.key(name), "asks": kind} | (details or {})
    try:
        _vet(answers, kind, text)
    except Refusal as refusal:
        answers.send("answers/unsent", answer | {"reason": refusal.reason, "trial": False})
        return
    readers = _forward(campaign, name, kind, without_keys(campaign, text), details)
    # Were a rival's key taken out of the sender's copy too, it would confirm a guess at that key.
    rows = _quoted(remove_keys(text, [campaign.key(name)]))
    answers.send("answers/sent_to_gm", answer | {"readers": readers, "rows": rows})


def offer_list(answers: Answers, roster: Roster, offered: Imported) -> None:
    """Store it, and tell the GM. Raises Refusal if they have sent the GM too much today."""
    campaign = answers.campaign
    _spend_message(answers)
    number = campaign.ledger.list_offers.add(answers.name, codec.encode(roster))
    text = offer_text(number, roster, offered, for_a_rival=bool(campaign.config.gm_plays))
    _forward(campaign, answers.name, "army list", without_keys(campaign, text))


def pass_on_question(answers: Answers, joiner: Joiner, text: str) -> bool:
    """From one who has no seat yet. False if they have asked too much today."""
    if not answers.spend(limits.FORWARDS):
        return False
    words = without_keys(answers.campaign, text)[: limits.LONGEST_TEXT]
    _forward(answers.campaign, joiner.address, "gm", words, {"writer": joiner.name})
    return True


def _vet(answers: Answers, kind: Kind, text: str) -> None:
    campaign, name = answers.campaign, answers.name
    if kind == "gm" and not text:
        raise Refusal('It has no text. Write "gm:", and your message after it.')
    if kind == "resign" and name not in campaign.players:
        raise Refusal("You are not a player, so there is no seat to give up.")
    if kind != "gm" and campaign.position.step is None:
        raise Refusal("The campaign is over.")
    limits.refuse_long(text)
    _spend_message(answers)


def _spend_message(answers: Answers) -> None:
    if not answers.spend(limits.GM_MESSAGES):
        raise limits.reached(limits.GM_MESSAGES.most, "messages to the GM a day")


def _forward(
    campaign: Campaign, name: str, kind: str, words: str, details: Json | None = None
) -> list[Official]:
    """Returns those to whom it was mailed. With none, it waits for `status`."""
    readers = _readers(campaign, name)
    template = "to_gm/army_list" if kind == "army list" else "to_gm/message"
    commands = commands_to_grant(name, kind, words)
    content = {"asks": kind, "rows": _quoted(words), "commands": commands}
    _post(campaign, template, name, readers, content | (details or {}))
    _log(campaign, name, kind, words, pending=not readers)
    return readers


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
