"""Record and apply edits to the set-up files of a campaign that is under way.

Names, addresses, keys, house rules, the schedule and the mail account count at once.
The rest is the ruleset's to accept or refuse, and never changes a turn for which
anyone has written. An edit that is accepted, and that play then makes impossible, is
shelved: it holds nothing up.
"""

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import resend_letter
from adjudicator.campaign.outgoing.notices import announce, pass_on
from adjudicator.campaign.play import bot_seats, decrees
from adjudicator.campaign.play.decrees import Act, recorded_config
from adjudicator.campaign.play.newcomers import dismiss_joins, make_time_for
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
    history = campaign.ledger.history
    if history.settings(history.last_settings()) != campaign.config.texts:
        with campaign.changing():
            _take_effect(campaign, _store(campaign))
    return _trial(campaign)[0]


def record_and_follow(campaign: Campaign) -> list[str]:
    """Change the game first, whoever has written, so that a seat's new holder is told of that."""
    with campaign.changing():
        old = _store(campaign)
        if problems := shelved(campaign):
            raise BadFiles(problems)
        said = follow(campaign, changes_game=False)
        _take_effect(campaign, old)
    return said


def _store(campaign: Campaign) -> Config:
    """Returns the settings that these replace. An earlier edit's problems are not this one's."""
    history = campaign.ledger.history
    old = recorded_config(campaign, history.last_settings())
    known = {problem.message for problem in _trial(campaign, accepted=False)[1]}
    history.add_settings(campaign.config.texts, campaign.clock())
    problems = [p for p in _trial(campaign, accepted=False)[1] if p.message not in known]
    if not problems and (fault := _fault(campaign, old)):
        problems = [Problem(fault, file=CAMPAIGN_FILE)]
    if problems:
        raise BadFiles(problems)
    return old


def _take_effect(campaign: Campaign, old: Config) -> None:
    """The edits that count at once."""
    if old.house_rules != campaign.config.house_rules:
        pass_on(campaign)
    for name, seat in campaign.config.seats.items():
        if seat.playing and old.seats.get(name) != seat:
            dismiss_joins(campaign, seat.addresses)
        if old.seats.get(name, seat) != seat:
            _hand_over(campaign, old.seats[name], seat)


def _fault(campaign: Campaign, old: Config) -> str | None:
    """What is wrong with an edit in any ruleset."""
    if old.seed != campaign.config.seed and not campaign.config.inviting:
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
    from adjudicator.campaign.outgoing import turn_reports

    name, step = new.name, campaign.position.step
    resend_letter.redirect(campaign, name)
    if name not in {*campaign.players, *(step.participants if step else ())}:
        return
    moved = old.addresses[0] != new.addresses[0]
    rekeyed = old.key(campaign.secret) != campaign.key(name)
    if moved and new.playing:
        gone = old.addresses[0] not in new.addresses
        if gone and name in campaign.ledger.seats.held(Holder.BOT):
            bot_seats.hand_back(campaign, name)
        if gone and (rekeyed or old.person != new.person):
            campaign.ledger.submissions.note_newcomer(campaign.position.record.id, name)
            make_time_for(campaign, [name])
        turn_reports.welcome(campaign, [name])
    elif moved or rekeyed:
        announce(campaign, "new_key", to=[name], with_form=True, key=campaign.key(name))


def pending(campaign: Campaign) -> Decree | None:
    """The decree that would bring the game into line with the files as last recorded."""
    last = campaign.ledger.decrees.last(Act.REVISE)
    followed = int(last.words.split()[1]) if last else FIRST_SETTINGS
    latest = campaign.ledger.history.last_settings()
    return Decree(Act.REVISE, f"{followed} {latest}") if followed != latest else None


def _trial(campaign: Campaign, *, accepted: bool = True) -> tuple[bool, list[Problem]]:
    """Whether the pending edits would change the game now, and what the ruleset objects to."""
    decree, position = pending(campaign), campaign.position
    if decree is None or position.step is None:
        return False, []
    try:
        _, events = decrees.carry_out(
            campaign, position.record, position.state, decree, accepted=accepted
        )
    except BadFiles as error:
        return False, error.problems
    return bool(events), []


def shelved(campaign: Campaign) -> list[Problem]:
    """Why edits that were accepted can no longer take effect."""
    return _trial(campaign)[1]


def follow(campaign: Campaign, *, changes_game: bool) -> list[str]:
    """Follow recorded edits now if that is fair, and say what became of them."""
    decree, position = pending(campaign), campaign.position
    if decree is None or position.step is None or (not changes_game and shelved(campaign)):
        return []
    if position.opens_turn and not (changes_game and campaign.documents()):
        return [f"{what}." for what in decrees.make(campaign, decree)]
    if not changes_game:
        return []
    turn = position.step.turn
    return [f"Turn {turn} is under way, so the edits in state/ take effect from turn {turn + 1}."]
