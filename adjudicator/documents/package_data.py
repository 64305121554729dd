"""Read a YAML file that ships inside a package, as typed values."""

from importlib.resources import files
from typing import TypeVar

import yaml
from pydantic import TypeAdapter

T = TypeVar("T")


def read_data(package: str, file: str, kind: type[T]) -> T:
    data = yaml.load(files(package).joinpath(file).read_bytes(), yaml.CSafeLoader)
    return TypeAdapter(kind).validate_python(data)
