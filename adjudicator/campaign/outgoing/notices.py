"""Short letters about the running of the campaign. templates/notice.j2 words each."""

from collections.abc import Iterable, Sequence

from adjudicator.campaign import step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters
from adjudicator.core.setup import GM
from adjudicator.ledger.seats import Holder


def announce(
    campaign: Campaign,
    notice: str,
    *,
    to: Iterable[str] | None = None,
    with_form: bool = False,
    **details: object,
) -> None:
    """By default to every player, and to anyone else whom the open step waits on.

    No form goes out while only the GM may amend the step.
    """
    with_form = with_form and not step_readiness.under_correction(campaign)
    documents = campaign.documents() if with_form else {}
    for name in sorted(_everyone(campaign) if to is None else to):
        standing = letters.standing(campaign, name, documents) if with_form else {"form": None}
        letters.post(campaign, "notice", name, {"notice": notice, **details, **standing})


def pass_on(campaign: Campaign, paragraphs: Sequence[str] = ()) -> list[str]:
    """Send the GM's own words, or else the house rules. Returns who they go to."""
    left = campaign.ledger.seats.held(Holder.LEFT)
    officials = (seat.name for seat in campaign.config.seats.values() if not seat.playing)
    readers = sorted({*_everyone(campaign), *officials} - {GM, *left})
    for name in readers:
        letters.post(campaign, "announcement", name, {"words": paragraphs})
    return readers


def _everyone(campaign: Campaign) -> set[str]:
    step = campaign.position.step
    return {*campaign.players, *(step.participants if step else ())}


def gm_plays_with_secrets(campaign: Campaign) -> bool:
    """Whether the GM plays, in a campaign that still has secrets."""
    under_way = not campaign.provisional and campaign.position.step is not None
    return under_way and campaign.config.gm_plays is not None


def announce_secrets_seen(campaign: Campaign, command: str) -> None:
    player = campaign.config.gm_plays
    with campaign.ledger.transaction():
        others = [name for name in campaign.players if name != player]
        announce(campaign, "secrets_seen", to=others, player=player, command=command)
