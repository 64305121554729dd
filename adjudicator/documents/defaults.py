"""The defaults of settings, as JSON that a campaign can store."""

import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python


def defaults_of(model: type[BaseModel]) -> dict[str, Any]:
    fields = model.model_fields.items()
    return {key: to_jsonable_python(field.default) for key, field in fields if not field.exclude}


@cache
def first_defaults(package: str) -> Mapping[str, Any]:
    return dict(json.loads(files(package).joinpath("first_defaults.json").read_bytes()))


def merged(*layers: Mapping[str, Any]) -> dict[str, Any]:
    """A later layer's value wins, at any depth."""
    result: dict[str, Any] = {}
    for layer in layers:
        for key, value in layer.items():
            nested = isinstance(value, dict) and isinstance(result.get(key), dict)
            result[key] = merged(result[key], value) if nested else value
    return result
