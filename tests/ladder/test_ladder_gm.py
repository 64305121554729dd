"""The GM's commands, on a ladder in a real folder."""

import json
import re

import pytest
from support import letters

FILE = """\
name: Club
ruleset: ladder
seed: desk
panel: [pat@example.org]
players:
  - {name: Andy, race: Empire, email: andy@example.org, territories: [Road, Town]}
  - {name: Bob, race: Dwarfs, email: bob@example.org, territories: [Ruins]}
  - {name: Chico, race: Skaven, email: chico@example.org, territories: [Temple]}
"""


class Ladder:
    def __init__(self, root, file=FILE):
        self.root = root
        self.write("state/campaign.yaml", file)
        self.run("adjudicate")

    def write(self, path, text):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_text(text, "utf-8")

    def run(self, *words, status=0):
        result = letters.run("-C", self.root, "--now", letters.NOW.isoformat(), *words)
        assert result.exit_code == status, result.output
        return " ".join(result.output.split())

    def rule(self, words, status=0):
        return self.run("rule", words, "--reason", "A slip", status=status)

    def challenge(self):
        self.write("orders/001/andy.yaml", "challenge: Bob for Ruins staking Road")
        self.run("adjudicate", "--force")

    @property
    def lands(self):
        generals = json.loads(self.run("show", "--json"))["generals"]
        return {name: general["territories"] for name, general in generals.items()}


@pytest.fixture
def ladder(tmp_path):
    return Ladder(tmp_path)


def test_the_gm_moves_territories_and_a_challenge_for_a_lost_one_falls(ladder):
    ladder.write("orders/001/andy.yaml", "challenge: Bob for Ruins staking Road")
    ladder.run("collect")
    assert "Bob holds no Temple" in ladder.rule("take Temple from Bob", status=1)
    ladder.rule("give Ruins from Bob to Chico")
    ladder.rule("give Bob a Gold Mine")
    ladder.rule("take Town from Andy")
    assert ladder.lands == {"Andy": ["Road"], "Bob": ["Gold Mine"], "Chico": ["Ruins", "Temple"]}
    ladder.run("adjudicate", "--force")
    assert "Not obeyed. Bob holds no Ruins" in letters.filed(ladder.root, "andy-report").words


def test_the_gm_may_settle_a_challenge_that_is_before_the_panel(ladder):
    ladder.challenge()
    ladder.run("adjudicate", "--force")
    ladder.rule("battle 1.1 Bob")
    ladder.run("adjudicate")
    assert ladder.lands["Bob"] == ["Road", "Ruins"]
    ladder.run("replay")
    ladder.run("export", "site")
    assert "Pools Panel" in (ladder.root / "site" / "rules.html").read_text("utf-8")


def test_a_latecomer_chooses_with_their_first_orders(ladder):
    ladder.write("state/campaign.yaml", FILE + "  - {name: Di, race: Orcs, email: d@example.org}")
    ladder.run("adjudicate")
    assert len(ladder.lands["Di"]) == 2
    assert "Gold Mine" in letters.filed(ladder.root, "di-welcome").words
    ladder.write("orders/001/di.yaml", "choose: Gold Mine\nchallenge: none")
    ladder.run("adjudicate", "--force")
    assert len(ladder.lands["Di"]) == 3
    assert "Gold Mine" in ladder.lands["Di"]


def test_an_edit_to_how_a_general_began_is_refused(ladder):
    ladder.write("state/campaign.yaml", FILE.replace("[Ruins]", "[Temple]"))
    assert '"territories" says how Bob began' in ladder.run("adjudicate", status=1)


def test_a_panel_member_who_is_struck_off_in_mid_month_is_asked_for_again(ladder):
    ladder.challenge()
    ladder.write("state/campaign.yaml", FILE.replace("pat@example.org", ""))
    ladder.run("adjudicate", "--force")
    assert "needs pat (panel)" in ladder.run("adjudicate", status=1)


def test_the_muster_is_told_once_to_players_and_again_only_in_the_gazette(tmp_path):
    ladder = Ladder(tmp_path, FILE.replace(", territories: [Road, Town]", ""))
    ladder.write("orders/001/andy.yaml", "choose: Gold Mine")
    for _ in ("choices", "orders", "results"):
        ladder.run("adjudicate", "--force")
    reports = tmp_path / "state" / "reports" / "001"
    told = [
        p for p in reports.rglob("*.txt") if re.search("ch.*se .* Gold Mine", p.read_text("utf-8"))
    ]
    assert {p.relative_to(reports).as_posix() for p in told} == {
        "orders/andy.txt",
        *(f"orders/details/{name}.txt" for name in ("andy", "bob", "chico")),
        "public/gazette.txt",
    }


def test_a_territory_at_stake_cannot_be_ruled_away_but_a_second_like_it_can(ladder):
    ladder.challenge()
    assert "at stake in battle 1.1" in ladder.rule("take Ruins from Bob", status=1)
    assert "at stake in battle 1.1" in ladder.rule("give Road from Andy to Bob", status=1)
    ladder.rule("take Town from Andy")
    ladder.rule("give Ruins to Bob")
    ladder.rule("take Ruins from Bob")
    assert ladder.lands["Bob"] == ["Ruins"]
