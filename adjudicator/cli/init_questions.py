"""Get each option of `init` from the command line, a prompt or its default."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

import click
from pydantic import TypeAdapter, ValidationError

from adjudicator.campaign.ruleset_loader import installed_rulesets, load_ruleset
from adjudicator.campaign.settings.invitation import USUAL_PLACES, invitation_code
from adjudicator.campaign.settings.schedule import time_zone
from adjudicator.campaign.settings.seats import MOST_PLAYERS, Seat, seat_played
from adjudicator.campaign.setup.imports import read_text
from adjudicator.campaign.setup.mail_providers import (
    IMAP_PORT,
    SMTP_PORT,
    Mailbox,
    provider_of,
    server,
)
from adjudicator.campaign.setup.new_campaign import InitOptions
from adjudicator.campaign.setup.player_list import Player, read_players
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed, quoted
from adjudicator.core.new_campaign import Initializer
from adjudicator.core.problems import BadFiles, JudgeError, Refusal
from adjudicator.documents.phrases import Count
from adjudicator.documents.yaml_writer import Inline
from adjudicator.mail.account import Address

T = TypeVar("T")

_USUAL_PLAYERS, _INVITE = "4", "invite"
_WHO = (
    "How many players? Or name a CSV file of their names and addresses, "
    f'or write "{_INVITE}" to have them join by mail'
)


@frozen
class Interview:
    given: Mapping[str, str | None]
    """By the option's name."""
    asking: bool
    recommending: bool
    """Whether to take the settings that are recommended for a club, in place of the defaults."""

    def options(self, settings: Sequence[str]) -> InitOptions:
        installed = installed_rulesets()
        game = self._value(
            "ruleset",
            f"Which game: {listed(installed, 'or')}?",
            installed[0],
            Names.of("a ruleset", installed).find,
        )
        try:
            initializer = load_ruleset(game)[1].initializer()
        except Refusal as refusal:
            raise JudgeError(refusal.reason) from None
        stated = _stated(initializer, settings)
        mailbox = self._mailbox()
        invite, players = self._players(initializer, mailbox)
        name = self._optional("name", "What is the campaign called? (Enter invents a name)", str)
        gm = self._optional("gm", "Your own email address, as GM (Enter skips)", _address)
        gm_plays = self._gm_plays(gm, None if invite else players)
        return InitOptions(
            game,
            players,
            self.given["seed"],
            name,
            gm,
            self._optional(
                "days", "Days for each turn's orders (Enter for the usual)", Count(most=365).find
            ),
            self._value("timezone", "Time zone, such as Europe/London", "UTC", time_zone),
            mailbox,
            self._answers(initializer, stated, inviting=invite is not None),
            gm_plays,
            invite,
        )

    def _players(
        self, initializer: Initializer, mailbox: Mailbox | None
    ) -> tuple[str | None, int | list[Player]]:
        """The code to join with and the number of places, or else None and the players."""
        given, places = self.given, Count(2, MOST_PLAYERS).find
        if given["invite"] is None:
            if given["places"] is not None:
                raise click.UsageError("--places goes with --invite CODE.")
            read = partial(_players, initializer=initializer, mailbox=mailbox, asked=self.asking)
            if (players := self._value("players", _WHO, _USUAL_PLAYERS, read)) is not None:
                return None, players
        code = self._value("invite", "The word that they must send", "", invitation_code)
        if given["players"] in (None, _INVITE):
            return code, self._value("places", "How many may join?", str(USUAL_PLACES), places)
        if given["places"] or not str(given["players"]).strip().isdecimal():
            raise click.UsageError("With --invite, players join by mail. Give only --places N.")
        return code, _option("players", str(given["players"]), places)

    def _gm_plays(self, gm: str | None, players: int | list[Player] | None) -> str | bool | None:
        """The question has no default, since a wrong "no" would show the GM rivals' words."""
        given = self.given["gm_plays"]
        if gm is None:
            if given:
                raise click.UsageError("--gm-plays goes with --gm ADDRESS.")
            return None
        if players is None:  # They have yet to join, so `begin` checks the name.
            return False if given and given.strip().lower() == "no" else given
        read = partial(_seat_of_gm, gm, players)
        if given is not None:
            return _option("gm-plays", given, read)
        if not self.asking:
            return None
        if isinstance(players, int):
            return _ask("Do you play too, yes or no? (yes gives you the first seat)", "", read)
        if any(gm in player.addresses for player in players):
            return None
        return _ask("Do you play too? Give your name from the list of players, or no", "", read)

    def _mailbox(self) -> Mailbox | None:
        prompt = "The address of a mailbox for the judge alone (Enter plays without email)"
        address = self._optional("mailbox", prompt, _address)
        if address is None:
            if self.given["imap"] or self.given["smtp"]:
                raise click.UsageError("--imap and --smtp go with --mailbox ADDRESS.")
            return None
        imap, smtp = (
            self._server("imap", address, IMAP_PORT),
            self._server("smtp", address, SMTP_PORT),
        )
        return Mailbox(address, imap, smtp)

    def _server(self, option: str, address: str, port: int) -> Inline:
        read = partial(server, usual_port=port)
        if known := self.given[option] or getattr(provider_of(address), option, ""):
            return _option(option, known, read)
        if not self.asking:
            raise click.UsageError(
                f"The judge does not know the servers for {address}. Add --imap HOST[:PORT] "
                "and --smtp HOST[:PORT], from your provider's help pages."
            )
        return _ask(f"Its {option.upper()} server, as HOST or HOST:PORT", "", read)

    def _answers(
        self, initializer: Initializer, stated: Mapping[str, str], *, inviting: bool
    ) -> dict[str, str]:
        answers = dict(stated)
        for question in (q for q in initializer.questions if q.key not in answers):
            advised = (
                question.recommend(answers) if question.recommend and self.recommending else ""
            )
            usual = advised or (question.for_joiners if inviting else "") or question.default
            arises = usual or not (question.recommend or question.for_joiners)
            asked = self.asking and question.prompt and arises
            answers[question.key] = _ask(question.prompt, usual, question.read) if asked else usual
        return answers

    def _value(self, option: str, prompt: str, default: str, read: Callable[[str], T]) -> T:
        given = self.given[option]
        if given is None and self.asking:
            return _ask(prompt, default, read)
        return _option(option, default if given is None else given, read)

    def _optional(self, option: str, prompt: str, read: Callable[[str], T]) -> T | None:
        return self._value(option, prompt, "", lambda text: read(text) if text else None)


