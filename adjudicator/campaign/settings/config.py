"""Reading campaign.yaml and the ruleset's own files, with all their problems at once."""

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from typing import Annotated, Any, cast

from pydantic import BeforeValidator, Field

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.ruleset_loader import load_ruleset, release_of
from adjudicator.campaign.settings.invitation import BeforeBegin, Invitation
from adjudicator.campaign.settings.panel import PanelEntry, panel_seats
from adjudicator.campaign.settings.schedule import Policy, Schedule, read_schedule
from adjudicator.campaign.settings.seats import (
    DEPUTY,
    MOST_PLAYERS,
    Seat,
    SeatEntry,
    officials,
    player_seats,
    seat_played,
)
from adjudicator.campaign.settings.site_address import SiteAddress
from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE, Json, Ruleset
from adjudicator.core.setup import GM, Setup
from adjudicator.core.tree import Node, Pairs
from adjudicator.documents.compose import MOST_FILE_BYTES, compose_file
from adjudicator.documents.defaults import defaults_of, first_defaults, merged
from adjudicator.documents.models import Entry, Prose, Reader, child, items
from adjudicator.documents.text import decode
from adjudicator.mail.account import Account, Address

MOST_HOUSE_RULES = 50


@frozen
class Config:
    name: str
    ruleset_name: str
    ruleset: Ruleset[Any, Any]
    seed: str | None
    schedule: Schedule
    mail: Account | None
    seats: Mapping[str, Seat]
    setup: Setup
    texts: Mapping[str, str]
    """Each file as it was read."""
    house_rules: tuple[str, ...] = ()
    """Only text, which sheets and the rulebook print."""
    invitation: Invitation | None = None
    site: str | None = None
    """Where the public site is hosted, ending in a slash."""

    @property
    def inviting(self) -> bool:
        """Players are still joining, so `ruleset` is a stand-in and there need be no map."""
        return isinstance(self.ruleset, BeforeBegin)

    @property
    def game(self) -> Ruleset[Any, Any]:
        """The ruleset itself, even before `begin`."""
        return self.ruleset.game if isinstance(self.ruleset, BeforeBegin) else self.ruleset

    @cached_property
    def release(self) -> str:
        return release_of(self.ruleset_name)

    @property
    def own_address(self) -> str:
        """What the judge's letters come from, even if it has no account."""
        return self.mail.address if self.mail else "judge@adjudicator.invalid"

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.seats.values() if seat.playing]

    @property
    def gm_plays(self) -> str | None:
        """The player who is also the GM."""
        return next(
            (official.plays for official in self.setup.officials if official.name == GM), None
        )


def _one_by_one(written: list[object]) -> list[str]:
    """With no dashes, rules that each have a colon come as one mapping, and others as one text."""
    rules: list[str] = []
    for it in written:
        if isinstance(it, Pairs):
            rules += [f"{key}: {value}" for key, value in it.pairs]
        else:
            rules += str(it).splitlines()
    return [rule for rule in rules if rule.strip()]


class _Top(Entry):
    others_keys = None

    name: str
    seed: str | None = None
    gm: Address | None = None
    gm_plays: str | None = None
    deputy: Address | None = None
    deputy_plays: str | None = None
    site: SiteAddress | None = None
    mail: Account | None = None
    invitation: Invitation | None = None
    panel: Annotated[tuple[PanelEntry, ...], Field(max_length=MOST_PLAYERS)] = ()
    house_rules: Annotated[
        tuple[Prose, ...], BeforeValidator(_one_by_one), Field(max_length=MOST_HOUSE_RULES)
    ] = ()


def load_config(folder: Folder, stored: Json | None = None) -> Config:
    return parse_config(partial(read_file, folder), stored)


def read_file(folder: Folder, file: str) -> str:
    try:
        with (folder.root / file).open("rb") as stream:
            return decode(stream.read(2 * MOST_FILE_BYTES + 4))
    except FileNotFoundError:
        raise Refusal(
            f"There is no such file in {folder.root.resolve()}. Run the judge in a "
            "campaign's folder, or name one with -C FOLDER."
        ) from None
    except OSError as error:
        raise Refusal(f"It cannot be opened ({error.strerror}).") from None


