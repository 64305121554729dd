"""What any ruleset needs in order to follow an edit to its set-up files."""

from collections.abc import Container, Iterable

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
