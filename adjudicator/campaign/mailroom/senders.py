"""Knowing a participant by a registered address together with their key."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.names import fold
from adjudicator.core.problems import JudgeError
from adjudicator.documents.text import gist, plain_lines
from adjudicator.documents.vocabulary import labelled
from adjudicator.mail.bodies import Bodies

_FEWEST_LETTERS = 4


@dataclass(frozen=True)
class Unknown:
    reason: str


def served(campaign: Campaign) -> list[str]:
    """Officials, and players who have not left."""
    players = campaign.players
    return [s.name for s in campaign.config.seats.values() if not s.playing or s.name in players]


def seats_at(campaign: Campaign, address: str) -> list[str]:
    """One person may hold two seats, as a GM who plays does. The likelier sender comes first."""
    seats, step = campaign.config.seats, campaign.position.step
    names = [name for name, seat in seats.items() if address in seat.addresses]
    present = served(campaign) if names else []
    return sorted(
        (name for name in names if name in present),
        key=lambda name: (not step or name not in step.participants, not seats[name].playing),
    )


def stranger(campaign: Campaign, address: str) -> Unknown:
    for seat in campaign.config.seats.values():
        if address in seat.addresses:
            return Unknown(f"It comes from {seat.name}, who is not in the campaign at present.")
    return Unknown("The address is no player's.")


def identify(campaign: Campaign, address: str, bodies: Bodies) -> str | Unknown:
    """A `key:` line decides. Without one, the key may be anywhere, such as in a quoted form."""
    names = seats_at(campaign, address)
    if not names:
        return stranger(campaign, address)
    fault = "no key"
    for text in bodies.texts():
        stated = _stated_key(text)
        for name in names:
            if holds_key(stated or text, campaign.key(name)):
                return name
        if stated:
            fault = "the wrong key"
            break
    return Unknown(f"It comes from the address of {names[0]}, with {fault}.")


def holds_key(text: str, key: str) -> bool:
    """However it has been spaced, wrapped or capitalised."""
    return gist(key) in gist(text) if len(gist(key)) >= _FEWEST_LETTERS else key in text


def remove_keys(text: str, keys: Iterable[str]) -> str:
    """Put `[key]` wherever `holds_key` would find one of them."""
    gists = {character: gist(character) for character in set(text)}
    letters = "".join(gists[character] for character in text)
    places = [at for at, character in enumerate(text) for _ in gists[character]]
    spans = []
    for key in keys:
        if len(gist(key)) >= _FEWEST_LETTERS:
            found = re.finditer(re.escape(gist(key)), letters)
            spans += [(places[match.start()], places[match.end() - 1] + 1) for match in found]
        else:
            spans += [match.span() for match in re.finditer(re.escape(key), text)]
    kept, done = [], 0
    for start, end in sorted(spans):
        kept += [text[done:start]] if start >= done else []
        done = max(done, end)
    return "[key]".join([*kept, text[done:]])


def _stated_key(text: str) -> str | None:
    pairs = filter(None, map(labelled, plain_lines(text)))
    return next((value for label, value in pairs if value and fold(label) == "key"), None)


def served_name(campaign: Campaign, text: str) -> str:
    name = campaign.seat_named(text)
    if name not in served(campaign):
        raise JudgeError(f"{name} is not in the campaign at present.")
    return name
