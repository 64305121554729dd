"""`begin`: close the list of joiners, and write the files from which the campaign starts."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.joining.choices import still_standing, unresolved
from adjudicator.campaign.joining.joiners import joiner_named, places_taken, roster_of
from adjudicator.campaign.joining.pending_setup import PendingSetup
from adjudicator.campaign.play.newcomers import dismiss_joins
from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.dice import Dice, derive
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import BadFiles, JudgeError, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE, Json
from adjudicator.documents import yaml_editor


@frozen
class StartingPlayer:
    """A joiner as they would start."""

    realm: str
    player: str
    email: str
    army: str
    dealt: list[str]
    """Which of "realm" and "army" the judge chose."""
    army_list: Json | None
    warnings: list[str]


@frozen
class Opening:
    players: list[StartingPlayer]
    texts: dict[str, str]
    """The files to write."""


def plan(campaign: Campaign, without_lists: Sequence[str]) -> Opening:
    """It changes nothing. Raises unless a campaign can start from the files that it gives."""
    pending, invitation = PendingSetup(campaign), campaign.config.invitation
    assert invitation
    if (count := places_taken(campaign)) < 2:
        raise JudgeError(
            f"A campaign needs 2 players, and {'only one' if count else 'nobody'} has joined. "
            "`adjudicator status` shows the invitation."
        )
    refused = [joiner_named(campaign, name) for name in without_lists]
    joiners = campaign.ledger.joiners.all()
    checked = [
        still_standing(pending, replace(joiner, roster="") if joiner in refused else joiner)
        for joiner in joiners
    ]
    seed = invitation.map_seed
    dice = Dice(derive(campaign.secret, "map") if seed is None else seed.encode())
    drawn = pending.draw_up([joiner for joiner, _ in checked], dice)
    closed = yaml_editor.set_value(drawn.texts[CAMPAIGN_FILE], ("invitation", "begun"), True)
    texts = drawn.texts | {CAMPAIGN_FILE: closed}
    try:
        config = parse_config(texts.__getitem__)
        config.ruleset.start(config.setup, dice)
    except BadFiles as error:
        faults = (Problem(f"With these players: {p.message}", file=p.file) for p in error.problems)
        raise BadFiles(faults) from None
    players = [
        StartingPlayer(
            joiner.realm,
            joiner.person,
            joiner.address,
            joiner.army,
            [key for key in ("realm", "army") if getattr(joiner, key) != getattr(before, key)],
            roster.summary() if (roster := roster_of(joiner)) else None,
            [*unresolved(stored), *warnings, *pending.repriced(joiner)],
        )
        for joiner, stored, (before, warnings) in zip(drawn.joiners, joiners, checked, strict=True)
    ]
    return Opening(players, {f: text for f, text in texts.items() if f not in pending.own_files})


def write_files(campaign: Campaign, opening: Opening) -> None:
    """campaign.yaml is written last. Once it is, the next run that acts starts the campaign."""
    folder = campaign.folder
    drawn = [file for file in opening.texts if file != CAMPAIGN_FILE]
    write(folder.drawing, "\n".join(drawn).encode())
    for file in *drawn, CAMPAIGN_FILE:
        write(folder.root / file, opening.texts[file].encode())
    folder.drawing.unlink()
    with campaign.ledger.transaction():
        dismiss_joins(campaign, [player.email for player in opening.players])
