"""Find a joiner, count the places, and take a name off the list."""

import json

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters
from adjudicator.core.names import Names
from adjudicator.core.problems import JudgeError
from adjudicator.core.rosters import Roster
from adjudicator.ledger.joiners import Joiner
from adjudicator.mail.addresses import mailbox_of


def roster_of(joiner: Joiner) -> Roster | None:
    return codec.decode(Roster, json.loads(joiner.roster)) if joiner.roster else None


def joiner_at(campaign: Campaign, address: str) -> Joiner | None:
    joiners = campaign.ledger.joiners.all()
    return next((one for one in joiners if mailbox_of(one.address) == mailbox_of(address)), None)


def joiner_named(campaign: Campaign, text: str) -> Joiner:
    """By their realm, their own name or their address."""
    joiners = campaign.ledger.joiners.all()
    named = {name: one for one in joiners for name in (one.address, one.person, one.realm) if name}
    names = Names("anyone who has joined", named)
    if (joiner := names.get(text)) is None:
        raise JudgeError(names.complaint(text))
    return joiner


def places_taken(campaign: Campaign) -> int:
    """Players whom the GM has listed in campaign.yaml have one each."""
    return len(campaign.ledger.joiners.all()) + len(campaign.config.players)


def strike(campaign: Campaign, text: str, reason: str) -> Joiner:
    """Their place is free, and their address cannot take another."""
    joiner, outbox = joiner_named(campaign, text), campaign.ledger.outbox
    with campaign.ledger.transaction():
        campaign.ledger.joiners.strike(joiner.address)
        for letter in *outbox.unsent(), *outbox.given_up():
            if letter.participant == joiner.address:
                outbox.void(letter.id)
        content = {"why": "struck", "reason": reason, "answers": None}
        letters.post(campaign, "joining/no_place", joiner.address, content, to=joiner.address)
    return joiner
