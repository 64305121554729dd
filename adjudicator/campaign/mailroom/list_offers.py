"""A list mailed in mid-campaign goes to the GM, who may take its new units or the whole army."""

from adjudicator.campaign import codec
from adjudicator.campaign.mailroom import to_gm
from adjudicator.campaign.mailroom.mailed_lists import MailedList
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.core.problems import Refusal
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import Json


def take(answers: Answers, mailed: MailedList, *, trial: bool) -> Json:
    """Returns what the receipt says of it. A trial offers nothing."""
    roster = mailed.without_key(answers.campaign.key(answers.name))
    try:
        outcome = _offer(answers, roster, trial) if roster else {}
    except Refusal as refusal:
        outcome = {"refused": refusal.reason}
    return {"offered": [], "left_out": [], "refused": None} | mailed.shown() | outcome


def _offer(answers: Answers, roster: Roster, trial: bool) -> Json:
    campaign, name = answers.campaign, answers.name
    importer = campaign.config.ruleset.initializer().importer
    if importer is None:
        raise Refusal("This campaign keeps no army lists. Just bring yours to the table.")
    if name not in campaign.players or campaign.position.step is None:
        raise Refusal("You have no army in play to add it to.")
    offered = importer.offer(roster, name, campaign.position.state)
    last = campaign.ledger.list_offers.latest().get(name)
    if not (trial or (last and last.roster == codec.encode(roster))):
        to_gm.offer_list(answers, roster, offered)
    units = [note.strip() for note in offered.notes]
    return {"offered": units, "left_out": offered.left_out, "trial": trial}
