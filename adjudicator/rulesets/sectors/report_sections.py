"""Choose and group the events of a Sectors report."""

from collections import Counter

from adjudicator.core.report_outline import (
    Outline,
    grouped,
    heaviest,
    result_for,
)
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.sectors.orders.move import open_tiles
from adjudicator.rulesets.sectors.pieces import Army
from adjudicator.rulesets.sectors.template_data import targets
from adjudicator.rulesets.sectors.views import View

_SHOWN_BY_LISTS = (
    *("moved", "consolidated", "army_raised", "reinforced", "losses", "defence_raised"),
    *("retreated", "withdrew", "set_to_work", "hero_named", "hero_joined", "tokens_earned"),
    *("bombarded", "bombardment_bought", "prayed", "breach_rolled", "warped", "surged"),
    *("built", "teleported", "hero_rolled", "wrecks_looted", "swarm_fed", "arena_filled"),
    *("heroes_captured", "waaagh_called", "contested"),
)
"""What rivals do that the map, the lists or a battle's news will show. The details have it all."""


def join_events(outline: Outline) -> None:
    for obeyed in outline.of("obeyed"):
        outline.omit(outline.of(**obeyed["outcome"], public=True))
    for place, (*_, last) in grouped(outline.of("battle_fought"), "place").items():
        if last["outcome"]["winner"] == 0:
            (winner,), (loser,) = last["sides"]
            outline.join(
                last, prize=outline.of("conquered", tile=place, player=winner, former=loser)
            )
    for claims in grouped(outline.of("claimed"), "player").values():
        outline.join(claims[0], claims=claims)


def add_sections(outline: Outline, view: View) -> None:
    reader = outline.reader
    battles = [battle for battle in outline.of("battle_fought") if [reader] in battle["sides"]]
    for battle in battles:
        number = battle["number"]
        outline.omit(outline.of("battle_called", "battle_referred", number=number))
        outline.join(battle, aftermath=[*outline.of(battle=number), *_beaten(outline, battle)])
    for obeyed in outline.of("obeyed"):
        outline.join(obeyed, ending=_ending(outline, obeyed["outcome"]))
    outline.list_orders(first=[e for e in outline.of("obeyed") if "path" in e["outcome"]])
    routine = [e for e in outline.of(*_SHOWN_BY_LISTS) if reader and _is_routine(e, reader)]
    outline.omit(routine)
    changes = outline.of("claimed", "conquered")
    lost = grouped(outline.of("conquered", former=reader), "player")
    outline.add(
        headline={
            "won": [change["tile"] for change in changes if change["player"] == reader],
            "claims": outline.of("claimed", player=reader),
            "lost": [{"by": by, "tiles": [e["tile"] for e in lost[by]]} for by in sorted(lost)],
            "held": [b["place"] for b in battles if _is_held(b, reader)],
            "heaviest": heaviest(outline),
        },
        totals={"battles": len(outline.of("battle_fought")), "changes": len(changes)},
        battles=battles,
        treasury=[dict(e) for e in outline.of(player=reader) if _earnings(e)],
        income=outline.of("tokens_earned", player=reader),
        priority=outline.of("priority_rolled"),
        moves={army.at: _moves(view, army) for army in view.me.forces},
        rivals=_rivals(view),
        routine=[e for e in routine if e["kind"] != "tokens_earned"],
    )


def _earnings(event: Json) -> int:
    """An event that all rulesets share, such as a renaming, has no such fields."""
    return int(event.get("tokens", 0) + event.get("purse", 0))


def _moves(view: View, army: Army) -> Json:
    tiles, by_roll = open_tiles(view, army.at), grouped(targets(view, army), "needs")
    return {
        "unowned": [tile for tile in tiles if not view.state.owner(tile)],
        "own": [tile for tile in tiles if view.state.owner(tile)],
        "challenges": [{"needs": needs, "targets": by_roll[needs]} for needs in sorted(by_roll)],
    }


def _rivals(view: View) -> list[Json]:
    """The points that each has on each tile."""
    rivals = []
    for name, player in sorted(view.state.players.items()):
        stacks = Counter[str]()
        for army in player.forces:
            stacks[army.at] += army.points
        if stacks and name != view.reader:
            rivals.append({"player": name, "stacks": sorted(stacks.items())})
    return rivals


def _is_routine(event: Json, reader: str) -> bool:
    if event["kind"] == "contested":
        return True
    if event["kind"] == "breach_rolled" and event["owner"] == reader:
        return bool(event["breached"])
    return bool(event["player"] != reader or event["kind"] in ("tokens_earned", "defence_raised"))


def _is_held(battle: Json, reader: str) -> bool:
    defended = battle["assault"] and battle["sides"][1] == [reader]
    return bool(defended and battle["outcome"]["winner"] != 0)


def _beaten(outline: Outline, battle: Json) -> list[Json]:
    """Where the armies that did not hold the field went."""
    winner = battle["outcome"]["winner"]
    holder = 1 if battle["assault"] and winner is None else winner
    beaten = [
        (side["player"], force["army"])
        for index, side in enumerate(battle["armies"])
        for force in side["forces"]
        if index != holder
    ]
    return [
        event
        for event in outline.of("retreated", "army_destroyed")
        if (event["player"], event["army"]) in beaten
        and not event.get("battle")
        and (event.get("at") or event["path"][0]) == battle["place"]
    ]


def _ending(outline: Outline, outcome: Json) -> Json:
    """What came of the tile that an order sent an army to."""
    if outcome["kind"] not in ("moved", "breach_rolled", "warped", "surged"):
        return {}
    tile, reader = outcome["path"][-1], outline.reader
    if outcome["kind"] == "breach_rolled" and not outcome["breached"]:
        return {}
    battles = [
        battle
        for battle in outline.of("battle_called", "battle_fought", place=tile)
        if [reader] in battle["sides"]
    ]
    ending: Json = {
        "took": bool(outline.of("claimed", "conquered", tile=tile, player=reader)),
        "battle": battles[-1]["number"] if battles else None,
        "result": None,
        "withdrawals": [
            event
            for event in outline.of("withdrew", player=reader, army=outcome["army"])
            if event["path"][0] == tile
        ],
    }
    if battles and battles[-1]["kind"] == "battle_fought":
        ending["result"] = result_for(reader, battles[-1])
    return ending
