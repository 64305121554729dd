"""This campaign's rules, as its rulebook template reads them."""

from adjudicator.core.ruleset import Json
from adjudicator.rulesets.banners.races import race_of
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.common.rulebook import settings
from adjudicator.rulesets.common.scenarios import given


def rulebook(state: State) -> Json:
    races: dict[str, Json] = {}
    for name, realm in sorted(state.realms.items()):
        rule = race_of(realm).rule_under(state.rules)
        race = races.setdefault(realm.race, {"name": realm.race, "rule": rule, "realms": []})
        race["realms"].append(name)
    return settings(state.rules) | {
        "races": [races[name] for name in sorted(races)],
        "house_scenarios": state.scenarios,
        "scenarios": list(given().values()),
    }
