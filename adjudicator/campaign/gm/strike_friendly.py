"""`rule "strike friendly ..."`: take a friendly off the record, and any prize back."""

import re

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import friendlies
from adjudicator.campaign.play import decrees
from adjudicator.campaign.play.friendly_prizes import STRIKE, Payment, paid
from adjudicator.core.names import Names
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.decrees import Decree
from adjudicator.ledger.friendlies import Reported, Status

EXAMPLES = ("strike friendly PLAYER", "strike friendly PLAYER in turn 3")

_RULING = re.compile(
    r"strike:? (?:out )?(?:the )?(?:friendly:? (?:of )?(.+?)|(.+?)(?:'s)? friendly)"
    r"(?:,? (?:in |of )?turn ([0-9]{1,6}))?",
    re.I,
)


def strike(campaign: Campaign, ruling: str, reason: str) -> list[str]:
    """With no turn named, it is the player's latest. Returns what was done, in words."""
    row = _named(campaign, ruling)
    first, second = (-paid(campaign, row.id)[player] for player in row.game.players)
    words = codec.encode(Payment(row.id, row.turn, row.game, (first, second)))
    with campaign.changing():
        friendlies.settle(campaign, row, Status.STRUCK, "The GM has struck it out.")
        return decrees.make(campaign, Decree(STRIKE, words, reason))


def _named(campaign: Campaign, ruling: str) -> Reported:
    if not (found := _RULING.fullmatch(ruling)):
        raise JudgeError(f'Nothing was changed. Write it like "{EXAMPLES[0]}".')
    # A rollback undoes the taking back of a prize, so a friendly may need to be struck again.
    rows = [
        row
        for row in campaign.ledger.friendlies.up_to(campaign.open_step().turn)
        if row.status in (Status.REPORTED, Status.CONFIRMED) or paid(campaign, row.id)
        if not found[3] or row.turn == int(found[3])
    ]
    when = f" in turn {found[3]}" if found[3] else ""
    names = Names(
        f"a player with a friendly{when}",
        {name: row for row in rows for name in (*row.game.players, str(row.game))},
    )
    if (row := names.get(found[1] or found[2])) is None:
        raise JudgeError(f"Nothing was changed. {names.complaint(found[1] or found[2])}")
    return row
