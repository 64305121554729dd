"""Choose and group the events of a Ladder report."""

from adjudicator.core.report_outline import Outline, grouped, heaviest, result_for, without
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.ladder.template_data import GAINS
from adjudicator.rulesets.ladder.views import View

_DRAWS = ("challenge_drawn", "fixture_drawn")


def join_events(outline: Outline) -> None:
    """Each event of the Ladder stands alone."""


def add_sections(outline: Outline, view: View) -> None:
    reader, gains = outline.reader, outline.of(*GAINS)
    outline.omit(outline.of("battle_called"))
    draw = outline.of(*_DRAWS, "bye_drawn")
    stories = _stories(outline)
    settled = {e["number"] for e in outline.of("battle_fought", "battle_abandoned")}
    month_over = view.public.month is None
    if reader:
        # A player is told the draw once, and has their own challenge under their orders.
        told_before = [e for e in draw if e.get("number") in settled or (month_over and settled)]
        unseen = [e for e in draw if e["kind"] == "challenge_drawn" and not e["number"]]
        unseen += outline.of("challenge_drawn", challenger=reader)
        outline.omit(left := [*told_before, *unseen])
        shown = without(draw, left)
    else:
        shown = draw
    for answer in outline.of("challenge_answered", "stake_answered", "further_answered"):
        outline.join(answer, ending=_ending(outline, answer["number"]))
    won = [gain["territory"] for gain in gains if gain["general"] == reader]
    for pick in outline.of("pick_noted"):
        outline.join(pick, spoils={"won": won} if month_over else {})
    dealt = outline.of("territory_dealt")
    others = [e for e in dealt if reader and (e["general"] != reader or e["how"] == "chosen")]
    outline.omit(others)
    outline.add(
        headline={
            "gains": len(gains),
            "won": won,
            "heaviest": heaviest(outline),
            "lost": [dict(e) for e in outline.of("territory_taken", "capital_taken", loser=reader)],
        },
        muster=without(dealt, others),
        others_muster=others,
        began=outline.of("campaign_began"),
        draw=shown,
        whole_draw=draw,
        empty_hat=bool(draw) and draw[0]["kind"] != "challenge_drawn",
        results=[_brief(story, reader) for story in stories],
        whole_results=stories,
    )
    for story in stories:
        outline.omit(without(story["events"], _brief(story, reader)["events"]))


def _stories(outline: Outline) -> list[Json]:
    """All that came of each battle, in the order in which the results apply."""
    about = [
        event
        for event in outline.of(public=True)
        if event.get("number") and event["kind"] not in (*_DRAWS, "battle_called")
    ]
    stories = grouped(about, "number")
    return [
        {"number": number, "events": stories[number]}
        for number in sorted(stories, key=lambda number: int(number.partition(".")[2]))
    ]


def _brief(story: Json, reader: str) -> Json:
    """A settled battle between others needs only its result and its spoils."""
    fought = [event for event in story["events"] if event["kind"] == "battle_fought"]
    own = not reader or not fought or [reader] in fought[0]["sides"]
    kept = [e for e in story["events"] if own or e["kind"] in ("battle_fought", *GAINS)]
    return {"number": story["number"], "own": own, "events": kept}


def _ending(outline: Outline, number: str | None) -> str | None:
    """How the reader's battle came out, if it has."""
    fought = outline.of("battle_fought", number=number)
    return result_for(outline.reader, fought[0]) if fought else None
