"""Comparing JSON with the part of it that a test cares about."""

ABSENT = "(absent)"


def difference(expected, actual, path=""):
    """Where `actual` departs from `expected`, or None.

    A mapping need list only some keys. Against a list of named things, it gives
    them by name. A list must match in full. Text that begins with ~ need only occur.
    """
    if isinstance(expected, dict) and isinstance(actual, list):
        actual = {_name(item): item for item in actual}
    if isinstance(expected, dict) and isinstance(actual, dict):
        parts = [(value, actual.get(key, ABSENT), key) for key, value in expected.items()]
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        parts = [(*pair, index) for index, pair in enumerate(zip(expected, actual, strict=True))]
    elif isinstance(expected, str) and expected.startswith("~"):
        return None if expected[1:] in str(actual) else f"{path}: {expected!r} not in {actual!r}"
    else:
        return None if expected == actual else f"{path}: expected {expected!r}, found {actual!r}"
    found = (difference(want, have, f"{path}/{key}") for want, have, key in parts)
    return next(filter(None, found), None)


def _name(item):
    return next(item[key] for key in ("name", "label", "number", "unit", "pick") if key in item)
