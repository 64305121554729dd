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
from adjudicator.campaign.mailroom import gm_alerts, limits, to_gm
from adjudicator.campaign.mailroom.mailed_lists import MailedList
from adjudicator.campaign.mailroom.read_join import NO_LIST, JoinMail
from adjudicator.campaign.mailroom.senders import owner_of_key, seats_at, stranger
from adjudicator.campaign.play.newcomers import ASKS_TO_JOIN, NO_CODE, dismiss_joins
from adjudicator.campaign.settings.seats import MOST_PLAYERS, Seat
from adjudicator.core.dice import Dice, derive
from adjudicator.core.names import shell_word
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.documents.join_request import JoinRequest
from adjudicator.ledger.inbox import Fate, Handled, Received, digest_of
from adjudicator.ledger.joiners import Joiner
from adjudicator.mail.account import plain_address
from adjudicator.mail.addresses import mailbox_of
from adjudicator.mail.incoming import Incoming

LONGEST_ADDRESS = 100

_STRUCK = f"{ASKS_TO_JOIN}, from an address that you struck off."


def concerns(campaign: Campaign, message: Incoming) -> bool:
    config = campaign.config
    if config.invitation is None or message.sender == config.own_address or message.automatic:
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
    struck = mailbox_of(sender) in map(mailbox_of, campaign.ledger.joiners.struck())
    bar = _STRUCK if struck else _bar(campaign, sender)
    remedy = f"To let them in: adjudicator aside accept {received.id}"
    if not mail.has_code:
        if config.inviting and not (bar or campaign.ledger.outbox.recent(sender, 1)):
            _report_wrong_code(mail, remedy)
        bar = NO_CODE if config.inviting else stranger(campaign, sender).reason
    if bar:
        return Handled(Fate.SET_ASIDE, sender, bar)
    if not config.inviting:
        remedy = f"To let them in: {_seat_command(mail)}"
        return _turn_away(mail, "late", f"The campaign has begun. {remedy}")
    if places_taken(campaign) >= (places := config.invitation.places):
        return _turn_away(mail, "full", f"All {places} places are taken. {remedy}")
    if not mail.answers.spend(limits.joins(places)):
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
        return f"{ASKS_TO_JOIN}, from an address that the judge cannot write to."
    for name in config.players if config.inviting else ():
        if mailbox_of(sender) in map(mailbox_of, config.seats[name].addresses):
            return f"It comes from {name}, who is listed in campaign.yaml and need not join."
    return None


def _admit(mail: JoinMail) -> Handled:
    """The key follows from the mail, so one that is read again after `restore` gives the same."""
    secret = derive(mail.campaign.secret, f"join/{digest_of(mail.received.raw)}")
    newcomer = Joiner(mail.message.sender, Seat("", ()).key(secret))
    joiner, problems = _choose(mail, newcomer)
    if mail.request.person is None:
        joiner = choices.with_name_from_header(mail.pending, joiner, mail.message.sender_name)
    mail.campaign.ledger.joiners.put(joiner)
    dismiss_joins(mail.campaign, [joiner.address])
    gm_alerts.take_back(mail.campaign, gm_alerts.WRONG_CODE, mailbox_of(joiner.address))
    _send_receipt(mail, joiner, "joined", problems, mail.army_list, _ask_the_gm(mail, joiner))
    return _read(mail, joiner, "They have joined.", problems)


def _choose(mail: JoinMail, joiner: Joiner) -> tuple[Joiner, list[str]]:
    sent = mail.army_list
    after, problems = choices.choose(
        mail.pending, joiner, mail.request, sent.without_key(joiner.key)
    )
    if sent.problem and mail.pending.initializer.importer:
        after = choices.with_unreadable_list(after, sent.problem)
    return after, problems


def _ask_the_gm(mail: JoinMail, joiner: Joiner) -> bool:
    """True if the mail has a question, and it has been passed on."""
    return bool(mail.questions) and to_gm.pass_on_question(mail.answers, joiner, mail.questions)


def _report_wrong_code(mail: JoinMail, remedy: str) -> None:
    """Once for an address, and a few times a day in all, since it may be anyone's mail."""
    campaign, address, topic = mail.campaign, mail.message.sender, gm_alerts.WRONG_CODE
    known = mailbox_of(address) in campaign.ledger.gm_alerts.standing(topic.title)
    if not known and mail.answers.spend(limits.WRONG_CODES):
        news = f"A mail from {address} does not have the invitation's code. {remedy}"
        gm_alerts.tell_once(campaign, topic, {mailbox_of(address): news}, complete=False)


