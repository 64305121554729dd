"""Campaigns of banners that bots have played for some seasons, ready to be measured."""

import shutil
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from unittest import mock

import yaml

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import Folder, write
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.play.resolve import resolve
from adjudicator.campaign.run.adjudicate import adjudicate
from adjudicator.campaign.run.open_campaign import acting, looking
from adjudicator.campaign.setup.new_campaign import InitOptions, create_campaign
from adjudicator.core.dice import Dice
from adjudicator.core.names import slug
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.documents.forms import as_text

SEED = "bench"
# One run plays the whole of a season, and neither time nor a large realm ends the campaign.
RULES = {"battles": "paper", "years": 100, "victory share": 100}

now = partial(datetime.now, UTC)


@dataclass(frozen=True)
class Position:
    """A folder in which everyone's orders for the season lie unread under orders/."""

    folder: Path
    season: int
    realms: int
    territories: int
    banners: int

    def __str__(self) -> str:
        return (
            f"season {self.season}, {self.realms} realms, {self.territories} territories, "
            f"{self.banners} banners and garrisons"
        )


def edit_settings(root: Path, **changes: object) -> None:
    settings = yaml.safe_load((root / CAMPAIGN_FILE).read_bytes()) | changes
    (root / CAMPAIGN_FILE).write_text(yaml.safe_dump(settings), "utf-8")


def played(root: Path, players: int, seasons: list[int], **rules: int) -> list[Position]:
    """A new campaign, as it stands at each of these seasons."""
    create_campaign(root, InitOptions("banners", players, SEED, gm="gm@example.org"), now())
    edit_settings(root, seed=SEED, rules=RULES | rules)
    return [_play_until(root, season) for season in seasons]


def _play_until(root: Path, season: int) -> Position:
    """Play on, and set aside a copy.

    To save minutes, only the last season's letters are written. The ledger is then given them
    again for each of the others, since its size is part of the cost of a run.
    """
    with mock.patch.object(turn_reports, "welcome"), acting(Folder(root), now) as campaign:
        first = campaign.open_step().turn
        unreported = season - 1 - first
        with mock.patch.object(turn_reports, "reports", return_value=campaign.folder.reports):
            for _ in range(unreported):
                _write_orders(campaign)
                order_files.record(campaign)
                resolve(campaign, campaign.open_step())
        _write_orders(campaign)
        adjudicate(campaign, force=True)
        _repeat_reports(campaign, unreported + (first == 1))  # One stands for the welcome.
        _write_orders(campaign)
        state = campaign.position.state
    copy = shutil.copytree(root, root.with_name(f"{root.name}-{season}"))
    return Position(copy, season, len(state.living), len(state.territories), len([*state.hosts()]))


def _repeat_reports(campaign: Campaign, times: int) -> None:
    outbox = campaign.ledger.outbox
    with campaign.ledger.transaction():
        for name in campaign.players * times:
            letter, id_ = outbox.last(name, ["report"]), outbox.next_id()
            raw = outbox.raw(letter.id)
            outbox.add(letter.step, "copy", name, letter.recipient, raw, now(), f"<{id_}@bench>")
            outbox.mark_sent(id_, now())


def _write_orders(campaign: Campaign) -> None:
    step = campaign.open_step()
    for name in step.participants:
        dice = Dice.for_step(name.encode(), step.turn, step.name)
        orders = as_text(campaign.config.ruleset.bot(campaign.view(name, {}), dice)) or "no orders"
        write(order_files.folder_for(campaign, step) / f"{slug(name)}.yaml", orders.encode())


def resolving(position: Position) -> tuple[float, int]:
    """The CPU seconds that the rules take over the seasons so far, and their orders."""
    seconds, count = 0.0, 0
    with looking(Folder(position.folder), now) as campaign:
        ruleset, setup = campaign.config.ruleset, campaign.config.setup
        state, _ = ruleset.start(setup, campaign.dice(None))
        for record in list(campaign.ledger.history.all())[:-1]:
            documents, dice = campaign.documents(record.id), campaign.dice(record)
            count += sum(len(document.orders) for document in documents.values())
            began = time.process_time()
            state, _ = ruleset.resolve(state, documents, dice)
            seconds += time.process_time() - began
    return seconds, count
