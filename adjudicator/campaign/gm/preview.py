"""Preview the result of the open step, with trial dice."""

import json
import secrets

from adjudicator.campaign import codec, order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.play import bot_seats
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.campaign.silence import silent, writers
from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen


@frozen
class Preview:
    turn: int
    title: str
    silent: list[str]
    wrote_in_vain: list[str]
    """Those of the silent who did write."""
    news: list[str]
    private: dict[str, list[str]]
    """What each player alone would be told."""


def preview(campaign: Campaign) -> Preview:
    """It counts the GM's files as they now stand, and mail that has been collected."""
    step, ruleset = campaign.open_step(), campaign.config.ruleset
    with campaign.rehearsal() as trial:
        order_files.record(trial)
        game = Sandbox(ruleset, trial.position.state, trial.documents())
    dice = Dice(secrets.token_bytes(32), "preview")
    for name in set(bot_seats.active_bots(campaign)).intersection(game.awaited):
        game.submit(name, ruleset.bot(game.view(name), dice))
    unheard = silent(campaign, game.state, game.documents)
    events = json.loads(codec.encode_events(game.resolve(dice)))
    private = {
        name: turn_reports.in_words(
            campaign, name, [e for e in events if name in (e["seen_by"] or ())]
        )
        for name in campaign.players
    }
    public = turn_reports.in_words(campaign, "", [e for e in events if e["seen_by"] is None])
    in_vain = writers(campaign, campaign.position.record.id, unheard)
    return Preview(step.turn, step.title, unheard, in_vain, public, private)
