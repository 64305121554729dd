"""Who plays whom: those who name one another, and then those who will play anyone."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.events import Alert, Answered
from adjudicator.rulesets.common.games import paired
from adjudicator.rulesets.warbands.orders.weekly import Opponents
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import ANYONE

Miss = Literal["silent", "not named", "elsewhere", "not all"]


class Invited(Alert):
    """A game takes two namings, so whom one names is no secret from them."""

    by: str
    stands: bool
    """False when the invitation has been withdrawn."""
    mutual: bool


class GameSought(Answered):
    opponents: tuple[str, ...]
    by_dice: bool
    """It went into the draw, and with no opponents was the odd one out."""
    missed: tuple[tuple[str, Miss], ...]
    """Each player named who is not in the game, and why."""


def invitations(reader: str, documents: Documents) -> tuple[str, ...]:
    return tuple(name for name in sorted(documents) if reader in Opponents.named(documents, name))


def alerts(sender: str, before: Documents, after: Documents) -> Iterator[Invited]:
    old, new = (set(Opponents.named(documents, sender)) for documents in (before, after))
    for player in sorted((old ^ new) - {ANYONE}):
        stands, theirs = player in new, Opponents.named(after, player)
        mutual, about = sender in theirs, f"game with {sender}"
        # A new list replaces the old, so a yes repeats whomever the player has named already.
        accept = f"{Opponents.key}: {', '.join([sender, *theirs])}"
        yes = accept if stands and not mutual else ""
        yield Invited(sender, stands, mutual, about=about, yes=yes, seen_by=(player,))


def match(play: Play) -> list[tuple[str, ...]]:
    """The players of each game."""
    state = play.state
    named = {player: Opponents.named(play.documents, player) for player in state.players}
    groups = list(_mutual(play.dice.shuffled("matching", named), named))
    busy = {player for group in groups for player in group}
    in_draw = [player for player in named if ANYONE in named[player] and player not in busy]
    pairs, bye = paired(in_draw, "anyone", play.dice, state.last_bye)
    state.last_bye = bye or state.last_bye
    groups += [tuple(sorted(pair)) for pair in pairs]
    game_of = {player: group for group in groups for player in group}
    for player, order in play.orders(Opponents):
        opponents = tuple(other for other in game_of.get(player, ()) if other != player)
        absent = [other for other in order.players if other not in opponents]
        missed = tuple((other, _miss(play, player, other, other in busy)) for other in absent)
        play.tell(GameSought(player, str(order), opponents, player in in_draw, missed))
    return groups


def _mutual(drawn: list[str], named: Mapping[str, Sequence[str]]) -> Iterator[tuple[str, ...]]:
    """Each player in turn is joined by everyone who names, and is named by, all so far."""
    while drawn:
        group: list[str] = []
        for player in drawn:
            if all(player in named[other] and other in named[player] for other in group):
                group.append(player)
        drawn = [player for player in drawn if player not in group]
        if len(group) > 1:
            yield tuple(sorted(group))


def _miss(play: Play, player: str, other: str, busy: bool) -> Miss:
    if other not in play.documents:
        return "silent"
    if player not in Opponents.named(play.documents, other):
        return "not named"
    return "elsewhere" if busy else "not all"
