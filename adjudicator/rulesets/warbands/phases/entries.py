"""Entries: names, bonus locations, and the draft of starting locations."""

from adjudicator.core.records import Record
from adjudicator.documents.ambiguous_names import sound_alike
from adjudicator.rulesets.common.events import CampaignBegan, OrderNoted, Public
from adjudicator.rulesets.common.rename import Renamed
from adjudicator.rulesets.warbands.orders.entry import Bonus, Start, WarbandName, WarbandType
from adjudicator.rulesets.warbands.orders.rating import NewRating
from adjudicator.rulesets.warbands.orders.rename import Rename
from adjudicator.rulesets.warbands.phases import wishes
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Warband


class OrganiserChose(Public):
    player: str


class WarbandEntered(Public):
    player: str
    warband: str
    type: str
    rating: int
    pick: int
    """Its place in the order of choosing."""
    start: str | None
    """None if it held something already, or nothing was left."""
    wished: bool
    bonus: tuple[str, ...]
    bonus_drawn: tuple[str, ...]
    """Those that the dice chose just now."""


def seal_organisers_bonus(play: Play) -> None:
    if organiser := play.state.organiser:
        _seal_bonus(play, play.state.warbands[organiser])
        play.tell(OrganiserChose(organiser))


def rename(play: Play) -> None:
    """Where two ask for one name in the same week, neither has it."""
    orders = play.orders(Rename)
    for player, order in orders:
        if any(rival != player and sound_alike(order.new, other.new) for rival, other in orders):
            play.fail(order, player, "Another warband asked for that name too. Choose another.")
            continue
        warband = play.state.warbands[player]
        warband.record = (warband.record or Record()).renamed(play.state.turn, warband.name)
        warband.name = order.new
        play.tell(Renamed(player, order.old, order.new))
        play.tell(OrderNoted(player, str(order)))


def enter(play: Play) -> None:
    """Everyone in week 1, and after that whoever has just joined."""
    state = play.state
    waiting = [player for player in state.players if not state.warbands[player].entered]
    for pick, player in enumerate(play.dice.shuffled("draft", waiting), 1):
        warband = state.warbands[player]
        _describe(play, warband)
        start, wished = (None, False) if state.held_by(player) else _draft(play, player)
        drawn = _seal_bonus(play, warband)
        warband.entered = True
        about = warband.name, warband.type, warband.rating
        play.tell(WarbandEntered(player, *about, pick, start, wished, warband.bonus, drawn))


def begin(play: Play) -> None:
    play.tell(CampaignBegan())


def _describe(play: Play, warband: Warband) -> None:
    player = warband.player
    for name in play.orders_of(player, WarbandName):
        warband.name = name.words
        play.tell(OrderNoted(player, str(name)))
    for kind in play.orders_of(player, WarbandType):
        warband.type = kind.words
        play.tell(OrderNoted(player, str(kind)))
    for rating in play.orders_of(player, NewRating):
        warband.rating = rating.rating
        play.tell(OrderNoted(player, str(rating)))


def _draft(play: Play, player: str) -> tuple[str | None, bool]:
    taken = {place: wishes.Obstacle(place, "held", by) for place, by in play.state.holders.items()}
    start, wished = wishes.choose(play, player, Start, taken, f"start/{player}")
    if start:
        play.state.hand_over(start, player)
    return start, wished


def _seal_bonus(play: Play, warband: Warband) -> tuple[str, ...]:
    """Dice make up the number. Returns those that they chose."""
    state, player = play.state, warband.player
    chosen = [*warband.bonus, *Bonus.named(play.documents, player)]
    others = play.dice.shuffled(f"bonus/{player}", state.locations.keys() - set(chosen))
    drawn = others[: max(0, state.rules.bonus_locations - len(chosen))]
    warband.bonus = tuple(sorted(chosen + drawn))
    for order in play.orders_of(player, Bonus):
        play.tell(OrderNoted(player, str(order)))
    return tuple(sorted(drawn))
