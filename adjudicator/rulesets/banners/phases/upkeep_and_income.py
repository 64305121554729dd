"""Upkeep in winter, and income in spring."""

from adjudicator.rulesets.banners.phases.attrition import Cause, Purse, charge
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.upkeep_forecast import surcharge


class Income(Private):
    territories: int


def pay_upkeep(play: Play) -> None:
    if play.state.date.season != "winter":
        return
    for host in list(play.state.hosts()):
        harried = surcharge(host, play.state.board, play.state.owners, play.race)
        percents = {Cause.UPKEEP: play.rules.upkeep, Cause.BEASTMEN: harried}
        owed = {cause: play.race(host.realm).upkeep(percent) for cause, percent in percents.items()}
        charge(play, host, owed, Purse.FIRST)


def pay_income(play: Play) -> None:
    """Once the season has turned, so that the report shows what can be spent."""
    state = play.state
    if state.date.season != "spring" or state.winners is not None:
        return
    for realm in state.living:
        lands = state.lands(realm.name)
        gold = sum(share(play.rules.income, state.territories[place].size) for place in lands)
        play.tell(Income(realm.name, len(lands), gold=gold))
