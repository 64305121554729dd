"""The names and everyday words that fill the slots of a season's phrasings."""

from collections.abc import Iterable, Sequence

from adjudicator.core.phrasings import OneOf, per_view
from adjudicator.rulesets.banners.orders.troops import POINTS
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.units import TROOPS, Unit
from adjudicator.rulesets.banners.views import View

_ARMY = (
    "army|banner|host|force"
    "|whole army|whole lot|lot of them|whole lot of them|whole shebang|main body|whole mob|whole "
    "herd|lads|boys|boyz|guys|horde"
    "|rest of them|rest of the army|other lot|other one|other banner|other army"
)
_LED = (
    "army",
    "banner",
    "host",
    "company",
    "force",
    "lot",
    "lads",
    "men",
    "troops",
    "boys",
    "mob",
    "herd",
)
_BIG = ("big", "bigger", "biggest", "main", "large", "larger")
_SMALL = ("little", "small", "smaller", "smallest")
_THAT_ARMY = "it|them|em|they|him|her|the lot|which|who|that army|this army|" + "|".join(
    f"{whose} {noun}"
    for whose in ("his", "her", "his own", "her own", "he and his", "she and her")
    for noun in _LED
)
_ALL = (
    "all|both|everyone|everybody|everything|everything i have|everything i've got|armies|banners"
    "|both armies|both "
    "banners|all armies"
    "|all banners|all my armies|all my banners|both my armies|both my banners|both of them"
    "|both of my banners|both lots|both herds|both hosts"
    "|others|other two|everyone else|everybody else"
    "|each for the two banners|each of my two banners|each of my banners|everything else|each "
    "army|each banner"
    "|every army"
    "|every banner"
)


def banners(view: View, hosts: Iterable[Banner] | None = None, *, by_leader: bool = False) -> OneOf:
    """By default those that can march. "My army" is whichever the order is legal for.

    With `by_leader`, a banner also goes by the name of its first character.
    """
    names = tuple(host.name for host in (view.banners if hosts is None else hosts))
    marching = tuple(banner.name for banner in view.banners)
    garrisons = tuple(name for name in names if name not in marching)
    words = {_ARMY: marching, "garrison": garrisons}
    by_size = sorted(view.banners, key=lambda banner: banner.points)
    for sizes, banner in zip((_SMALL, _BIG), by_size[:1] + by_size[-1:], strict=False):
        nouns = ("one", *_LED) if by_size[1:] else _LED
        words[_each(sizes, nouns)] = tuple(b.name for b in by_size if b.points == banner.points)
    if not marching[1:]:
        race = view.realm.race.lower()
        words[f"{race}|{race.rpartition(' ')[2]}|{race.replace('men', 's')}"] = marching
    for host in (host for host in view.realm.hosts if host.name in names):
        leaders = {word for unit in host.characters for word in (unit.name, unit.name.split()[-1])}
        words |= {_each([f"{leader}'s"], ("", "own", *_LED)): (host.name,) for leader in leaders}
        here = tuple(banner.name for banner in view.banners if banner.at == host.at)
        words[_each([host.at], ("army", "lot", "banner"))] = here
        words[_each(("army at", "army in", "banner at", "banner in"), [host.at])] = here
        for leader in host.characters[:1] if by_leader else ():
            words[f"{leader.name}|{leader.name.split()[-1]}"] = (host.name,)
        if (first := host.name.split()[0]) != host.name and host.name in marching:
            words[f"{first} lot|{first} lads|{first} army|{first} banner"] = (host.name,)
    return OneOf(names, words, every=_ALL, pronouns=_THAT_ARMY)


def _each(firsts: Iterable[str], nouns: Sequence[str]) -> str:
    return "|".join(f"{first} {noun}" for first in firsts for noun in nouns)


@per_view
def hosts(view: View) -> OneOf:
    """Garrisons too."""
    return banners(view, view.realm.hosts)


@per_view
def places(view: View) -> OneOf:
    return OneOf(
        view.board.borders, {"capital|home": view.realm.capital or ()}, pronouns="there|it|that way"
    )


@per_view
def rivals(view: View) -> OneOf:
    return OneOf([name for name in view.realms if name != view.realm.name], pronouns="him|her|them")


def troops(units: Iterable[Unit], what: str = "") -> OneOf:
    """`what` are words for whichever of them is legal. A unit may go by its kind, as "cannon"."""
    units = list(units)
    kinds = {str(unit.kind): tuple(u.name for u in units if u.kind is unit.kind) for unit in units}
    names = tuple(dict.fromkeys(unit.name for unit in units))
    characters = {
        kind: of_kind for kind, of_kind in kinds.items() if kind not in ("core", "special", "rare")
    }
    points = {"|".join(POINTS): (TROOPS.name,)} if TROOPS.name in names else {}
    return OneOf(names, characters | points | {what: names}, counted=True)


def fielded(view: View) -> list[Unit]:
    return [unit for host in view.realm.hosts for unit in host.units]
