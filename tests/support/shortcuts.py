"""Work that the suite spares the judge, since no test could tell the difference.

Many tests pass through the same positions, so each pure and costly function is asked once for
each input. A map is only a fingerprint of its chart, unless a test uses the fixture `real_maps`.
A test that starts `python -m adjudicator` takes no shortcuts.
"""

import gzip
import hashlib
import os
import pickle
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from email.headerregistry import HeaderRegistry
from functools import lru_cache, wraps
from io import BytesIO
from unittest import mock

import yaml
from PIL import Image
from pydantic_core import to_json

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters, turn_reports
from adjudicator.campaign.reading import context_of
from adjudicator.ledger import Ledger, migrations
from adjudicator.reports import maps
from adjudicator.reports.rendering import Renderer


@contextmanager
def shortcuts():
    with ExitStack() as stack:
        blank = stack.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
        for owner, name, replacement in [
            (maps, "draw", _fingerprint),
            (yaml, "dump", _remembered(yaml.dump, _dumped)),
            (turn_reports, "examples", _remembered(turn_reports.examples, _readers_context)),
            (Renderer, "render", _remembered(Renderer.render, _packaged_letter)),
            (Renderer, "plain", _remembered(Renderer.plain, _packaged_letter)),
            (letters, "compose", _remembered(letters.compose, _message)),
            (HeaderRegistry, "__call__", _remembered(HeaderRegistry.__call__, _header)),
            (gzip, "compress", lru_cache(256)(gzip.compress)),
            (Campaign, "decode_state", _copied(Campaign.decode_state)),
            (migrations, "migrate", _from_blank(migrations.migrate, blank)),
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
    def remembered(*arguments, **options):
        if (key := key_of(*arguments, **options)) is None:
            return function(*arguments, **options)
        if key not in known:
            known[key] = function(*arguments, **options)
        return known[key]

    return remembered


draw_once = _remembered(maps.draw, lambda chart: chart)


def _fingerprint(chart):
    """A tiny picture that differs whenever the chart does, so a secret in one would still show."""
    digest = hashlib.sha256(to_json(chart)).digest()
    Image.frombytes("L", (len(digest), 1), digest).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _dumped(value, stream=None, **options):
    """Unlike `repr`, a pickle tells a dict from a subclass, which is written another way."""
    return None if stream else (pickle.dumps(value), *options.items())


def _copied(decode_state):
    """A state can be changed, so each caller gets a copy. A plug-in's may not bear copying."""
    known = {}

    def copied(campaign, text):
        kind = campaign.config.ruleset.state_type
        if not kind.__module__.startswith("adjudicator."):
            return decode_state(campaign, text)
        key = kind, text, repr(campaign.config.setup.defaults.get("rules"))
        if key in known:
            return pickle.loads(known[key])
        state = decode_state(campaign, text)
        known[key] = pickle.dumps(state)
        return state

    return copied


def _from_blank(migrate, blank):
    """A new temporary ledger is a copy of `blank`, unless the test has added a format."""
    migrate(blank, 0)
    usual = migrations.FORMAT

    def from_blank(db, version):
        (_, _, file), *_ = db.execute("PRAGMA database_list")
        if file or version or usual != migrations.FORMAT:
            return migrate(db, version)
        return blank.backup(db)

    return from_blank


def _readers_context(campaign, name):
    return repr(replace(context_of(campaign, name), key=""))


def _packaged_letter(renderer, kind, data):
    return None if renderer._copies else (kind, to_json(data))


def _message(envelope, *parts):
    return envelope, *(tuple(part.items()) if isinstance(part, dict) else part for part in parts)


def _header(registry, name, value):
    kind = type(registry), registry.registry.get(name.lower()), registry.default_class
    return (kind, name, value) if type(value) is str else None


def _unflushed(open_ledger):
    def unflushed(ledger, *arguments, **options):
        open_ledger(ledger, *arguments, **options)
        ledger._db.execute("PRAGMA synchronous = OFF")

    return unflushed
