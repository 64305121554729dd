"""The club's own races, house rules and announcements, from the GM's keyboard to the letters."""

import re
from pathlib import Path

import pytest
from support import letters
from support.cli import judge
from support.desk import Desk

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.campaign.settings.config import load_config
from adjudicator.core.dice import Dice

MANUAL = (Path(__file__).parents[2] / "docs/gm/club-rules.md").read_text("utf-8")
FILE = "state/campaign.yaml"
MARKUP = "No <b>named</b> heroes & {{ 7 * 7 }} dragons."
OWN = f"""
races:
  Ogre Kingdoms:
    rule: Ogres <i>cause</i> fear.
  Fimir: Nobody plays these yet.
house rules:
  - {MARKUP}
  - Magic: level 2 at most
"""


def founded(root, ruleset, *options, players=2):
    judge("init", root, "--ruleset", ruleset, "--players", players, "--seed", 1, *options)
    return Desk(root)


def first_sheet(root):
    """Bots play until two of them meet."""
    config = load_config(Folder(root))
    game = Sandbox(config.ruleset, config.ruleset.start(config.setup, Dice(b""))[0])
    while not game.step.meetings:
        step, dice = game.step, Dice(game.step.title.encode())
        for name in step.participants:
            game.submit(name, game.ruleset.bot(game.view(name), dice))
        events = game.resolve(dice)
    with letters.staged(config, root, game.state) as campaign:
        return letters.report(campaign, step, events, game.step.meetings[0][0])


@pytest.mark.parametrize("ruleset", ["banners", "sectors", "ladder", "warbands"])
def test_sheets_and_the_rulebook_have_the_club_s_words_as_text(tmp_path, ruleset):
    desk = founded(tmp_path / "club", ruleset, "--set", "battles=table", players=4)
    text = re.sub(r"(?m)^    (race|faction): .*\n", "", desk.read(FILE))
    key = "type" if ruleset == "warbands" else "race"
    desk.write(FILE, re.sub(r"(?m)^    email:", rf"    {key}: Ogre Kingdoms\n\g<0>", text) + OWN)
    sheet = first_sheet(desk.root)
    assert f"House rule: {MARKUP} * House rule: Magic: level 2 at most" in sheet.words
    assert re.search(r"The rule of Ogre Kingdoms \(.+\): Ogres <i>cause</i> fear.", sheet.words)
    assert "Fimir" not in sheet.words
    desk.run("export", "site")
    assert "Nobody plays these yet." in desk.read("site/rules.html")
    for page in sheet.html, desk.read("site/rules.html"):
        assert "No &lt;b&gt;named&lt;/b&gt; heroes &amp; {{ 7 * 7 }} dragons." in page
        assert "Ogres &lt;i&gt;cause&lt;/i&gt; fear." in page


def test_the_manual_s_race_joins_in_mid_campaign_and_is_changed_later(tmp_path):
    desk = Desk.waiting(tmp_path)
    house_rules, race = re.findall(r"(?s)```yaml\n(.*?)```", MANUAL)
    desk.write(FILE, f"{desk.read(FILE)}\n{race}{house_rules}")
    desk.run(
        "seat",
        "join",
        "Gutland",
        "gut@example.org",
        "race=ogre kingdoms",
        "key=big-lunch",
        "gold=500",
    )
    assert "* No special characters." in desk.letters("xalt-announcement")[0].words
    desk.mail("Xalt", "hold")
    desk.run("adjudicate")
    assert "Ogres cause fear. Your upkeep is 200%" in desk.letters("gutland-welcome")[0].words
    desk.edit("like: Empire\n    upkeep: 200%", "like: Skaven")
    assert "The rule of Ogre Kingdoms has changed." in desk.run("adjudicate")
    desk.mail("Gutland", "Could I recruit 20 Warren Rats please")
    assert desk.ask("show")["realms"]["Gutland"]["race"] == "Ogre Kingdoms"
    desk.run("deliver")
    assert "Recruit 20 Warren Rats" in desk.letters("gutland-receipt")[-1].words
    assert "agrees" in desk.run("replay")


def test_an_announcement_reaches_everyone_who_is_still_there(tmp_path):
    desk = Desk.waiting(tmp_path)
    desk.run("seat", "leave", "Nightreach", "--reason", "Moved away")
    said = desk.run("announce", f"Club night is on Friday.\nBcc: x@example.org {MARKUP}")
    assert "goes to Aldermark, Karn Dural and Xalt." in said
    *_, letter = sent = desk.letters("*-announcement")
    assert len(sent) == 3
    assert f"Club night is on Friday. Bcc: x@example.org {MARKUP}" in letter.words
    assert "<b>named" not in letter.html
    assert "Say something" in desk.run("announce", " ", status=2)
    assert "at most 10,000" in desk.run("announce", "a" * 10_001, status=2)


def test_a_ruling_for_everyone_is_made_for_all_or_for_none(tmp_path):
    desk = Desk.waiting(tmp_path)

    def gold():
        return [realm["gold"] for realm in desk.ask("show")["realms"].values()]

    before = gold()
    said = desk.run("rule", "give everyone 100 gold", "--reason", "Midwinter")
    assert said.count("Everyone gains 100 gold.") == 1
    assert gold() == [had + 100 for had in before]
    assert "Everyone gains 100 gold" in desk.letters("xalt-notice")[-1].words
    too_much = f"take {max(before) + 100} gold from everybody"
    assert "does not have that much" in desk.run("rule", too_much, "--reason", "Tax", status=1)
    assert gold() == [had + 100 for had in before]
    desk.run("rule", "give Oakvale to everyone", "--reason", "Peace", status=1)
    desk.run("rule", "add 5 Pilgrims to everyone as core at 4 each", "--reason", "Faith")
    assert desk.run("export", "armies").count("Pilgrims") == 4
    assert "agrees" in desk.run("replay")


@pytest.mark.parametrize(
    ("ruleset", "ruling", "said", "part", "key", "has"),
    [
        ("sectors", "give everyone 5 tokens", "Everyone gains 5", "players", "tokens", 5),
        (
            "ladder",
            "give Temple to everyone",
            "Everyone gains one",
            "generals",
            "territories",
            "Temple",
        ),
        ("warbands", "rate everyone at 120", "Everyone's rating is 120", "warbands", "rating", 120),
    ],
)
def test_so_it_is_in_the_other_rulesets(tmp_path, ruleset, ruling, said, part, key, has):
    desk = founded(tmp_path / "club", ruleset)
    desk.run("adjudicate")
    assert said in desk.run("rule", ruling, "--reason", "A fresh start")
    first, second = (player[key] for player in desk.ask("show")[part].values())
    assert first == second == has if ruleset != "ladder" else has in first and has in second
