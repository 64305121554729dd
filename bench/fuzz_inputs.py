"""For each reader, endless seeded pairs of a function that reads and a damaged input for it."""

import json
import re
import tempfile
import textwrap
from functools import partial
from pathlib import Path

from new_campaign.test_rosters import XML, zipped
from support import cases, clients, phrasings
from support.list_exports import EXPORTS
from support.mailroom import SAMPLE, Mailroom
from support.mangling import mangled

from adjudicator.campaign.mailroom.read_message import understand
from adjudicator.campaign.settings.config import parse_config
from adjudicator.campaign.setup.player_list import read_players
from adjudicator.documents.compose import compose_file
from adjudicator.documents.forms import as_yaml
from adjudicator.mail.bodies import read_bodies
from adjudicator.mail.incoming import parse
from adjudicator.rosters import read_roster
from adjudicator.rulesets.banners.new_campaign.roster_units import converted
from adjudicator.rulesets.banners.new_campaign.spreadsheets import sorted_out

ODD = [
    *"\n\r\t\0 :-#>[]{}()\"'*&|,;.?!/\\%@=<`",
    *"\xa0\xb2\xbd\xdf\u0130\u0301\u0663\u2019\u201c\u2028\u202e\u2460\ufb01\uffff\U0001f600",
    *("\n\n", "\n- ", "\n  ", ": ", " - ", "->", "\n---\n", "? ", "!!set ", "&a ", "*a", '"\\U'),
    *(" and ", " not ", " if ", " then ", " to ", " no ", " yes ", " instead ", " cancel ", "'s "),
]
NUMBERS = ["0", "-1", "1.5", "1,000", "1e999", "NaN", "2nd", "\xb2", "\u0663", "9" * 20, "9" * 5000]
VALUES = [None, True, "", "x", "\ud800", -1, 0.5, 1e308, 10**30, [], {}, [None], [{}], [[]]]

TYPED = b"""Hi,
1. move: Sun Host to Thornwood
Sun Host: Greyfell
recruit 5 Saurus for Sun Host
conditional:
  if: Nightreach moves to Blackfen
  then: Sun Host: Frostholm
letter to Nightreach:
Peace?
end letter
Tel: 01632 960123
"""
RIDERS = {"type": "model", "number": 5, "costs": [{"name": "pts", "value": 80}]}
OPTION = {"points": 2, "active": True, "perModel": True, "stackableCount": 2, "minimum": 1}
GUARD = {
    "name_en": "Guard",
    "points": 10,
    "strength": 12,
    "options": [OPTION | {"options": [OPTION]}],
    "command": [OPTION | {"magic": {"selected": [{"points": 25, "amount": 2}]}}],
    "detachments": [{"points": 7, "strength": 5}],
}
LISTS = [
    {"roster": {"forces": [{"selections": [{"name": "5 Riders", "selections": [RIDERS]}]}]}},
    {"name": "Raid", "points": 2000, "core": [GUARD]},
]
ARMY = 'Unit,Kind,No.,Each,Total\nReeve,Hero,1,90 pts,90\nPikes,Core,120,10,"1,200"\nTotal,,,,1290'
PLAYERS = "Name,Email,Realm\nAnn Price,ann@example.org,Xalt\nSue,Sue <sue@example.org>,Aldermark"
SHEETS = [
    "Our map\nTerritory;Owner;Size;Neighbours\nAshford;Xalt;600;Oakvale, Redwater\n",
    "Realm\tRace\tCapital\tGold\nXalt\tLizardmen\tSunspire\t1,200\n",
    "Banner,Realm,Location,Points\nSun Host,Xalt,Reedmere,1500\n",
]


def damaged(text, chance, others=()):
    """Drop, repeat, swap or cut off words, or put in odd ones, or some from the other texts."""
    words = re.findall(r"\w+|\W", text)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(words) + 1)
        span = slice(at, at + chance.randint(1, 4))
        match chance.randrange(9):
            case 0:
                del words[span]
            case 1:
                words[span] *= chance.choices([2, 3, 30, 300], [60, 30, 9, 1])[0]
            case 2:
                words[span] = reversed(words[span])
            case 3:
                del words[at:]
            case 4:
                figures = [n for n, word in enumerate(words) if word.isdigit()]
                at = chance.choice(figures or [at])
                words[at : at + 1] = [chance.choice(NUMBERS)]
            case 5 | 6:
                words.insert(at, chance.choice(ODD))
            case 7:
                words += ["\n", chance.choice(others or [text])]
            case 8:
                other = re.findall(r"\w+|\W", chance.choice(others or [text]))
                words[span] = other[chance.randrange(len(other) + 1) :][: chance.randint(1, 8)]
    return "".join(words)