def _stated(initializer: Initializer, settings: Sequence[str]) -> dict[str, str]:
    """What `--set` gives. It is read first, so that a slip wastes no answers."""
    named = {question.key.replace("_", " "): question for question in initializer.questions}
    questions, answers = Names("a setting that init takes", named), {}
    for key, _, value in (setting.partition("=") for setting in settings):
        question = _option("set", key, questions.find)
        answers[question.key] = _option("set", value, question.read)
    return answers


def _option(option: str, text: str, read: Callable[[str], T]) -> T:
    try:
        return read(text.strip())
    except Refusal as refusal:
        raise click.BadParameter(refusal.reason, param_hint=f"--{option}") from None


def _ask(prompt: str, default: str, read: Callable[[str], T]) -> T:
    while True:
        answer = click.prompt(prompt, default, show_default=bool(default), err=True)
        try:
            return read(answer.strip())
        except (Refusal, BadFiles) as error:
            click.echo(error, err=True)


def _players(
    text: str, initializer: Initializer, mailbox: Mailbox | None, asked: bool
) -> int | list[Player] | None:
    """None if they are to join by mail."""
    if asked and text.lower().strip('"') == _INVITE:
        return None
    if text.lstrip("-").isdecimal():
        return Count(2, MOST_PLAYERS).find(text)
    path = Path(text.strip("'\"")).expanduser()
    if not path.is_file():
        raise Refusal(f"{quoted(text)} is neither a number of players nor a file.")
    judge = mailbox.address if mailbox else None
    return read_players(read_text(path), str(path), initializer.armies, judge)


def _seat_of_gm(gm: str, players: int | list[Player], text: str) -> str | bool:
    if isinstance(players, int):
        return Names("an answer", {"yes": True, "y": True, "no": False, "n": False}).find(text)
    seats = [Seat(player.name, player.addresses, person=player.person) for player in players]
    return seat_played(text, gm, seats) or False


def _address(text: str) -> str:
    try:
        return TypeAdapter[str](Address).validate_python(text)
    except ValidationError as error:
        raise Refusal(str(error.errors()[0]["ctx"]["error"])) from None