def _change(mail: JoinMail, joiner: Joiner) -> Handled:
    joiners, sent = mail.campaign.ledger.joiners, mail.army_list
    if mail.request.leaves:
        joiners.remove(joiner.address)
        mail.answers.send("joining/no_place", {"why": "left"})
        return Handled(Fate.READ, joiner.name, "They have given up their place.")
    after, problems = _choose(mail, joiner)
    joiners.put(after)
    news, asked = "unchanged" if after == joiner else "changed", _ask_the_gm(mail, after)
    idle = after == joiner and sent == NO_LIST and not (problems or asked)
    if not idle or mail.answers.spend(limits.IDLE_RECEIPTS):
        _send_receipt(mail, after, news, problems, sent, asked)
    return _read(mail, after, f"Their entry is {news}.", problems)


def _without_key(mail: JoinMail, joiner: Joiner) -> Handled:
    """If it asks for a change, it is kept for the GM, who can accept it."""
    if mail.answers.spend(limits.WARNINGS):
        _send_receipt(mail, joiner, "no key", [], NO_LIST, asked=False)
    now = vars(JoinRequest(joiner.person, joiner.realm, joiner.army))
    same = all(asked in (None, now[field]) for field, asked in vars(mail.request).items())
    if same and mail.army_list == NO_LIST:
        return Handled(Fate.READ, joiner.name, "They had joined already.")
    reason = f"It comes from the address of {joiner.name}, without their key."
    return Handled(Fate.SET_ASIDE, joiner.address, reason)


def _seat_command(mail: JoinMail) -> str:
    """The GM may paste it, so it has only choices that would stand. The rest are dealt."""
    joiner, _ = choices.choose(mail.pending, Joiner(mail.message.sender, ""), mail.request, None)
    joiner = choices.with_name_from_header(mail.pending, joiner, mail.message.sender_name)
    joiner = mail.pending.late_entry(joiner, Dice(joiner.address.encode()))
    words = ["adjudicator", "seat", "join", joiner.realm, joiner.address]
    if joiner.army:
        words += [f"{key}={joiner.army}" for key in mail.campaign.config.game.army_keys[:1]]
    if joiner.person:
        words.append(f"player={joiner.person}")
    return " ".join(w if re.fullmatch(r"[\w@.=+-]+", w) else shell_word(w) for w in words)


def _turn_away(mail: JoinMail, why: str, news: str) -> Handled:
    """The sender is told, and the GM. Past the limits, only `status` shows it."""
    address, answers = mail.message.sender, mail.answers
    own = replace(answers, name=mailbox_of(address))
    if own.spend(limits.OWN_REFUSALS) and answers.spend(limits.REFUSED_JOINS):
        answers.send("joining/no_place", {"why": why})
        causes = {f"{why} {mailbox_of(address)}": f"{address} asks to join. {news}"}
        gm_alerts.tell_once(mail.campaign, gm_alerts.NO_PLACE, causes, complete=False)
    return Handled(Fate.SET_ASIDE, address, f"{ASKS_TO_JOIN}. {news}")


def _send_receipt(
    mail: JoinMail, joiner: Joiner, news: str, problems: list[str], sent: MailedList, asked: bool
) -> None:
    word, armies = army_choices(mail.campaign.config)
    importer = mail.pending.initializer.importer
    entry = {"name": joiner.person, "realm": joiner.realm, word: joiner.army, "key": joiner.key}
    content = {
        "news": news,
        "problems": problems,
        "person": joiner.person,
        "realm": joiner.realm,
        "army": joiner.army,
        "army_word": word,
        "armies": armies,
        "asked_the_gm": asked,
        "takes_lists": importer is not None,
        "most_points": importer and importer.starting_points(mail.pending.setup),
        "kept_list": roster.summary() if (roster := roster_of(joiner)) else None,
        "sent_list": None if sent == NO_LIST else sent.shown(),
        "entry": "\n".join(f"{label}: {value}".rstrip() for label, value in entry.items()),
    }
    mail.answers.send("joining/receipt", content)


def _read(mail: JoinMail, joiner: Joiner, done: str, problems: list[str]) -> Handled:
    again = " The receipt asks for some of it again." if problems or mail.army_list.problem else ""
    return Handled(Fate.READ, joiner.name, done + again)
