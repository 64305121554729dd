"""Who holds a location after its game: control scores, and regrouping."""

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.events import Answered, Public
from adjudicator.rulesets.warbands.orders.abandon import Abandon
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import City, Game, mixed


@frozen
class Reckoning:
    """A control score, with its working."""

    player: str
    rating: int
    locations: int
    modifier: int
    score: str


class RegroupingOpened(Public):
    number: str
    place: str
    scores: tuple[Reckoning, ...]
    poised: str | None
    """Who takes the location if nobody regroups. None for a tie."""


class LocationsAbandoned(Public):
    number: str
    player: str
    locations: tuple[str, ...]
    place: str
    """The location for whose sake it was done."""


class SacrificeMade(Answered):
    place: str
    gained: bool


class ControlSettled(Public):
    number: str
    place: str
    former: str | None
    holder: str | None
    winner: str | None
    """Of the game."""
    scores: tuple[Reckoning, ...]
    """Empty for a location that was uncontrolled."""


def weigh(play: Play, game: Game) -> None:
    """Settle a game's location now, unless somebody could regroup for it."""
    state = play.state
    if game.location is None:
        return
    if game.holder is None:
        _settle(play, game, (), game.winner)
    elif any(state.spare(player, game) for player in game.players):
        game.contested = True
        play.tell(RegroupingOpened(game.number, game.place, *reckon(state, game)))
    else:
        _settle(play, game, *reckon(state, game))


def regroup(play: Play) -> None:
    for game in play.state.contests:
        for player in game.players:
            if given_up := sorted(Abandon.named(play.documents, player)):
                for place in given_up:
                    play.state.hand_over(place, None)
                play.tell(LocationsAbandoned(game.number, player, tuple(given_up), game.place))
        scores, holder = reckon(play.state, game)
        _settle(play, game, scores, holder)
        for player in game.players:
            for order in play.orders_of(player, Abandon):
                play.tell(SacrificeMade(player, str(order), game.place, holder == player))


def reckon(city: City, game: Game) -> tuple[tuple[Reckoning, ...], str | None]:
    """The scores, the best first, and whoever has the best alone."""
    scores = [city.control_score(player, game) for player in game.players]
    scores.sort(key=lambda score: -score.total)
    leader = scores[0].player if scores[0].total > scores[1].total else None
    return tuple(Reckoning(**vars(score), score=mixed(score.total)) for score in scores), leader


def _settle(play: Play, game: Game, scores: tuple[Reckoning, ...], holder: str | None) -> None:
    game.contested = False
    play.state.hand_over(game.place, holder)
    play.tell(ControlSettled(game.number, game.place, game.holder, holder, game.winner, scores))
