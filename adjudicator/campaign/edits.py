"""Following edits to the set-up files of a campaign that is under way.

Names, addresses, keys, the schedule and the mail account count at once. The
rest is the ruleset's to accept or refuse, and never changes a turn for which
anyone has written.
"""

from collections.abc import Mapping

from adjudicator.campaign import decreeing, dispatches, stand_ins
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.decreeing import Act, recorded_config
from adjudicator.campaign.seats import Seat
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.ledger.decrees import Decree
from adjudicator.ledger.history import FIRST_SETTINGS
from adjudicator.ledger.seats import Holder


def record(campaign: Campaign) -> bool:
    """Record the files if they have changed. True if the game itself is still to follow them.

    Raises BadFiles, having changed nothing, for an edit that is refused.
    """
    history, config = campaign.ledger.history, campaign.config
    last = history.last_settings()
    with campaign.changing():
        if history.settings(last) != config.texts:
            old = recorded_config(campaign, last)
            if old.seed != config.seed:
                fix = "Put it back as it was" if old.seed else "Take the line out"
                message = f'"seed" cannot change once the dice have begun to roll. {fix}.'
                raise BadFiles([Problem(message, file=CAMPAIGN_FILE)])
            history.add_settings(config.texts, campaign.clock())
            changes = _changes_game(campaign)
            _hand_over(campaign, old.seats)
            return changes
        return _changes_game(campaign)


def _hand_over(campaign: Campaign, old: Mapping[str, Seat]) -> None:
    """A seat with a new address or key needs its form again, and a new player takes a bot's."""
    seats, bots = campaign.config.seats, campaign.ledger.seats.held(Holder.BOT)
    moved = [name for name in campaign.players if old.get(name) not in (None, seats[name])]
    for name in moved:
        if name in bots and old[name].addresses[0] not in seats[name].addresses:
            stand_ins.hand_back(campaign, name)
    if moved:
        dispatches.welcome(campaign, moved)


def pending(campaign: Campaign) -> Decree | None:
    """The decree that would bring the game into line with the files as last recorded."""
    last = campaign.ledger.decrees.last(Act.REVISE)
    followed = int(last.words.split()[1]) if last else FIRST_SETTINGS
    latest = campaign.ledger.history.last_settings()
    return Decree(Act.REVISE, f"{followed} {latest}") if followed != latest else None


def _changes_game(campaign: Campaign) -> bool:
    decree, position = pending(campaign), campaign.position
    if decree is None or position.step is None:
        return False
    return bool(decreeing.carry_out(campaign, position.record, position.state, decree)[1])


def follow(campaign: Campaign, *, changes_game: bool) -> list[str]:
    """Follow recorded edits now if that is fair, and say what became of them."""
    decree, position = pending(campaign), campaign.position
    if decree is None or position.step is None:
        return []
    if position.opens_turn and not (changes_game and campaign.documents()):
        return [f"{what}." for what in decreeing.make(campaign, decree)]
    if not changes_game:
        return []
    turn = position.step.turn
    return [f"Turn {turn} is under way, so the edits in state/ take effect from turn {turn + 1}."]
