"""Write values as YAML, laid out as a person would type them."""

import sys
import textwrap
from typing import Any

import yaml


class Inline(dict[str, Any]):
    """A mapping that stays on one line, as a tuple does."""


class _Dumper(yaml.SafeDumper):
    """Lists are indented under their key, and a tuple stays on one line."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(
    tuple, lambda dumper, items: dumper.represent_sequence("tag:yaml.org,2002:seq", items, True)
)
_Dumper.add_representer(
    Inline, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, True)
)
# An apostrophe is easier to read, and to edit, between double quotes.
_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar(
        "tag:yaml.org,2002:str",
        text,
        '"' if "'" in text and not dumper.analyze_scalar(text).allow_flow_plain else None,
    ),
)


def block(value: Any, indent: int = 0, width: int = sys.maxsize) -> str:
    """A list or mapping, with no line end after it."""
    text = yaml.dump(value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=width)
    return textwrap.indent(text.rstrip("\n"), " " * indent)


def inline(value: Any) -> str:
    return block((value,))[1:-1]
