"""Mail from those who would join: before `begin` all mail, and afterwards a stranger's.

Anyone can forge a sender, so a key goes only to the address that first joined, only that key
changes a place, and every answer counts against a limit.
"""

import re
from dataclasses import replace

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.joining import choices
from adjudicator.campaign.joining.invitation import army_choices
from adjudicator.campaign.joining.joiners import joiner_at, places_taken, roster_of
from adjudicator.campaign.mailroom import gm_alerts, limits
from adjudicator.campaign.mailroom.mailed_lists import MailedList
from adjudicator.campaign.mailroom.read_join import NO_LIST, JoinMail
from adjudicator.campaign.mailroom.senders import owner_of_key, seats_at, stranger
from adjudicator.campaign.outgoing.letters import NO_ACCOUNT
from adjudicator.campaign.settings.seats import MOST_PLAYERS, Seat
from adjudicator.core.dice import derive
from adjudicator.core.names import shell_word
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.documents.join_request import JoinRequest
from adjudicator.ledger.inbox import Fate, Handled, Received, digest_of
from adjudicator.ledger.joiners import Joiner
from adjudicator.mail.account import plain_address
from adjudicator.mail.addresses import mailbox_of
from adjudicator.mail.incoming import Incoming

LONGEST_ADDRESS = 100

_NO_CODE = "It does not have the invitation's code."
_EVERY_STRANGER = ""
"""In place of a name, for a limit that strangers share."""


def concerns(campaign: Campaign, message: Incoming) -> bool:
    config = campaign.config
    own = message.sender == (config.mail.address if config.mail else NO_ACCOUNT)
    if config.invitation is None or own or message.automatic:
        return False
    return config.inviting or not seats_at(campaign, message.sender)


def handle_join(campaign: Campaign, received: Received, message: Incoming) -> Handled:
    config, sender = campaign.config, message.sender
    assert config.invitation
    if config.inviting and (joiner := joiner_at(campaign, sender)):
        mail = JoinMail(campaign, received, replace(message, sender=joiner.address))
        owner, _ = owner_of_key({joiner.address: joiner.key}, mail.bodies)
        return _change(mail, joiner) if owner else _without_key(mail, joiner)
    mail = JoinMail(campaign, received, message)
    if not mail.has_code:
        bar: str | None = _NO_CODE if config.inviting else stranger(campaign, sender).reason
    elif mailbox_of(sender) in map(mailbox_of, campaign.ledger.joiners.struck()):
        bar = "It asks to join, from an address that you struck off."
    else:
        bar = _bar(campaign, sender)
    if bar:
        return Handled(Fate.SET_ASIDE, sender, bar)
    if not config.inviting:
        remedy = f"To let them in: {_seat_command(mail)}"
        return _turn_away(mail, "late", f"The campaign has begun. {remedy}")
    remedy = f"To let them in: adjudicator aside accept {received.id}"
    if places_taken(campaign) >= (places := config.invitation.places):
        return _turn_away(mail, "full", f"All {places} places are taken. {remedy}")
    if not replace(mail.answers, name=_EVERY_STRANGER).spend(limits.joins(places)):
        return _turn_away(mail, "busy", f"Too many have joined and left today. {remedy}")
    return _admit(mail)


def accept_join(campaign: Campaign, received: Received, message: Incoming) -> Handled:
    """At the GM's word: as if it had the code and the key, and there were a place."""
    if joiner := joiner_at(campaign, message.sender):
        message = replace(message, sender=joiner.address)
        return _change(JoinMail(campaign, received, message), joiner)
    if bar := _bar(campaign, message.sender):
        raise JudgeError(f"Message {received.id} cannot be accepted. {bar}")
    if places_taken(campaign) >= MOST_PLAYERS:
        raise JudgeError(f"A campaign has at most {MOST_PLAYERS} players.")
    return _admit(JoinMail(campaign, received, message))


def _bar(campaign: Campaign, sender: str) -> str | None:
    """Why this address can have no place of its own."""
    config = campaign.config
    try:
        usable = plain_address(sender) == sender and len(sender) <= LONGEST_ADDRESS
    except Refusal:
        usable = False
    if not usable or (config.mail and mailbox_of(sender) == mailbox_of(config.mail.address)):
        return "It asks to join, from an address that the judge cannot write to."
    for name in config.players if config.inviting else ():
        if mailbox_of(sender) in map(mailbox_of, config.seats[name].addresses):
            return f"It comes from {name}, who is listed in campaign.yaml and need not join."
    return None