def reshaped(tree, chance):
    """One value somewhere in it becomes one of another type."""
    if not (tree and isinstance(tree, dict | list)) or chance.random() < 0.1:
        return chance.choice(VALUES + NUMBERS)
    copy = tree.copy()
    key = chance.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    copy[key] = reshaped(tree[key], chance)
    return copy


def mailed_in_cases(ruleset):
    """The orders of the rule cases, nearly all of which are YAML."""
    steps = [step for case in cases.all_cases() if case.ruleset == ruleset for step in case.steps]
    texts = (text for step in steps for text in step.get("orders", {}).values())
    return [text if isinstance(text, str) else as_yaml(text) for text in texts]


def orders(chance):
    def read(data):
        """A second text, if there is one, is read with the orders of the first in force."""
        ruleset, position, text, answer = data
        context = phrasings.context(ruleset, position)
        outcome = phrasings.read(context, text)
        phrasings.summary(context, outcome)
        if answer and outcome.document:
            phrasings.summary(context, phrasings.read(context, answer, outcome.document))

    by_ruleset = {}
    for case in phrasings.all_phrasings():
        phrasings.context(case.ruleset, case.position)
        by_ruleset.setdefault(case.ruleset, []).append(case)
    prose = {name: [case.text for case in own] for name, own in by_ruleset.items()}
    exact = {name: mailed_in_cases(name) for name in by_ruleset}
    while True:
        for name, own in by_ruleset.items():
            case = chance.choice(own)
            texts = exact[name] if chance.random() < 0.3 else prose[name]
            text = chance.choice(texts) if texts is exact[name] else case.text
            answer = damaged(case.text, chance, prose[name]) if chance.random() < 0.3 else ""
            yield read, (name, case.position, damaged(text, chance, texts), answer)


def rosters(chance):
    read = partial(read_roster, file="list")
    while True:
        tree = chance.choice(LISTS)
        yield read, json.dumps(reshaped(tree, chance)).encode()
        for text in json.dumps(tree), XML, ARMY:
            yield read, damaged(text, chance).encode()
        archive = bytearray(zipped(XML))
        archive[chance.randrange(-100, 50)] = chance.randrange(256)
        yield read, bytes(archive)


def exports(chance):
    def read(text):
        converted(read_roster(text.encode(), "list").units)

    texts = [export.text for export in EXPORTS.values()]
    while True:
        yield read, (text := damaged(chance.choice(texts), chance, texts))
        width = chance.randint(1, 80)
        yield read, "\n".join(textwrap.fill(line, width) for line in text.splitlines())


def tables(chance):
    players = partial(read_players, file="players.csv", armies=None, judge=None)
    while True:
        yield players, damaged(PLAYERS, chance)
        yield sorted_out, {"sheet.csv": damaged(chance.choice(SHEETS), chance, SHEETS)}


def sample_files():
    return {f"state/{file.name}": file.read_text("utf-8") for file in SAMPLE.glob("state/*.yaml")}


def yaml(chance):
    texts = [*mailed_in_cases("banners"), *(text[:600] for text in sample_files().values())]
    while True:
        yield compose_file, damaged(chance.choice(texts), chance, texts)


def setup(chance):
    files = sample_files()
    while True:
        name = chance.choice(sorted(files))
        lines = files[name].split("\n")
        at = chance.randrange(len(lines))

        def read(line, name=name, lines=lines, at=at):
            parse_config((files | {name: "\n".join([*lines[:at], line, *lines[at + 1 :]])}).get)

        yield read, damaged(lines[at], chance, lines)


def mail(chance):
    def read(raw):
        parse(raw)
        understand(room.campaign, "Xalt", read_bodies(raw, len(raw)), None)

    with (
        tempfile.TemporaryDirectory() as folder,
        Mailroom.opened(Path(folder), played=True) as room,
    ):
        report = room.last()
        samples = [bytes(client(report, report.form)) for client in clients.CLIENTS]
        samples += [b"From: xalt@example.org\n\n" + report.form.encode()] * 15
        samples += [b"From: xalt@example.org\n\n" + TYPED] * 15
        while True:
            yield read, mangled(chance.choice(samples), chance)


READERS = {
    reader.__name__: reader for reader in (orders, rosters, exports, tables, yaml, setup, mail)
}
