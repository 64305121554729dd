"""Record and apply edits to the set-up files of a campaign that is under way.

Names, addresses, keys, the schedule and the mail account count at once. The
rest is the ruleset's to accept or refuse, and never changes a turn for which
anyone has written.
"""

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import resend_letter, turn_reports
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.play import bot_seats, decrees
from adjudicator.campaign.play.decrees import Act, recorded_config
from adjudicator.campaign.settings.config import Config
from adjudicator.campaign.settings.seats import Seat
from adjudicator.core.names import listed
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
    if history.settings(last) == config.texts:
        return _changes_game(campaign)
    old = recorded_config(campaign, last)
    with campaign.changing():
        history.add_settings(config.texts, campaign.clock())
        changes = _changes_game(campaign)
        if fault := _fault(campaign, old):
            raise BadFiles([Problem(fault, file=CAMPAIGN_FILE)])
        for name, seat in config.seats.items():
            if old.seats.get(name, seat) != seat:
                _hand_over(campaign, old.seats[name], seat)
    return changes


def _fault(campaign: Campaign, old: Config) -> str | None:
    """What is wrong with an edit in any ruleset."""
    if old.seed != campaign.config.seed:
        fix = "Put it back as it was" if old.seed else "Take the line out"
        return f'"seed" cannot change once the dice have begun to roll. {fix}.'
    left = campaign.ledger.seats.held(Holder.LEFT)
    joined = {*left, *(row.player for row in campaign.standings())}
    if struck := sorted(joined.intersection(old.players).difference(campaign.config.players)):
        return (
            f"Put back {listed(struck)}, whom a rollback could bring into play again. "
            "The judge does not write to a player after `seat leave`."
        )
    return None


def _hand_over(campaign: Campaign, old: Seat, new: Seat) -> None:
    """A seat with a new address or key needs its form again, and a new player takes a bot's."""
    name, step = new.name, campaign.position.step
    resend_letter.redirect(campaign, name)
    if name not in {*campaign.players, *(step.participants if step else ())}:
        return
    moved = old.addresses[0] != new.addresses[0]
    if moved and new.playing:
        if old.addresses[0] not in new.addresses and name in campaign.ledger.seats.held(Holder.BOT):
            bot_seats.hand_back(campaign, name)
        turn_reports.welcome(campaign, [name])
    elif moved or old.key(campaign.secret) != campaign.key(name):
        announce(campaign, "new_key", to=[name], with_form=True, key=campaign.key(name))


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
    return bool(decrees.carry_out(campaign, position.record, position.state, decree)[1])


def follow(campaign: Campaign, *, changes_game: bool) -> list[str]:
    """Follow recorded edits now if that is fair, and say what became of them."""
    decree, position = pending(campaign), campaign.position
    if decree is None or position.step is None:
        return []
    if position.opens_turn and not (changes_game and campaign.documents()):
        return [f"{what}." for what in decrees.make(campaign, decree)]
    if not changes_game:
        return []
    turn = position.step.turn
    return [f"Turn {turn} is under way, so the edits in state/ take effect from turn {turn + 1}."]
