"""The participants in campaign.yaml: their names, addresses and keys."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from adjudicator.core.dice import Dice, derive
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold, quoted, slug
from adjudicator.core.problems import Refusal
from adjudicator.core.setup import GM, Official
from adjudicator.documents.models import Entry, Name, Reader
from adjudicator.mail.account import Address

DEPUTY = "Deputy"
MOST_PLAYERS = 100
SHORTEST_KEY = 6
LONGEST_PERSON = 80

# Windows keeps these file names for devices.
_RESERVED = {"con", "prn", "aux", "nul", slug(GM), slug(DEPUTY)} | {
    f"{port}{n}" for port in ("com", "lpt") for n in range(1, 10)
}


@frozen
class Seat:
    name: str
    addresses: tuple[str, ...]
    """Mail is accepted from all of them, and reports go to the first."""
    stated_key: str | None = None
    playing: bool = True
    person: str = ""
    """The name of whoever holds it."""
    plays: str | None = None
    """For an official, the player whom campaign.yaml says that they also are."""

    def key(self, secret: bytes) -> str:
        """The key in campaign.yaml, or else four words drawn from the campaign's secret."""
        if self.stated_key:
            return self.stated_key
        roll = Dice(derive(secret, "keys")).roll(self.name, 4, len(_words()))
        return "-".join(_words()[face - 1] for face in roll.faces)


@cache
def _words() -> list[str]:
    """Stored campaigns draw their keys from this list, so it must never change."""
    return files("adjudicator.campaign").joinpath("key_words.txt").read_text("utf-8").split()


def _key(text: str) -> str:
    if not SHORTEST_KEY <= len(fold(text)) <= 50:
        raise Refusal(f"A key has {SHORTEST_KEY} to 50 characters. Leave it out and one is drawn.")
    return text


def person_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > LONGEST_PERSON:
        raise Refusal(f"{quoted(name)} is too long for a name. Use {LONGEST_PERSON} characters.")
    return name


def fit_for_a_file(name: str) -> str:
    if not slug(name) or slug(name) in _RESERVED:
        raise Refusal(f"{quoted(name)} cannot name a player's files. Choose another name.")
    return name


class SeatEntry(Entry):
    others_keys = None

    name: Annotated[Name, AfterValidator(fit_for_a_file)]
    player: Annotated[str, AfterValidator(person_name)] = ""
    email: Annotated[list[Address], Field(min_length=1)]
    key: Annotated[str, AfterValidator(_key)] | None = None


def player_entry(
    name: str, person: str, own: Mapping[str, Any], addresses: tuple[str, ...], key: str
) -> dict[str, Any]:
    """One of `players:`, as the judge writes it. `own` are the ruleset's keys."""
    email = addresses if addresses[1:] else addresses[0]
    return {
        "name": name,
        **({"player": person} if person else {}),
        **own,
        "email": email,
        "key": key,
    }


def player_seats(entries: Sequence[SeatEntry], judge: str | None, reader: Reader) -> list[Seat]:
    files_, keys = dict[str, SeatEntry](), dict[str, SeatEntry]()
    for entry in entries:
        if (first := files_.setdefault(slug(entry.name), entry)) is not entry:
            reader.complain(
                f"{quoted(entry.name)} is too like {quoted(first.name)} on line "
                f"{first.line('name')}. Give each player a name of their own.",
                entry.line("name"),
            )
        if entry.key and (first := keys.setdefault(fold(entry.key), entry)) is not entry:
            reader.complain(
                f"{first.name} has the same key. Give each player their own.", entry.line("key")
            )
        if judge in entry.email:
            reader.complain(
                f"{judge} is the judge's own mailbox, which holds everyone's orders. "
                "Give the campaign a mailbox that is no player's.",
                entry.line("email"),
            )
    return [Seat(e.name, tuple(e.email), e.key, person=e.player) for e in entries]


def seat_played(text: str, address: str, players: Sequence[Seat]) -> str | None:
    """The player that an official at `address` says they are, by either name. None for "no"."""
    people = [fold(seat.person) for seat in players]
    named = {s.person: s.name for s in players if s.person and people.count(fold(s.person)) == 1}
    choices = {seat.name: seat.name for seat in players}
    names = Names[str]('a player, or "no"', {"no": "", "false": "", "none": ""} | named | choices)
    name = names.find(text) or None
    sharers = [seat.name for seat in players if address in seat.addresses]
    if name and sharers and name not in sharers:
        raise Refusal(f"{address} plays {sharers[0]}, and cannot play {name} too. Correct one.")
    return name


def officials(seats: Sequence[Seat]) -> tuple[Official, ...]:
    """One who shares an address with a player is that player, even if the file says "no"."""
    players = {address: seat.name for seat in seats if seat.playing for address in seat.addresses}
    return tuple(
        Official(seat.name, seat.plays or players.get(seat.addresses[0]))
        for seat in seats
        if not seat.playing
    )