def _admit(mail: JoinMail) -> Handled:
    """The key follows from the mail, so one that is read again after `restore` gives the same."""
    secret = derive(mail.campaign.secret, f"join/{digest_of(mail.received.raw)}")
    newcomer = Joiner(mail.message.sender, Seat("", ()).key(secret))
    joiner, problems = choices.choose(mail.plans, newcomer, mail.request, mail.army_list.roster)
    if mail.request.person is None:
        joiner = choices.with_name_from_header(mail.plans, joiner, mail.message.sender_name)
    mail.campaign.ledger.joiners.put(joiner)
    _dismiss_wrong_codes(mail.campaign, joiner.address)
    _send_receipt(mail, joiner, "joined", problems, mail.army_list)
    return _read(mail, joiner, "They have joined.", problems)


def _dismiss_wrong_codes(campaign: Campaign, address: str) -> None:
    """Their second try has worked, so the first no longer needs the GM."""
    for aside in campaign.ledger.inbox.set_aside():
        if aside.reason == _NO_CODE and mailbox_of(aside.sender) == mailbox_of(address):
            campaign.ledger.inbox.dismiss(aside)


def _change(mail: JoinMail, joiner: Joiner) -> Handled:
    joiners, sent = mail.campaign.ledger.joiners, mail.army_list
    if mail.request.leaves:
        joiners.remove(joiner.address)
        mail.answers.send("joining/no_place", {"why": "left"})
        return Handled(Fate.READ, joiner.name, "They have given up their place.")
    after, problems = choices.choose(mail.plans, joiner, mail.request, sent.without_key(joiner.key))
    joiners.put(after)
    news = "unchanged" if after == joiner else "changed"
    if after != joiner or problems or sent != NO_LIST or mail.answers.spend(limits.IDLE_RECEIPTS):
        _send_receipt(mail, after, news, problems, sent)
    return _read(mail, after, f"Their entry is {news}.", problems)


def _without_key(mail: JoinMail, joiner: Joiner) -> Handled:
    """If it asks for a change, it is kept for the GM, who can accept it."""
    if mail.answers.spend(limits.WARNINGS):
        _send_receipt(mail, joiner, "no key", [], NO_LIST)
    now = vars(JoinRequest(joiner.person, joiner.realm, joiner.army))
    same = all(asked in (None, now[field]) for field, asked in vars(mail.request).items())
    if same and mail.army_list == NO_LIST:
        return Handled(Fate.READ, joiner.name, "They had joined already.")
    reason = f"It comes from the address of {joiner.name}, without their key."
    return Handled(Fate.SET_ASIDE, joiner.address, reason)


def _seat_command(mail: JoinMail) -> str:
    """Only choices that would stand are put in a command that the GM may paste."""
    joiner, _ = choices.choose(mail.plans, Joiner(mail.message.sender, ""), mail.request, None)
    words = ["adjudicator", "seat", "join", joiner.realm or "REALM", joiner.address]
    for key in mail.campaign.config.game.army_keys[:1]:
        words.append(f"{key}={joiner.army or key.upper()}")
    if joiner.person:
        words.append(f"player={joiner.person}")
    return " ".join(w if re.fullmatch(r"[\w@.=+-]+", w) else shell_word(w) for w in words)


def _turn_away(mail: JoinMail, why: str, news: str) -> Handled:
    """The sender is told, and the GM. Past the limits, only `status` shows it."""
    address, answers = mail.message.sender, mail.answers
    own, shared = (replace(answers, name=name) for name in (mailbox_of(address), _EVERY_STRANGER))
    if own.spend(limits.OWN_REFUSALS) and shared.spend(limits.REFUSED_JOINS):
        answers.send("joining/no_place", {"why": why})
        causes = {f"{why} {mailbox_of(address)}": f"{address} asks to join. {news}"}
        gm_alerts.tell_once(mail.campaign, gm_alerts.NO_PLACE, causes, complete=False)
    return Handled(Fate.SET_ASIDE, address, f"It asks to join. {news}")


def _send_receipt(
    mail: JoinMail, joiner: Joiner, news: str, problems: list[str], sent: MailedList
) -> None:
    word, armies = army_choices(mail.campaign.config)
    entry = {"name": joiner.person, "realm": joiner.realm, word: joiner.army, "key": joiner.key}
    content = {
        "news": news,
        "problems": problems,
        "person": joiner.person,
        "realm": joiner.realm,
        "army": joiner.army,
        "army_word": word,
        "armies": armies,
        "takes_lists": mail.plans.initializer.importer is not None,
        "kept_list": roster.summary() if (roster := roster_of(joiner)) else None,
        "sent_list": None if sent == NO_LIST else sent.shown(),
        "entry": "\n".join(f"{label}: {value}".rstrip() for label, value in entry.items()),
    }
    mail.answers.send("joining/receipt", content)


def _read(mail: JoinMail, joiner: Joiner, done: str, problems: list[str]) -> Handled:
    again = " The receipt asks for some of it again." if problems or mail.army_list.problem else ""
    return Handled(Fate.READ, joiner.name, done + again)
