"""A quicker `dataclasses.replace`, for the plain values that rules copy many times a turn."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace as replace  # mypy checks the changes only under this name.
else:

    def replace(original, /, **changes):
        """Like `copy.copy`, it calls neither `__init__` nor `__post_init__`.

        Only fields are copied, so a cached property is worked out afresh.
        """
        fields, values = original.__dataclass_fields__, original.__dict__
        if len(values) > len(fields):
            values = {name: values[name] for name in fields}
        values = values | changes
        if len(values) > len(fields):
            raise TypeError(f"{type(original).__name__} has no {values.keys() - fields.keys()}")
        copy = object.__new__(type(original))
        object.__setattr__(copy, "__dict__", values)
        return copy