def parse_config(read: Callable[[str], str], stored: Json | None = None) -> Config:
    """`read` gives a file's text by its path. `stored` are the defaults of a campaign under way."""
    problems: list[Problem] = []
    texts: dict[str, str] = {}
    trees: dict[str, Node] = {}

    def compose(file: str) -> None:
        try:
            texts[file] = read(file)
            trees[file] = compose_file(texts[file])
        except Refusal as refusal:
            problems.append(Problem(refusal.reason, refusal.line, file))

    compose(CAMPAIGN_FILE)
    if problems:
        raise BadFiles(problems)
    tree, reader = trees[CAMPAIGN_FILE], Reader(CAMPAIGN_FILE, problems)
    top = reader.read(tree, _Top)
    inviting = _is_inviting(tree, top)
    if top and inviting:  # These may name players who have yet to join.
        top = top.model_copy(update={"gm_plays": None, "deputy_plays": None, "panel": ()})
    seats = _seats(tree, top, reader, fewest=0 if inviting else 2)
    found = _ruleset(tree, reader)
    if found is None:
        raise BadFiles(problems)
    name, ruleset = found
    if inviting:
        ruleset = cast(Ruleset[Any, Any], BeforeBegin(ruleset))
    defaults = _defaults(ruleset, stored)
    schedule = read_schedule(
        child(tree, "schedule"), ruleset.schedule, defaults["schedule"], reader
    )
    for file in ruleset.files:
        compose(file)
    panel, guests = panel_seats(top.panel, seats, _judge(top), reader) if top else ((), [])
    players = tuple(sorted(seat.name for seat in seats if seat.playing))
    setup = Setup(trees, officials(seats), panel, players, defaults)
    seats += guests
    if top is None or schedule is None or problems:
        raise BadFiles([*problems, *_ruleset_problems(ruleset, setup)])
    by_name = {seat.name: seat for seat in sorted(seats, key=lambda seat: seat.name)}
    title = " ".join(top.name.split())
    return Config(
        title,
        name,
        ruleset,
        top.seed,
        schedule,
        top.mail,
        by_name,
        setup,
        texts,
        top.house_rules,
        top.invitation,
        top.site,
    )


def _is_inviting(tree: Node, top: _Top | None) -> bool:
    if top is None:
        invitation = child(tree, "invitation")
        return invitation is not None and child(invitation, "begun") is None
    return top.invitation is not None and not top.invitation.begun


def _defaults(ruleset: Ruleset[Any, Any], stored: Json | None) -> Json:
    """Today's for a new campaign. One under way has its own, and for the rest each one's first."""
    upgrades = ruleset.upgrades()
    today = merged({"schedule": {**defaults_of(Policy), **ruleset.schedule}}, upgrades.defaults)
    if stored is None:
        return today
    return merged(today, first_defaults(__package__), upgrades.first_defaults, stored)


def _ruleset(tree: Node, reader: Reader) -> tuple[str, Ruleset[Any, Any]] | None:
    if (node := child(tree, "ruleset")) is None:
        reader.complain('"ruleset" is missing. Add a line that names the game.', tree.line)
        return None
    try:
        return load_ruleset(str(node))
    except Refusal as refusal:
        reader.complain(refusal.reason, node.line)
        return None


def _seats(tree: Node, top: _Top | None, reader: Reader, *, fewest: int) -> list[Seat]:
    players = child(tree, "players")
    nodes = items(players)
    if not fewest <= len(nodes) <= MOST_PLAYERS:
        reader.complain(
            f'A campaign has 2 to {MOST_PLAYERS} players. List them under "players:", '
            'each beginning with "- name:".',
            (players or tree).line,
        )
    entries = [entry for node in nodes if (entry := reader.read(node, SeatEntry))]
    seats = player_seats(entries, _judge(top), reader)
    return [*seats, *_official_seats(top, seats, reader)] if top else seats


def _official_seats(top: _Top, players: list[Seat], reader: Reader) -> Iterator[Seat]:
    posts = {GM: (top.gm, top.gm_plays), DEPUTY: (top.deputy, top.deputy_plays)}
    for name, (address, stated) in posts.items():
        key, plays = name.lower(), None
        try:
            if stated and not address:
                raise Refusal(f'"{key} plays" goes with "{key}". Add the address, or delete this.')
            if stated and address:
                plays = seat_played(stated, address, players)
        except Refusal as refusal:
            reader.complain(refusal.reason, top.line(f"{key}_plays"))
        if address:
            yield Seat(name, (address,), playing=False, plays=plays)


def _judge(top: _Top | None) -> str | None:
    return top.mail.address if top and top.mail else None


def _ruleset_problems(ruleset: Ruleset[Any, Any], setup: Setup) -> list[Problem]:
    """What the ruleset would object to as well, so that the GM need not find out in two goes."""
    if all(file in setup.files for file in ruleset.files):
        try:
            ruleset.start(setup, Dice(b""))
        except BadFiles as error:
            return error.problems
    return []
