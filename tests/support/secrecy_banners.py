"""What Banners keeps from a realm: all of every other, but its ally's lands and banners."""

from dataclasses import replace

from adjudicator.core.records import Record, Veteran
from adjudicator.rulesets.banners.pieces import Pick, Territory


def disguised(state, reader, rng):
    state = state.copy()
    if not state.rules.fog or state.winners is not None:
        return state
    friends = {reader, state.realms[reader].ally} - {None} if reader in state.realms else set()
    famous = set.intersection(*(set(realm.castles_seen) for realm in state.realms.values()))
    waiting = [battle for battle, _ in state.season.waiting] if state.season else []
    fought = [battle for battle in waiting if reader in battle.players]
    met = {banner for battle in fought for side in battle.sides for banner in side.banners}
    in_sight = {place for battle in fought for place in battle.places}
    for place in sorted(state.territories.keys() - in_sight):
        if state.owners.get(place) not in friends:
            state.territories[place] = _other_land(rng)
    for name, realm in state.realms.items():
        if name != reader:
            realm.gold, realm.losses = rng.randrange(5000), rng.choice(("gold", "troops"))
            realm.lands_seen, realm.banners_seen, realm.castles_seen = {}, (), tuple(sorted(famous))
            realm.past = (Veteran(name, "Another", "banner", _other_record(rng)),)
            for host in realm.hosts:
                units = (
                    replace(u, record=_other_record(rng)) if u.is_character else u
                    for u in host.units
                )
                realm.put(replace(host, units=tuple(units), record=_other_record(rng)))
        if name not in friends:
            realm.ally = None
            for host in realm.hosts:
                if host.ref not in met:
                    realm.put(_other_banner(host, state.lands(name), rng))
    return state


def _other_record(rng):
    """Not even an ally, or an enemy in the field, learns a piece's record."""
    return Record(*(rng.randint(1, 9) for _ in range(5)), fell_at="Elsewhere")


def _other_land(rng):
    picks = {pick: rng.randint(0, 4) for pick in Pick}
    castle, tainted = (rng.random() < 0.5 for _ in range(2))
    return Territory(rng.randrange(50, 2000), picks, castle, rng.randint(0, 2), 0, tainted)


def _other_banner(host, lands, rng):
    units = tuple(
        replace(unit, name=f"Other {unit.name}", each=unit.each + rng.randint(1, 9))
        for unit in host.units
    )
    return replace(host, at=rng.choice(lands or [host.at]), units=units, crossing=None)
