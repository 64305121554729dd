"""Create the folder of a new campaign."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from adjudicator.campaign.folder import Folder, write
from adjudicator.campaign.joining.invitation import invitation_text
from adjudicator.campaign.ruleset_loader import load_ruleset
from adjudicator.campaign.settings.config import parse_config
from adjudicator.campaign.settings.seats import MOST_PLAYERS, Seat, player_entry
from adjudicator.campaign.setup.mail_providers import Mailbox
from adjudicator.campaign.setup.player_list import Player
from adjudicator.campaign.setup.starter_files import GITIGNORE, campaign_file, makefile
from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.core.names import slug
from adjudicator.core.new_campaign import Entrant
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE

_STATE, _DRAFT = "state", ".state.part"


@frozen
class InitOptions:
    """The options of `init`. Whatever is left out is generated, or has a default."""

    ruleset: str
    players: Sequence[Player] | int
    seed: str | None = None
    name: str | None = None
    gm: str | None = None
    days: int | None = None
    """Allowed for each turn's orders."""
    timezone: str = "UTC"
    mailbox: Mailbox | None = None
    answers: Mapping[str, str] = field(default_factory=dict)
    gm_plays: str | bool | None = None
    """A player's name, True for the first of the invented players, or None if it is not known."""
    invite: str | None = None
    """The code to join with. `players` is then the number of places."""


@frozen
class Created:
    folder: str
    name: str
    players: Sequence[Mapping[str, Any]]
    """Without their keys."""
    placeholders: bool
    """The players are invented."""
    turns: int | None
    turn_word: str
    days_a_turn: int
    finish: datetime | None
    """If it starts now, and every step runs to its deadline."""
    mailbox: str | None
    invitation: str | None
    """To paste into the club's chat."""


def refuse_to_overwrite(root: Path) -> None:
    unfinished = (root / _DRAFT).is_dir() and not (root / _STATE).exists()
    if root.exists() and (not root.is_dir() or any(root.iterdir())) and not unfinished:
        raise JudgeError(
            f"{root} already exists, and init never overwrites. Name a new or empty folder."
        )


def create_campaign(root: Path, options: InitOptions, now: datetime) -> Created:
    """Nothing is written until the files have been read back and a campaign started from them."""
    refuse_to_overwrite(root)
    _, ruleset = load_ruleset(options.ruleset)
    seed = (options.seed if options.seed is not None else secrets.token_hex(16)).encode()
    initializer, dice = ruleset.initializer(), Dice(seed)
    count = options.players if isinstance(options.players, int) else len(options.players)
    if not 2 <= count <= MOST_PLAYERS:
        raise JudgeError(f"A campaign has 2 to {MOST_PLAYERS} players, and this has {count}.")
    title, *names = initializer.names(count, dice)
    players = [*map(Player, names)] if isinstance(options.players, int) else options.players
    answers = {q.key: options.answers.get(q.key, q.default) for q in initializer.questions}
    entrants = [Entrant(player.name, player.army) for player in players]
    draft = initializer.draft(entrants[:2] if options.invite else entrants, answers, dice)
    if options.invite:  # Its rules are kept. The rest is drawn again for those who come.
        players, draft = [], replace(draft, players=(), files={}, map_sections="")
    entries = [
        player_entry(player.name, player.person, own, _addresses(player), _key(player, seed))
        for player, own in zip(players, draft.players, strict=True)
    ]
    pace = {draft.steps[0]: f"{options.days} days"} if options.days else {}
    texts = dict(draft.files)
    texts[CAMPAIGN_FILE] = campaign_file(
        name=options.name or title,
        ruleset=options.ruleset,
        gm=options.gm,
        gm_plays=players[0].name if options.gm_plays is True else options.gm_plays,
        schedule={**ruleset.schedule, **pace, "timezone": options.timezone},
        mailbox=options.mailbox,
        invitation=_invitation(options, now) if options.invite else None,
        sections="\n".join(filter(None, [draft.sections, draft.map_sections])),
        players=entries,
    )
    config = parse_config(texts.__getitem__)
    config.ruleset.start(config.setup, dice)

    _write_files(root, texts | {"Makefile": makefile(), ".gitignore": GITIGNORE})
    finish, turns = now, draft.turns or 1
    for step in [*draft.steps] * turns:
        finish = config.schedule.deadline(step, finish)
    return Created(
        str(root),
        config.name,
        [{k: v for k, v in entry.items() if k not in ("player", "key")} for entry in entries],
        isinstance(options.players, int) and not options.invite,
        draft.turns,
        draft.turn_word,
        round((finish - now) / timedelta(days=turns)),
        finish.astimezone(config.schedule.zone) if draft.turns else None,
        options.mailbox.address if options.mailbox else None,
        invitation_text(config) if options.invite else None,
    )


def _invitation(options: InitOptions, now: datetime) -> dict[str, Any]:
    """It dates from yesterday, in case this computer's clock is ahead of the mailbox's."""
    since = (now - timedelta(days=1)).date()
    seed = {} if options.seed is None else {"map seed": options.seed}
    return {"code": options.invite, "places": options.players, "since": since, **seed}


def _write_files(root: Path, texts: Mapping[str, str]) -> None:
    """state/ is put in place last. Until then there is no campaign, and `init` can be run again."""
    (root / _DRAFT).mkdir(parents=True, exist_ok=True)
    for left_over in (root / _DRAFT).glob("*.*"):
        left_over.unlink()
    Folder(root).orders.mkdir(exist_ok=True)
    for file, text in texts.items():
        top, *rest = Path(file).parts
        write(root.joinpath(_DRAFT if top == _STATE else top, *rest), text.encode())
    (root / _DRAFT).rename(root / _STATE)


def _addresses(player: Player) -> tuple[str, ...]:
    return player.addresses or (f"{slug(player.name)}@example.org",)


def _key(player: Player, seed: bytes) -> str:
    """A seed such as 42 can be guessed, so a real player's key never follows from it."""
    return Seat(player.name, ()).key(secrets.token_bytes() if player.addresses else seed)
