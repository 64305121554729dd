"""Betrayal comes before movement. Alliances begin, and end honourably, when the season does."""

from adjudicator.rulesets.banners.fog_of_war import part_ways
from adjudicator.rulesets.banners.orders.alliance import Alliance
from adjudicator.rulesets.banners.phases.retreats import nearest_own, withdraw
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.season_state import Overture


class Betrayal(Private):
    traitor: str
    betrayed: str


class AllianceBegun(Private):
    ally: str


class OvertureUnanswered(Private):
    to: str


class AllianceEnded(Private):
    ally: str


class SentHome(Private):
    banner: str
    origin: str
    to: str


def betray(play: Play) -> None:
    for realm, order in play.orders(Alliance):
        if order.act == "betray":
            play.season.betrayals.append((realm, order.realm))
            play.tell(Betrayal(realm, realm, order.realm, order=str(order)))
            play.tell(Betrayal(order.realm, realm, order.realm))
            part_ways(play.state, realm, order.realm)
        else:
            play.season.overtures[realm] = Overture(order.act == "offer", order.realm, str(order))


def change(play: Play) -> None:
    realms, overtures = play.state.realms, play.season.overtures
    for name, overture in sorted(overtures.items()):
        other, answer = overture.to, overtures.get(overture.to)
        if not overture.offered:
            play.tell(AllianceEnded(name, other, order=overture.order))
            if realms[name].ally == other:
                end_alliance(play, name, other, tell=answer is None)
        elif answer and answer.to == name and realms[name].capital and realms[other].capital:
            realms[name].ally = other
            play.tell(AllianceBegun(name, other, order=overture.order))
        else:
            play.tell(OvertureUnanswered(name, other, order=overture.order))


def end_alliance(play: Play, realm: str, ally: str, *, tell: bool) -> None:
    state = play.state
    if tell:
        play.tell(AllianceEnded(ally, realm))
    part_ways(state, realm, ally)
    for name in sorted((realm, ally)):
        for host in state.realms[name].hosts:
            if state.owners.get(host.at) != name and (home := nearest_own(play, host)):
                play.tell(SentHome(name, host.name, host.at, home))
                withdraw(state, host, home)
