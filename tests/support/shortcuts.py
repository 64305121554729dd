"""Work that the suite spares the judge, since no test could tell the difference.

Many tests pass through the same positions, so each pure and costly function is asked once for
each input. A map is only a fingerprint of its chart, and a welcome has only the one example that
it prints, unless a test uses the fixture `real_maps`. A test that starts `python -m adjudicator`
takes no shortcuts.
"""

import gzip
import hashlib
import os
import pickle
import sqlite3
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from email.headerregistry import HeaderRegistry
from functools import cache, lru_cache, wraps
from io import BytesIO
from itertools import islice
from unittest import mock

import yaml
from PIL import Image
from pydantic_core import to_json

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters, turn_reports
from adjudicator.campaign.outgoing.example_orders import examples
from adjudicator.campaign.play import decrees
from adjudicator.campaign.reading import context_of
from adjudicator.campaign.settings import config
from adjudicator.core.dice import Dice
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.ledger import Ledger, migrations
from adjudicator.reports import maps
from adjudicator.reports.environment import Environment
from adjudicator.reports.rendering import Renderer
from adjudicator.rulesets.banners import Banners
from adjudicator.rulesets.banners.gm import setup_edits


@contextmanager
def shortcuts():
    with ExitStack() as stack:
        blank = stack.enter_context(closing(sqlite3.connect(":memory:", isolation_level=None)))
        for owner, name, replacement in [
            (maps, "draw", _fingerprint),
            (yaml, "dump", _remembered(yaml.dump, _dumped)),
            (turn_reports, "examples", _remembered(_first_example, _readers_context)),
            (config, "parse_config", parse_config := _parsed_once(config.parse_config)),
            (decrees, "parse_config", parse_config),
            (Banners, "start", _copied(Banners.start, _start)),
            (setup_edits, "read_setup", _copied(setup_edits.read_setup, _setup)),
            (Environment, "compile", _translated_once(Environment.compile)),
            (Renderer, "render", _remembered(Renderer.render, _packaged_letter)),
            (Renderer, "plain", _remembered(Renderer.plain, _packaged_letter)),
            (letters, "compose", _remembered(letters.compose, _message)),
            (HeaderRegistry, "__call__", _remembered(HeaderRegistry.__call__, _header)),
            (gzip, "compress", lru_cache(256)(gzip.compress)),
            (Campaign, "decode_state", _copied(Campaign.decode_state, _stored_state)),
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


def _copied(function, key_of):
    """As `_remembered`, for a result that its caller may change."""
    known = {}

    @wraps(function)
    def copied(*arguments):
        if (key := key_of(*arguments)) in known:
            return pickle.loads(known[key])
        result = function(*arguments)
        if key is not None:
            known[key] = pickle.dumps(result)
        return result

    return copied


def _readers_context(campaign, name):
    return repr(replace(context_of(campaign, name), key=""))


draw_once = _remembered(maps.draw, lambda chart: chart)
all_examples = _remembered(lambda *asked: [*examples(*asked)], _readers_context)


def _fingerprint(chart):
    """A tiny picture that differs whenever the chart does, so a secret in one would still show."""
    digest = hashlib.sha256(to_json(chart)).digest()
    return _picture(digest)


@cache
def _picture(digest):
    Image.frombytes("L", (len(digest), 1), digest).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _dumped(value, stream=None, **options):
    """Unlike `repr`, a pickle tells a dict from a subclass, which is written another way."""
    return None if stream else (pickle.dumps(value), *options.items())


def _stored_state(campaign, text):
    """A plug-in's may not bear copying."""
    kind, rules = campaign.config.ruleset.state_type, campaign.config.setup.defaults.get("rules")
    return (kind, text, repr(rules)) if _is_built_in(kind) else None


def _is_built_in(kind):
    return kind.__module__.startswith("adjudicator.")


def _parsed_once(parse_config):
    """Which other files are read depends on the first."""
    known = {}

    @wraps(parse_config)
    def parsed_once(read, stored=None):
        key = None
        with suppress(Refusal):
            old = known.get(key := (read(CAMPAIGN_FILE), repr(stored)))
            if old and all(read(file) == text for file, text in old.texts.items()):
                return replace(old)
        new = parse_config(read, stored)
        if _is_built_in(type(new.game)):
            known[key] = replace(new)
        return new

    return parsed_once


_SETUPS = {}


def _setup(setup):
    """All else in it was read along with its files. They are kept, so their id is never reused."""
    _SETUPS[id(setup.files)] = setup.files
    return id(setup.files), setup.accepted


def _start(ruleset, setup, dice):
    return (_setup(setup), dice._inner.digest(), dice._step) if type(dice) is Dice else None


def _translated_once(compile_template):
    """Many tests copy the same templates, each into a folder of its own."""
    known = {}

    def compiled(environment, source, name, filename):
        if (key := (environment.autoescape, source, name)) not in known:
            known[key] = compile_template(environment, source, name, filename, raw=True)
        return compile(known[key], filename, "exec")

    return compiled


def _from_blank(migrate, blank):
    """A new ledger is a copy of `blank`, unless the test has added a format."""
    migrate(blank, 0)
    usual = migrations.FORMAT

    def from_blank(db, version):
        if version or usual != migrations.FORMAT:
            return migrate(db, version)
        return blank.backup(db)

    return from_blank


def _first_example(campaign, name):
    return list(islice(examples(campaign, name), 1))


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
