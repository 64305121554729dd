"""A view as the templates read it, and the whole state as `show` prints it."""

from collections import Counter

from adjudicator.core.ruleset import Json
from adjudicator.core.standings import Standing
from adjudicator.rulesets.banners.orders.move import Move, legal_moves
from adjudicator.rulesets.banners.pieces import Banner, Pick, Realm, Territory
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import Unit
from adjudicator.rulesets.banners.upkeep_forecast import forecast
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.table.fixtures import describe_rulings


def describe(view: View) -> Json:
    return {
        "turn": view.turn,
        "date": str(view.date),
        "last_year": view.rules.years,
        "is_last_season": view.date.next().year > view.rules.years,
        "victory_share": view.rules.victory_share,
        "in_points": view.rules.in_points,
        "banner_points": view.rules.banner_points,
        "winners": view.winners,
        "realm": _own_realm(view) if view.realm.race else None,
        "territories": {place: _place(view, place) for place in sorted(view.board.borders)},
        "others": [
            _banner(seen.banner)
            | {"seen": str(seen.date) if seen.date else None, "gone": view.has_gone(seen)}
            for seen in view.others
        ],
        "known": _known(view),
        "standings": _standings(view),
        "waiting": [fixture.number for fixture in view.table.fixtures],
        "sheets": view.sheets,
        "to_play": [fixture.number for fixture in view.table.to_play],
        "rulings": describe_rulings(view.table),
        "own_races": view.races.describe_own({n: it.race for n, it in view.realms.items()}),
    }


def _own_realm(view: View) -> Json:
    realm, picks, rules = view.realm, view.picks, view.rules
    can_move = Move.barred(view) is None
    income = sum(share(rules.income, view.lands[p].territory.size) for p in view.own_lands)
    return _realm(realm) | {
        "name": realm.name,
        "rule": view.race.rule_under(rules),
        "lands": view.own_lands,
        "income": income if view.date.year < rules.years else 0,
        "upkeep": forecast(view),
        "picks": [
            {"pick": pick, "used": str(picks.used[pick]), "allowed": str(picks.allowed[pick])}
            for pick in Pick
        ],
        "trades": [(spare, wanted, str(moved)) for spare, wanted, moved in picks.trades],
        "hosts": [
            _banner(host) | {"moves": [_move(view, m) for m in legal_moves(view, host) if can_move]}
            for host in realm.hosts
        ],
        "army_list": {
            "units": [_unit(unit) for unit in realm.army_list.on_sale(rules.in_points)],
            "items": realm.army_list.items,
        },
    }


def _known(view: View) -> list[str]:
    """Others' territories that the reader has seen, with those on their own borders first."""
    own = set(view.own_lands)
    near = {place for land in own for place in view.board.borders[land]}
    return sorted(view.lands.keys() - own, key=lambda place: (place not in near, place))


def _move(view: View, move: Move) -> Json:
    return {
        "to": move.path[-1],
        "via": move.path[0] if move.path[1:] else None,
        "border": move.border(view),
        "arrives": not move.begins_crossing(view),
    }


def _place(view: View, place: str) -> Json:
    seen = view.lands.get(place)
    return {
        "owner": view.owners.get(place),
        "terrain": view.board.terrain[place],
        "castle": place in view.castles,
        "known": _territory(seen.territory) if seen else None,
        "seen": str(seen.date) if seen and seen.date else None,
    }


def _standings(view: View) -> list[Json]:
    """By territories, since their sizes are secret, until the fog lifts."""
    counts, sizes = Counter(view.owners.values()), Counter[str]()
    if view.clear:
        for place, owner in view.owners.items():
            sizes[owner] += view.lands[place].territory.size
    return [
        {
            "realm": name,
            **vars(view.realms[name]),
            "territories": counts[name],
            "size": sizes[name] if view.clear else None,
        }
        for name in sorted(view.realms, key=lambda name: (-sizes[name], -counts[name], name))
    ]


def standings(view: View) -> list[Standing]:
    return [
        Standing(
            row["realm"],
            row["race"],
            row["territories"],
            "territories",
            out=row["capital"] is None,
            won=row["realm"] in (view.winners or ()),
            home=row["capital"] or "",
            deciding=row["size"],
            decided_by="size" if view.clear else "",
        )
        for row in _standings(view)
    ]


def show(state: State) -> Json:
    return {
        "turn": state.turn,
        "year": state.date.year,
        "season": state.date.season,
        "finished": state.winners is not None,
        "winners": state.winners or (),
        "territories": {
            place: {"owner": state.owners.get(place), "terrain": state.board.terrain[place]}
            | _territory(territory)
            for place, territory in sorted(state.territories.items())
        },
        "realms": {
            name: _realm(realm)
            | {
                "banners": {b.name: _banner(b) for b in realm.hosts if not b.garrison},
                "garrisons": {b.name: _banner(b) for b in realm.hosts if b.garrison},
            }
            for name, realm in sorted(state.realms.items())
        },
        "battles": [str(fixture) for fixture in state.season.fixtures] if state.season else [],
    }


def _realm(realm: Realm) -> Json:
    fields = ("race", "capital", "gold", "ally", "losses")
    return {field: getattr(realm, field) for field in fields}


def _territory(territory: Territory) -> Json:
    return {
        "size": territory.size,
        "picks": {pick.value: territory.picks[pick] for pick in Pick if pick in territory.picks},
        "castle": territory.castle,
        "building": territory.building,
        "tainted": territory.tainted,
    }


def _banner(banner: Banner) -> Json:
    return {
        "realm": banner.realm,
        "name": banner.name,
        "at": banner.at,
        "points": banner.points,
        "troop_points": banner.troop_points,
        "garrison": banner.garrison,
        "led": bool(banner.characters),
        "crossing": banner.crossing,
        "scrolls": [scroll.name for scroll in banner.scrolls],
        "units": [_unit(unit) for unit in banner.units],
    }


def _unit(unit: Unit) -> Json:
    return {
        "name": unit.name,
        "kind": unit.kind,
        "models": unit.models,
        "each": unit.each,
        "points": unit.points,
        "minimum": unit.minimum,
        "baggage": unit.is_baggage,
        "tags": unit.tags,
        "items": [item.name for item in unit.items],
        "wounds": unit.wounds,
        "wargear": unit.wargear,
    }
