"""Add, remove and replace players. Changes are written to the list in campaign.yaml."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.play import bot_seats, decrees, setup_edits
from adjudicator.campaign.play.decrees import Act
from adjudicator.campaign.settings.config import parse_config
from adjudicator.campaign.settings.seats import Seat
from adjudicator.core.names import listed, slug
from adjudicator.core.new_campaign import Named
from adjudicator.core.problems import BadFiles, JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.documents import yaml_editor
from adjudicator.ledger.decrees import Decree
from adjudicator.ledger.history import FIRST_STEP
from adjudicator.ledger.seats import Holder


def join(campaign: Campaign, entry: Mapping[str, str]) -> list[str]:
    campaign.open_step()
    return _edit(campaign, lambda text: yaml_editor.append(text, "players", entry))


def listed_player(campaign: Campaign, text: str) -> str:
    """One who plays, or is waiting for the next turn to join."""
    name = campaign.seat_named(text)
    waiting = name in campaign.config.players and name not in campaign.ledger.seats.held(
        Holder.LEFT
    )
    return name if waiting else campaign.player_named(text)


def reseat(
    campaign: Campaign,
    name: str,
    *,
    addresses: tuple[str, ...],
    new_key: bool,
    person: str | None = None,
    details: Mapping[str, str] | None = None,
) -> list[str]:
    """Give a seat other addresses, key or person. Its holder is sent a fresh form.

    `details` of the player's entry, such as the race, change at once, whoever has written.
    """
    if details and campaign.position.record.id != FIRST_STEP:
        raise JudgeError(
            f"Play has begun, so {listed(details)} can no longer change. Leave that out, or use "
            "`seat leave` and then `seat join` under a new name."
        )
    values: dict[str, object] = dict(details or {})
    if addresses:
        values["email"] = addresses if addresses[1:] else addresses[0]
    if person not in (None, campaign.config.seats[name].person):
        values["player"] = person
    if new_key:
        values["key"] = Seat(name, ()).key(secrets.token_bytes(32))
    path = "players", Named(name)
    return _edit(
        campaign, lambda text: yaml_editor.set_value(text, path, values), at_once=bool(details)
    )


def leave(campaign: Campaign, name: str, reason: str) -> list[str]:
    folder = order_files.folder_for(campaign, campaign.open_step())
    with campaign.changing():
        if name in campaign.documents():
            _withdraw_orders(campaign, name)
        done = decrees.make(campaign, Decree(Act.WITHDRAW, name, reason))
        campaign.ledger.seats.hand_to(name, Holder.LEFT)
        for path in list(folder.glob("*")):
            if path.is_file() and slug(path.stem) == slug(name):
                path.unlink()
    return done


def _withdraw_orders(campaign: Campaign, name: str) -> None:
    """The ledger keeps them, under a last submission that puts none in force."""
    campaign.ledger.submissions.add(
        campaign.position.record.id,
        name,
        message=None,
        arrived_at=campaign.clock(),
        typed="",
        document=None,
        unsettled=False,
    )


def give_to_bot(campaign: Campaign, name: str, reason: str) -> None:
    campaign.open_step()
    if name in campaign.ledger.seats.held(Holder.BOT):
        raise JudgeError(f"A bot already holds the seat of {name}.")
    with campaign.changing():
        bot_seats.hand_to_bot(campaign, name, reason=reason)


def take_from_bot(campaign: Campaign, name: str) -> None:
    if name not in campaign.ledger.seats.held(Holder.BOT):
        raise JudgeError(f"No bot holds the seat of {name}.")
    with campaign.changing():
        bot_seats.hand_back(campaign, name)


def _edit(campaign: Campaign, change: Callable[[str], str], *, at_once: bool = False) -> list[str]:
    """The file is written only once the campaign has accepted the edit."""
    texts = dict(campaign.config.texts)
    texts[CAMPAIGN_FILE] = change(texts[CAMPAIGN_FILE])
    try:
        edited = replace(
            campaign, config=parse_config(texts.__getitem__, campaign.beginning.defaults)
        )
        with edited.changing():
            if at_once:
                said = setup_edits.record_and_follow(edited)
            else:
                said = setup_edits.follow(edited, changes_game=setup_edits.record(edited))
            write(campaign.folder.root / CAMPAIGN_FILE, texts[CAMPAIGN_FILE].encode())
    except BadFiles as error:
        faults = " ".join(problem.message for problem in error.problems)
        raise JudgeError(f"Nothing was changed. {faults}") from None
    campaign.config = edited.config
    campaign.reload()
    return said
