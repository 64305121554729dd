"""Describing and checking edits to the set-up files in mid-campaign."""

from collections.abc import Container, Iterable, Mapping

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


def check_leavers(playing: Iterable[str], listed: Container[str], reader: Reader) -> None:
    for name in playing:
        if name not in listed:
            reader.complain(
                f"{name} is still in the campaign. Put the entry back as it was. To take a player "
                f'out: adjudicator seat leave "{name}"',
                None,
            )


def check_joiners(
    known: Container[str], old: Container[str], new: Mapping[str, Entry], reader: Reader
) -> None:
    """`known` is everyone who has ever played, and `old` those whom the file listed before."""
    for name, entry in new.items():
        if name in known and name not in old:
            message = f"{name} has been in this campaign before. Choose another name."
            reader.complain(message, entry.line())


def check_beginnings(
    old: Mapping[str, Entry], new: Mapping[str, Entry], instead: Mapping[str, str], reader: Reader
) -> None:
    """`instead` has the keys that say how a player began, each with any command that changes it."""
    for name, entry in new.items():
        for key in changed_keys(old.get(name, entry), entry):
            if key in instead:
                advice = f", and use: adjudicator {instead[key]}" if instead[key] else ""
                reader.complain(
                    f'"{key}" says how {name} began, which is history now. '
                    f"Put it back as it was{advice.format(name=name)}.",
                    entry.line(key),
                )
