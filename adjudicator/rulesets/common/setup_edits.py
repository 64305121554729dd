"""Describing and checking edits to the set-up files in mid-campaign."""

from collections.abc import Container, Iterable, Mapping, Set

from adjudicator.core.names import listed
from adjudicator.core.problems import Problem
from adjudicator.documents.models import Entry, Reader


def changed_keys(old: Entry, new: Entry) -> list[str]:
    before, after = old.model_dump(), new.model_dump()
    return [key for key in after if before[key] != after[key]]


def changed_rules(old: Entry, new: Entry) -> list[str]:
    """A sentence for each setting that differs."""
    return [
        f'The rule "{key.replace("_", " ")}" is now {str(getattr(new, key)).lower()}, '
        f"and was {str(getattr(old, key)).lower()}"
        for key in changed_keys(old, new)
    ]


def check_length(rules: Entry, key: str, reached: int, reader: Reader) -> None:
    """`key` is the setting that limits the campaign, such as "weeks"."""
    if getattr(rules, key) < reached:
        message = f"It is {key.removesuffix('s')} {reached}. To end now: adjudicator finish"
        reader.complain(message, rules.line(key))


def check_places(gone: Set[str], reader: Reader, file: str, line: int | None = None) -> None:
    if gone:
        names = listed(sorted(gone))
        message = f"The campaign is under way, and needs {names}. Put back each by its name."
        reader.problems.append(Problem(message, line, file))


def check_players(
    playing: Iterable[str],
    known: Container[str],
    old: Mapping[str, Entry],
    new: Mapping[str, Entry],
    instead: Mapping[str, str],
    reader: Reader,
) -> None:
    """`known` is everyone who has ever played, and `old` and `new` are the file's entries.

    `instead` has the keys that say how a player began, each with any other way to change it.
    """
    for name in playing:
        if name not in new:
            reader.complain(
                f"{name} is still in the campaign. Put the entry back as it was. To take a player "
                f'out: adjudicator seat leave "{name}"',
                None,
            )
    for name, entry in new.items():
        if name in known and name not in old:
            message = f"{name} has been in this campaign before. Choose another name."
            reader.complain(message, entry.line())
        for key in filter(instead.__contains__, changed_keys(old.get(name, entry), entry)):
            advice = f", and use {instead[key].format(name=name)}" if instead[key] else ""
            reader.complain(
                f'"{key}" says how {name} began, which is history now. '
                f"Put it back as it was{advice}.",
                entry.line(key),
            )


def fixed_keys(instead: Mapping[str, str], *, begun: bool) -> Mapping[str, str]:
    """The keys that `check_players` is to guard. Until play has begun, a race may change."""
    return {key: advice for key, advice in instead.items() if begun or key != "race"}
