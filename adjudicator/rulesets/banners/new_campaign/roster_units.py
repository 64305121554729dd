"""Converting the units of an imported army list to this game's."""

import re
from collections.abc import Sequence

from adjudicator.core.names import fold
from adjudicator.core.rosters import RosterUnit
from adjudicator.documents.models import LONGEST_NAME
from adjudicator.documents.yaml_writer import Inline
from adjudicator.rulesets.banners.units import (
    CHARACTERS,
    MOST_MODELS,
    TROOPS,
    Kind,
    Tag,
    unused_name,
    wargear_line,
)

LORD_POINTS = 200
"""Where a list says only "character", one who costs this much is a lord."""
_LEADER_POINTS = 100
_CHEAPEST_MACHINE = 30
_PLACEHOLDER_EACH = 10

_OWN_KINDS = {kind.value: kind for kind in Kind}
_UNRANKED = r"characters?|hq|leaders?|charaktere?|perso?n+a[gj]+(?:es|i)|postacie|角色|人物"
"""A builder's text export has its headings in the player's language."""
_CATEGORIES = {
    r"lords? of war|rares?|heavy support|selten\w*|singulares|rzadkie|稀有\w*": Kind.RARE,
    r"lords?|kommandanten|seigneurs|comandantes": Kind.LORD,
    rf"hero|heroes|helden|heros|{_UNRANKED}": Kind.HERO,
    r"e?special\w*|elite\w*|fast attack|mercenar\w+|allies|specjalne|特殊\w*": Kind.SPECIAL,
    r"war ?machines?|artillery|engines of war": Kind.WAR_MACHINE,
    r"monsters?|behemoths?": Kind.MONSTER,
    r"wizards?": Kind.WIZARD,
}
_WIZARD = r"wizard|shaman|mage|sorcerer|sorceress|necromancer|psyker"
_ENGINE = r"cannon|catapult|mortar|trebuchet|ballista|(bolt|stone) thrower|lobba|chukka"
_TAGS = {tag: f"{tag}s?" for tag in Tag} | {Tag.LARGE: "large( target)?"}
_IN_THE_NAME = (Tag.ASSASSIN, Tag.SCOUT, Tag.GOBLIN, Tag.PEASANT, Tag.MINOTAUR, Tag.CHARIOT)
_STATS = ("ws", "s", "t", "w", "i", "a", "ld")


def converted(units: Sequence[RosterUnit], *, round_down: bool = False) -> list[Inline]:
    """As campaign.yaml lists them. A model costs whole points, so a unit's total may shift."""
    entries: list[Inline] = []
    for unit in (unit for unit in units if unit.points > 0):
        kind = _kind(unit)
        # A list that files a war machine under another heading may count its crew as models.
        is_misfiled = kind is Kind.WAR_MACHINE and not _says("war ?machines?", unit.kind)
        crewed = is_misfiled and unit.points < unit.models * _CHEAPEST_MACHINE
        models = 1 if kind in CHARACTERS or crewed else unit.models
        name = "".join(filter(str.isprintable, unit.name))[: LONGEST_NAME - 4].strip() or "Troops"
        entry = Inline(name=unused_name(name, [e["name"] for e in entries]), kind=kind.value)
        extras = {
            "models": models if models > 1 else None,
            "each": max(1, (2 * unit.points + (0 if round_down else models)) // (2 * models)),
            "minimum": unit.minimum if 1 < unit.minimum <= models else None,
            "tags": _tags(unit, kind),
            "profile": _profile(unit) if kind in CHARACTERS else None,
            "wargear": wargear_line(unit.wargear),
        }
        entry.update({key: value for key, value in extras.items() if value})
        entries.append(entry)
    return entries


def worth(entries: Sequence[Inline]) -> int:
    return sum(entry["each"] * entry.get("models", 1) for entry in entries)


def evened_up(
    units: Sequence[RosterUnit], total: int, *, in_points: bool
) -> tuple[list[Inline], list[str]]:
    """Converted, and worth the total.

    Troop points take up the rounding. Without them the dearest lone model does, and a note says so.
    """
    entries = converted(units, round_down=in_points)
    odd = total - worth(entries)
    if in_points and 0 < odd <= MOST_MODELS:
        return [*entries, Inline(name=TROOPS.name, kind=TROOPS.kind.value, models=odd, each=1)], []
    lone = [entry for entry in entries if "models" not in entry and entry["each"] > abs(odd)]
    if not odd or not lone:
        return entries, []
    dearest = max(lone, key=lambda entry: entry["each"])
    dearest["each"] += odd
    return entries, [
        f"Models cost whole points, so {dearest['name']} takes {odd:+} to keep the total."
    ]


def placeholders(points: int) -> list[Inline]:
    """A leader, so that the banner can march, and plain troops. They add up exactly."""
    troops = max(0, points - _LEADER_POINTS) // _PLACEHOLDER_EACH
    leader = Inline(name="Commander", kind="hero", each=points - troops * _PLACEHOLDER_EACH)
    body = Inline(name="Troops", kind="core", models=troops, each=_PLACEHOLDER_EACH)
    return [leader, body] if troops else [leader]


def _says(pattern: str, *texts: str) -> bool:
    return any(re.search(rf"\b({pattern})\b", fold(text)) for text in texts)


def _is(pattern: str, *texts: str) -> bool:
    return any(re.fullmatch(pattern, fold(text)) for text in texts)


def _kind(unit: RosterUnit) -> Kind:
    fitting = (kind for pattern, kind in _CATEGORIES.items() if _says(pattern, unit.kind))
    kind = _OWN_KINDS.get(fold(unit.kind)) or next(fitting, Kind.CORE)
    if kind in (Kind.LORD, Kind.HERO):
        unranked = _says(_UNRANKED, unit.kind)
        lord = kind is Kind.LORD or (unranked and unit.points >= LORD_POINTS)
        if _says(_WIZARD, unit.name) or _is(
            rf"(level \d )?({_WIZARD})( level \d)?", *unit.keywords
        ):
            return Kind.WIZARD_LORD if lord else Kind.WIZARD
        return Kind.LORD if lord else Kind.HERO
    if kind not in CHARACTERS and (
        _is("war machines?", *unit.keywords) or _says(_ENGINE, unit.name)
    ):
        return Kind.WAR_MACHINE
    return kind


def _tags(unit: RosterUnit, kind: Kind) -> tuple[str, ...]:
    return tuple(
        tag.value
        for tag, word in _TAGS.items()
        if _is(word, *unit.keywords) or (tag in _IN_THE_NAME and _says(word, unit.name))
        if tag is not Tag.ASSASSIN or kind in CHARACTERS
    )


def _profile(unit: RosterUnit) -> dict[str, int]:
    stats = {fold(name): fold(value) for name, value in unit.profile.items()}
    return {stat: int(stats[stat]) for stat in _STATS if _is("[1-9]|10", stats.get(stat, ""))}
