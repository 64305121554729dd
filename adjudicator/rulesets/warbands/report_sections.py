"""Choose and group the events of a Warbands report."""

from adjudicator.core.report_outline import Outline, grouped
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.warbands.template_data import describe_location
from adjudicator.rulesets.warbands.views import View

_PASSING = ("game_made", "battle_referred", "regrouping_opened")
"""Stages of a game that need no words once it is past them."""
_IN_BRIEF = ("battle_fought", "control_settled", "rating_changed")


def join_events(outline: Outline) -> None:
    """Each event of Warbands stands alone."""


def add_sections(outline: Outline, view: View) -> None:
    reader, games = outline.reader, outline.of("game_made")
    stories = [outline.of(number=game["number"]) for game in games]
    own = next((story for story in stories if reader in story[0]["players"]), [])
    others = [story for story in stories if story is not own]
    on_sheet = any(reader in fixture.players for fixture in view.table.fixtures)
    outline.omit(event for story in stories for event in story if event["kind"] in _PASSING)
    if reader:
        outline.omit(e for story in others for e in story if e["kind"] == "rating_changed")
    for answer in outline.of("game_sought"):
        fought = [event for event in own if event["kind"] == "battle_fought"]
        outline.join(answer, winners=[battle["winner"] for battle in fought])
    outline.add(
        headline=_headline(outline),
        entries=outline.of("organiser_chose", "warband_entered", "campaign_began"),
        city=_city(view),
        made=own[:1],
        game=[e for e in own if not e.get("order") and (e["kind"] not in _PASSING or e is own[-1])]
        if own[1:] or not on_sheet
        else [],
        games=[] if reader else others,
        other_games=[_brief(story) for story in others] if reader else [],
        whole_games=[own, *others] if own else others,
    )


def _city(view: View) -> list[Json]:
    """The locations by holder, with the uncontrolled last."""
    held = grouped((describe_location(view, place) for place in view.locations), "holder")
    return [
        {"holder": holder, "places": held[holder]}
        for holder in sorted(held, key=lambda holder: (holder is None, holder))
    ]


def _brief(story: list[Json]) -> Json:
    """A game between others. Its dice are in the details, and its ratings in the standings."""
    last = {event["kind"]: event for event in story}
    fought, settled = last.get("battle_fought"), last.get("control_settled")
    winner = fought and fought["winner"]
    seized = winner and settled and settled["holder"] == winner != settled["former"]
    return {
        "made": story[0],
        "fought": fought,
        "settled": settled,
        "seized": bool(seized),
        "rest": [e for e in story if e["kind"] not in (*_PASSING, *_IN_BRIEF)],
    }


def _headline(outline: Outline) -> Json:
    reader, settled = outline.reader, outline.of("control_settled")
    own = [e for e in settled if reader and reader in (e["holder"], e["former"])]
    won = outline.of("control_settled", winner=reader)
    abandoned = sum(len(event["locations"]) for event in outline.of("locations_abandoned"))
    return {
        "changed": abandoned + sum(event["holder"] != event["former"] for event in settled),
        "place": own[0]["place"] if own else won[0]["place"] if won else None,
        "fate": _fate(own[0], reader) if own else "won in vain" if won else None,
        "regrouped": bool(outline.of("sacrifice_made")),
    }


def _fate(settled: Json, reader: str) -> str:
    if settled["holder"] != reader:
        return "lost"
    return "kept" if settled["former"] == reader else "taken"
