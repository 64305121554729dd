"""Scouts report on a territory as it stands after movement."""

from collections import Counter

from adjudicator.core.copying import replace
from adjudicator.core.dice import Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.fog_of_war import learn_banners, learn_land, survey
from adjudicator.rulesets.banners.forces import levy_of
from adjudicator.rulesets.banners.pieces import Territory
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.season_state import Mission, Question
from adjudicator.rulesets.banners.units import Party, party_of, points


@frozen
class Spotted:
    realm: str
    name: str
    points: int
    party: Party


class Scouted(Private):
    place: str
    question: Question
    chance: int
    roll: Roll
    succeeded: bool
    territory: Territory | None = None
    banners: tuple[Spotted, ...] = ()
    levy: int | None = None
    """The points of its natives or its defensive force."""


def report(play: Play) -> None:
    parties: Counter[str] = Counter()
    for mission in play.season.missions:
        if mission.question:
            label = f"scouts/{'/'.join(mission.banner)}/{mission.place}/{mission.question}"
            parties[label] += 1
            roll = play.dice.roll(f"{label}/{parties[label]}", sides=100)
            play.tell(_findings(play, mission, mission.question, roll))


def _findings(play: Play, mission: Mission, question: Question, roll: Roll) -> Scouted:
    state, rules, realm, place = play.state, play.rules, mission.banner[0], mission.place
    chance = min(rules.scouting_cap, rules.scouting_chance * points(mission.units))
    news = Scouted(realm, place, question, chance, roll, roll.total <= chance, order=mission.order)
    if not news.succeeded:
        return news
    match question:
        case Question.RESOURCES:
            learn_land(state, realm, place)
            return replace(news, territory=survey(state.territories[place]))
        case Question.TROOPS:
            strangers = [host for host in state.hosts_in(place) if host.realm != realm]
            learn_banners(state, realm, strangers, all_in=place)
            seen = (Spotted(b.realm, b.name, b.points, party_of(b.units)) for b in strangers)
            return replace(news, banners=tuple(seen), levy=levy_of(state, place))
        case Question.GROUND:
            state.realms[realm].ground_scouted += ((place, state.date.next()),)
            return news
