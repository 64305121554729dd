"""This campaign's rules, as its rulebook template reads them."""

from adjudicator.core.ruleset import Json
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.common.rulebook import settings
from adjudicator.rulesets.common.scenarios import given


def rulebook(state: State) -> Json:
    playing = sorted((name, realm.race) for name, realm in state.realms.items())
    races = [
        {
            "name": race,
            "rule": state.races[race].rule_under(state.rules),
            "realms": [name for name, played in playing if played == race],
        }
        for race in sorted({*dict(playing).values(), *(own.name for own in state.races.own)})
    ]
    return settings(state.rules) | {
        "races": races,
        "house_scenarios": state.scenarios,
        "scenarios": list(given().values()),
    }
