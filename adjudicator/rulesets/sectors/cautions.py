"""Warnings on a receipt about orders that are legal, but may be mistakes."""

from collections.abc import Iterator

from adjudicator.core.names import listed
from adjudicator.core.orders import Document, vet
from adjudicator.rulesets.common.table import losses
from adjudicator.rulesets.sectors.orders.after_battle import waaagh_price
from adjudicator.rulesets.sectors.orders.base import SeasonOrder, in_tokens
from adjudicator.rulesets.sectors.orders.choices import Wish
from adjudicator.rulesets.sectors.phases.draft import capital_sites
from adjudicator.rulesets.sectors.pieces import Army
from adjudicator.rulesets.sectors.state import SET_UP
from adjudicator.rulesets.sectors.views import View


def cautions(view: View, document: Document) -> Iterator[str]:
    if view.me.out:
        return
    yield from losses.warnings(view.table.to_play, view.reader, document, view.state.rules)
    foreseen, _ = vet(document.of(SeasonOrder), view)
    if view.state.turn == SET_UP:
        yield from _at_set_up(foreseen, [t for wish in document.of(Wish) for t in wish.tiles])
    elif view.state.season.waiting:
        for name, plan in sorted(view.plans.items()):
            if foreseen.plans[name] == plan:
                yield f"Still in force from your earlier orders: {plan.order}."
    else:
        for army in foreseen.me.forces:
            yield from _in_the_field(foreseen, army)
        if idle := [army.name for army in foreseen.me.forces if _is_idle(foreseen, army)]:
            yield f"{listed(idle)} will neither move nor challenge."
    if (short := waaagh_price(foreseen.plans.values(), foreseen.me) - foreseen.me.tokens) > 0:
        yield f"You are {in_tokens(short)} short for the Waaagh. It goes only if wrecks pay for it."


def _at_set_up(view: View, wishes: list[str]) -> Iterator[str]:
    if not wishes:
        yield "You have asked for no tiles, so the judge will pick all four."
    elif not set(wishes) & set(capital_sites(view.state)):
        yield "None of your tiles can be a capital, which must be on the edge. The judge will pick."
    if points := view.me.unassigned:
        yield f"{points:,} of your points are in no army. The judge will assign them."


def _in_the_field(view: View, army: Army) -> Iterator[str]:
    stop = view.after_moving(army)[-1]
    if army.name in view.plans and not view.state.owner(stop):
        yield f"{army.name} goes on after the fighting, so it will not claim {stop}."
    if army.works and (stop != army.at or army.name in view.plans):
        yield f"If {army.name} leaves {army.at}, its half-built defence is lost."


def _is_idle(view: View, army: Army) -> bool:
    ordered = army.name in (*view.stops, *view.targets, *view.plans)
    return not ordered and not army.task and view.owns(army.at)
