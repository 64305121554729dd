"""Work that the suite spares the judge, since no test could tell the difference.

Many tests pass through the same positions, so each pure and costly function is asked once for
each input. A test that starts `python -m adjudicator` takes no shortcuts.
"""

import json
import os
from contextlib import ExitStack, contextmanager
from functools import wraps
from unittest import mock

from adjudicator.campaign.outgoing import letters, turn_reports
from adjudicator.campaign.reading import context_of
from adjudicator.ledger import Ledger
from adjudicator.reports import maps
from adjudicator.reports.rendering import Renderer


@contextmanager
def shortcuts():
    with ExitStack() as stack:
        for owner, name, replacement in [
            (maps, "draw", _remembered(maps.draw, lambda *arguments: arguments)),
            (turn_reports, "examples", _remembered(turn_reports.examples, _readers_context)),
            (Renderer, "render", _remembered(Renderer.render, _packaged_letter)),
            (Renderer, "plain", _remembered(Renderer.plain, _packaged_letter)),
            (letters, "compose", _remembered(letters.compose, _message)),
            # Flushing guards against power cuts, which no test can stage.
            (os, "fsync", lambda descriptor: None),
            (Ledger, "__init__", _unflushed(Ledger.__init__)),
        ]:
            stack.enter_context(mock.patch.object(owner, name, replacement))
        yield


def _remembered(function, key_of):
    """`key_of` gives all that the result depends on, or None if that is not known."""
    known = {}

    @wraps(function)
    def remembered(*arguments):
        if (key := key_of(*arguments)) is None:
            return function(*arguments)
        if key not in known:
            known[key] = function(*arguments)
        return known[key]

    return remembered


def _readers_context(campaign, name):
    return repr(context_of(campaign, name))


def _packaged_letter(renderer, kind, data):
    return None if renderer._copies else (kind, json.dumps(data))


def _message(envelope, *parts):
    return envelope, *(tuple(part.items()) if isinstance(part, dict) else part for part in parts)


def _unflushed(open_ledger):
    def unflushed(ledger, *arguments, **options):
        open_ledger(ledger, *arguments, **options)
        ledger._db.execute("PRAGMA synchronous = OFF")

    return unflushed
