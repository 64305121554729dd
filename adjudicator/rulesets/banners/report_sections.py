"""Choose and group the events and lists of a Banners report."""

from adjudicator.core.report_outline import (
    BATTLE_STAGES,
    Outline,
    grouped,
    heaviest,
    result_for,
    winners,
)
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.banners.move_costs import MoveCost, move_cost
from adjudicator.rulesets.banners.orders.move import Move, legal_moves
from adjudicator.rulesets.banners.pieces import Banner, Border, Pick
from adjudicator.rulesets.banners.views import View

MOST_BATTLES = 30
"""In a season with more, a realm's report tells only of those that it or a neighbour fought."""
_MOVES = ("marched", "held", "march_halted", "crossing_begun")
_SAID_BY_TREASURY = ("income", "paid", "plundered")


def join_events(outline: Outline) -> None:
    conquests = grouped(outline.of("conquered"), "place")
    for place, (*_, last) in grouped(outline.of("battle_fought"), "place").items():
        prizes = [e for e in conquests.get(place, ()) if e["by"] in winners(last)]
        outline.join(last, prize=prizes)
    for raids in grouped(outline.of("raided"), "by").values():
        outline.join(raids[0], raids=raids)


def add_sections(outline: Outline, view: View) -> None:
    accounts = outline.of("battle_account")
    for account in accounts:
        number = account["number"]
        aftermath = outline.of("casualties", "spoils_taken", battle=number)
        outline.join(account, aftermath=aftermath)
        outline.omit(outline.of(*BATTLE_STAGES, number=number))
    standing = {unit.name for host in view.realm.hosts for unit in host.units}
    for loss in outline.of("casualties"):
        outline.join(loss, thinned=sorted(standing & {row["unit"] for row in loss["fallen"]}))
    for toll in outline.of("toll"):
        outline.join(toll, thinned=sorted(standing & {name for name, _ in toll["lost"]}))
    moves = outline.of(*_MOVES)
    for move in moves:
        _join_ending(outline, move)
    outline.list_orders(first=moves)
    outline.omit(outline.of("held", order=None))
    if view.realm.capital and len(outline.of("battle_fought")) > MOST_BATTLES:
        _omit_distant_battles(outline, view)
    reports = outline.of("scouted", succeeded=True)
    outline.add(
        headline=_headline(outline),
        totals={
            "battles": len(outline.of("battle_fought")),
            "conquests": len(outline.of("conquered")),
        },
        battles=accounts,
        last_met=_last_met(accounts, view),
        duels=outline.of("assassin_struck"),
        scouting=[
            {"place": place, "reports": [same[0] for same in grouped(found, "question").values()]}
            for place, found in sorted(grouped(reports, "place").items())
        ],
        scouts_dice=outline.of("scouted"),
        treasury=_treasury(outline),
        moves={host.name: _moves(view, host) for host in view.realm.hosts},
        spare_picks=_spare_picks(view) if view.realm.race else [],
    )


def _omit_distant_battles(outline: Outline, view: View) -> None:
    near = {view.owners.get(place) for own in view.own_lands for place in view.board.borders[own]}
    near |= {view.realm.name, view.realm.ally}
    fought = outline.of("battle_fought")
    fields = {e["place"] for e in fought if any(near.intersection(side) for side in e["sides"])}
    distant = [battle for battle in fought if battle["place"] not in fields]
    places, numbers = ({battle[key] for battle in distant} for key in ("place", "number"))
    stages = outline.of(*BATTLE_STAGES)
    outline.omit(event for event in stages if event["number"] in numbers)
    outline.omit(event for event in outline.of("conquered") if event["place"] in places)
    outline.add(distant_battles=len(distant))


def _join_ending(outline: Outline, move: Json) -> None:
    """How a banner's season ended: its last battle, what it took, and where it fell back to."""
    reader, banner = outline.reader, move["banner"]
    place = move["to"] if move["kind"] == "marched" else move.get("at") or move["origin"]
    fought = [
        battle
        for battle in outline.of("battle_account")
        for side, army in zip(battle["sides"], battle["armies"], strict=True)
        if reader in side and banner in army["banners"]
    ]
    settled = {battle["number"] for battle in outline.of("battle_fought")}
    waiting = [
        battle["number"]
        for battle in outline.of("battle_called", place=place)
        if battle["number"] not in settled and any(reader in side for side in battle["sides"])
    ]
    taken = outline.of("conquered", place=place)
    ending = {
        "battle": fought[-1]["number"] if fought else None,
        "result": result_for(reader, fought[-1]) if fought else None,
        "waiting": waiting[0] if waiting else None,
        "took": any(conquest["by"] == reader for conquest in taken),
        "too_weak": outline.of("too_weak", place=place),
        "retreats": outline.of("retreated", banner=banner),
        "destroyed": bool(outline.of("casualties", "toll", banner=banner, destroyed=True)),
    }
    outline.join(move, ending=ending)


def _headline(outline: Outline) -> Json:
    reader, conquests = outline.reader, outline.of("conquered")
    changed = {conquest["place"] for conquest in conquests}
    defences = [
        battle["place"]
        for battle in outline.of("battle_account", occasion="assault")
        if reader in battle["sides"][1] and result_for(reader, battle) != "lost"
    ]
    lost = grouped(outline.of("conquered", former=reader), "by")
    return {
        "won": outline.of("conquered", by=reader),
        "lost": [{"by": by, "conquests": taken} for by, taken in sorted(lost.items())],
        "held": sorted(set(defences) - changed),
        "fought": bool(outline.of("battle_account")),
        "heaviest": heaviest(outline),
    }


def _last_met(accounts: list[Json], view: View) -> dict[str, dict[str, str]]:
    """By realm and banner, the battle at whose start the reader last saw it this season."""
    met: dict[str, dict[str, str]] = {}
    for banner in (seen.banner for seen in view.others if seen.date):
        for battle in accounts:
            for side, army in zip(battle["sides"], battle["armies"], strict=True):
                if banner.realm in side and banner.name in army["banners"]:
                    met.setdefault(banner.realm, {})[banner.name] = battle["number"]
    return met


def _treasury(outline: Outline) -> list[Json]:
    """An entry is the event itself if it says all there is to say, and otherwise a copy."""
    return [
        event if event["kind"] in _SAID_BY_TREASURY else dict(event)
        for event in outline.events
        if event.get("gold")
    ]


def _spare_picks(view: View) -> list[tuple[Pick, str]]:
    picks = view.picks
    return [(pick, str(picks.free(pick))) for pick in Pick if picks.free(pick)]


def _moves(view: View, banner: Banner) -> list[Json]:
    """Grouped by cost and time, the quickest and cheapest first, and then by who holds the goal."""
    groups: dict[tuple[MoveCost, Border, bool], list[Json]] = {}
    for move in [] if Move.barred(view) else legal_moves(view, banner):
        to, via = move.path[-1], move.path[:-1]
        groups.setdefault((move_cost(view, move), move.border(view), bool(via)), []).append(
            {"to": to, "via": via, "owner": view.owners.get(to), "castle": to in view.castles}
        )
    return [
        vars(cost) | {"border": border, "forced": forced, "goals": _by_owner(goals, view)}
        for (cost, border, forced), goals in sorted(groups.items())
    ]


def _by_owner(goals: list[Json], view: View) -> list[list[Json]]:
    def rank(goal: Json) -> tuple[bool, str]:
        return goal["owner"] == view.realm.name, goal["owner"] or ""

    return list(grouped(sorted(goals, key=rank), "owner").values())
