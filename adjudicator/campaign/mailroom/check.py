"""`check`: say how a file would be understood, without acting on it."""

from dataclasses import field
from pathlib import Path

from adjudicator.campaign import reading
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.commands import ABOUT_GAMES
from adjudicator.campaign.mailroom.read_message import understand, understand_text
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import Unknown, identify, read_headers
from adjudicator.campaign.order_files import read_bytes
from adjudicator.core.frozen import frozen
from adjudicator.core.names import slug
from adjudicator.core.orders import Document
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.ruleset import Json
from adjudicator.documents.forms import normalised
from adjudicator.documents.keys import holds_key
from adjudicator.documents.reader.commands import Command
from adjudicator.documents.reader.layout import lay_out
from adjudicator.documents.reader.outcome import Outcome
from adjudicator.documents.text import decode, refuse_oversize
from adjudicator.mail import incoming
from adjudicator.mail.bodies import read_bodies


@frozen
class Unread:
    line: int
    text: str
    holds: bool
    """It names something in the game, and so would hold the step."""


@frozen
class Asked:
    command: str
    text: str


@frozen
class Checked:
    player: str | None
    problems: list[Problem]
    orders: Json = field(default_factory=dict)
    """What would then be in force, in the shape of an orders file."""
    in_words: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    proposed: Json | None = None
    """What `orders` would be after a yes."""
    proposals: list[str] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    commands: list[Asked] = field(default_factory=list)

    @property
    def is_clean(self) -> bool:
        return not (self.problems or self.proposals or any(unread.holds for unread in self.unread))


def check(campaign: Campaign, path: Path) -> Checked:
    """A .yaml file is read as under orders/, an .eml as mail, and any other as by `enter`."""
    try:
        if path.suffix.lower() == ".eml":
            return _check_message(campaign, path)
        refuse_oversize(text := decode(read_bytes(path)))
    except Refusal as refusal:
        return Checked(None, [Problem(refusal.reason, refusal.line)])
    name, is_yaml = _owner(campaign, path, text), path.suffix.lower() in (".yaml", ".yml")
    if name and not is_yaml:
        return _checked(campaign, name, understand_text(campaign, name, text).outcome)
    layout = lay_out(text, campaign.config.ruleset.orders, exact=True)
    if name is None:
        key = layout.header.get("key")
        whose = "Whose orders are these? Give the player's key, or name the file after the player."
        return Checked(
            None,
            [*(problem for problem, _ in layout.broken), Problem(whose, key.line if key else 1)],
        )
    outcome = reading.read(campaign, name, layout, whole=True).outcome
    if not (layout.has_keys or outcome.problems or (outcome.document and outcome.document.orders)):
        return Checked(name, [Problem("There are no orders here.", 1)])
    return _checked(campaign, name, outcome)


def _check_message(campaign: Campaign, path: Path) -> Checked:
    with path.open("rb") as stream:
        raw = stream.read(incoming.MOST_BYTES + 1)
    message, bodies = read_headers(campaign, raw), read_bodies(raw, len(raw))
    if message.automatic:
        return Checked(None, [Problem("This would not be read. It is automatic mail.")])
    name = identify(campaign, message.sender, bodies)
    if isinstance(name, Unknown):
        return Checked(None, [Problem(f"This would be set aside. {name.reason}")])
    return _checked(campaign, name, understand(campaign, name, bodies, message.in_reply_to).outcome)


def _owner(campaign: Campaign, path: Path, text: str) -> str | None:
    """The file's name decides, as it does under orders/. Failing that, its key."""
    by_file = (name for name in campaign.config.seats if slug(name) == slug(path.stem))
    by_key = (name for name in campaign.config.seats if holds_key(text, campaign.key(name)))
    return next(by_file, None) or next(by_key, None)


def _checked(campaign: Campaign, name: str, outcome: Outcome) -> Checked:
    documents = campaign.documents()
    document = outcome.document or documents.get(name, Document())
    view = campaign.view(name, documents)
    cautions = campaign.config.ruleset.cautions(view, document)
    is_empty = outcome.is_idle and not (outcome.commands or outcome.unread)
    refused = _refused(campaign, name, outcome.commands)
    return Checked(
        name,
        [Problem("There are no new orders here.", 1)]
        if is_empty
        else [*outcome.problems, *refused.values()],
        campaign.header() | normalised(document),
        [str(order) for order in document.orders if not order.is_void(view)],
        [*outcome.notes, *cautions],
        campaign.header() | normalised(outcome.proposed) if outcome.proposed else None,
        [f"{question.words}? {question.why}" for question in outcome.proposals],
        [Unread(verdict.line, verdict.text, verdict.holds) for verdict in outcome.unread],
        [Asked(c.name, c.text if c.on else "no") for c in outcome.commands if c not in refused],
    )


def _refused(campaign: Campaign, name: str, commands: list[Command]) -> dict[Command, Problem]:
    """Friendlies, dates and requests for time are tried on a copy of the ledger."""
    refused = {}
    if about_games := [c for c in commands if c.name in ABOUT_GAMES and c.on]:
        with campaign.rehearsal() as trial:
            for command in about_games:
                try:
                    ABOUT_GAMES[command.name](Answers(trial, name, None), command.text)
                except Refusal as refusal:
                    refused[command] = Problem(refusal.reason)
    return refused
