"""The builders' text exports, as files and as mail programs leave them."""

import html
import textwrap
from email.message import EmailMessage

import pytest
from support.cli import answer, judge, saved
from support.list_exports import EXPORTS

from adjudicator.campaign.mailroom.mailed_lists import find_list
from adjudicator.mail.bodies import read_bodies
from adjudicator.rosters import find_export, read_roster

ABOVE = "Hello,\n\nI have kept well under the limit (500 points) this time.\n\n"
BELOW = "\n\nSee you on Friday.\n\n- Ann\n"
REGULAR, COMPACT = (EXPORTS[f"old world {form}"].text for form in ("regular", "compact, in German"))
NEW_RECRUIT = EXPORTS["new recruit"].text


def read(roster):
    units = [(u.name, u.kind, u.models, u.points, u.wargear) for u in roster.units]
    return roster.name, roster.stated, units


def wrapped(text, width):
    rows = (textwrap.wrap(line, width, break_long_words=False) for line in text.splitlines())
    return "\n".join("\n".join(row) for row in rows)


def found_in(text, subtype="plain", **files):
    (message := EmailMessage()).set_content(text, subtype)
    for name, data in files.items():
        message.add_attachment(data, "application", "octet-stream", filename=name.replace("_", "."))
    return find_list(read_bodies(raw := message.as_bytes(), len(raw)))


@pytest.mark.parametrize("form", EXPORTS)
def test_each_form_at_every_width_with_nothing_else_taken(form):
    text, *expected = EXPORTS[form]
    assert [*read(read_roster(text.encode(), "list.txt"))] == expected
    for width in [*range(24, 82), 200]:
        mail = wrapped(ABOVE + text + BELOW, width)
        found = find_export(mail)
        assert [*read(found.roster)] == expected, width
        rest = (line for at, line in enumerate(mail.split("\n")) if at not in found.lines)
        assert " ".join(rest).split() == (ABOVE + BELOW).split(), width


@pytest.mark.parametrize("form", EXPORTS)
@pytest.mark.parametrize("line", ["{}<br>", "<p>{}</p>", "<div>{}</div>"])
def test_each_form_as_html(form, line):
    text, *expected = EXPORTS[form]
    page = "".join(line.format(html.escape(row)) for row in (ABOVE + text + BELOW).splitlines())
    assert [*read(found_in(page, "html").roster)] == expected


def test_a_units_trailing_space_may_draw_up_the_next_line():
    assert read(found_in(COMPACT.replace(" \n", " ")).roster)[2][1][2:4] == (20, 165)


def test_a_characters_own_stats_and_rules_are_kept():
    reeve = read_roster(REGULAR.encode(), "").units[0]
    assert (reeve.profile["WS"], reeve.profile["M"], reeve.profile["Ld"]) == ("6", "4", "8")
    assert {"Wizard", "Sure of Foot"} <= {*reeve.keywords}


def test_the_apps_other_bullets():
    text = "Raid (70 Points)\n\nBATTLELINE\n\nHaulers (70 Points)\n• 1x Sledge\n• 1x Tent\n"
    text += "• 4x Hauler\n◦ 4x Hook\n◦ 4x Rope"
    assert read_roster(text.encode(), "").units[0].models == 4


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            NEW_RECRUIT.replace("Old Pilot [100 pts]\n", ""),
            "states 395 points, but its units add up to 295",
        ),
        (
            COMPACT.replace("[90 Pkte.]", "[80 Pkte.]"),
            "states 465 points, but its units add up to 455",
        ),
        ("Reeve (90 pts)\n20 Pikes (160 pts)", "Total: 250 points in 2 units"),
        ("Reeve (90 pts) M(4)", "Total: 90 points in 1 unit"),
        (textwrap.indent(REGULAR, "> "), "Total: 465 points in 3 units"),
    ],
)
def test_import_adds_a_text_up(tmp_path, text, words):
    assert words in judge("import", saved(tmp_path / "list.txt", text)).output


def test_import_gives_the_wargear(tmp_path):
    result = answer("import", saved(tmp_path / "list.txt", REGULAR))
    assert (result["source"], result["units"][2]["wargear"]) == ("Old World Builder", "Duck shot")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{REGULAR}\n\n{REGULAR}", "more than one army list"),
        (f"{NEW_RECRUIT}\n\n{NEW_RECRUIT}", "more than one army list"),
        (f"{NEW_RECRUIT}\n\n{REGULAR}", "more than one army list"),
        ('++ Core ++\n20 Pikes\n\nCreated with "Old World Builder"', "with its points shown"),
        ("++ Core [501 pts] ++\n" + "Pike [1 pts]\n" * 501, "1 to 500 units"),
    ],
    ids=["two", "two with no ending", "two builders", "no points", "too many"],
)
def test_a_list_that_cannot_be_used_says_why(text, words):
    assert words in found_in(text).problem


@pytest.mark.parametrize(
    "text",
    [
        "Sun Host (1200 points)\nMoon Host (900 points)\nStar Host (100 points)",
        'I made mine in "Old World Builder", and it is big [2000 pts] so far.',
        "Thanks!\n\nOn 3 May 2026, Ann wrote:\n" + textwrap.indent(REGULAR, "> "),
        f"letter to Bo:\n{REGULAR}\nend letter",
    ],
    ids=["chat", "a builder's name", "a quote", "a letter"],
)
def test_what_is_not_a_mailed_list(text):
    assert found_in(text) is None


def test_files():
    xml = b'<roster><forces><force><selections><selection name="Tug"><costs><cost name="pts" '
    xml += b'value="7"/></costs></selection></selections></force></forces></roster>'
    assert found_in("Hi", a_ros=xml).roster.points == 7
    assert found_in("Hi", a_ros_txt=xml).roster.points == 7
    assert found_in(REGULAR, a_txt=COMPACT.encode()).roster.points == 465
    assert 'in the file "a.ros" and what you pasted' in found_in(REGULAR, a_ros=xml).problem
    assert 'could not read the file "a.rosz"' in found_in("Hi", a_rosz=b"PK\x03\x04").problem
