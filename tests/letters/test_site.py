"""The public site."""

import re
from io import BytesIO

import pytest
from PIL import Image
from support import cases, letters, properties, secrecy

from adjudicator.campaign.outgoing.site import LIST, publish

REALMS = [f"realm-{name}.html" for name in ("aldermark", "karn-dural", "nightreach", "xalt")]


def pages(site):
    return {file.name: " ".join(file.read_text("utf-8").split()) for file in site.glob("*.html")}


def test_the_site_has_what_is_public_and_nothing_else(tmp_path):
    run = letters.sample(tmp_path)
    run("adjudicate")
    assert run("export", "site").exit_code == 0
    site = pages(tmp_path / "site")
    assert site.keys() == {"index.html", "rules.html", "turn-001.html", *REALMS}
    assert "took Blackfen" in site["realm-nightreach.html"]
    assert "took Blackfen" not in site["realm-karn-dural.html"]
    assert "took Blackfen" in site["turn-001.html"]
    assert "Aldermark (Empire)" in site["index.html"]
    commitment = letters.filed(tmp_path, "xalt-welcome").data["commitment"]
    for page in site.values():
        assert not re.search(f"Whisper|Sun Host|amber-otter|example.org|sample|{commitment}", page)


def test_the_rulebook_has_this_campaigns_settings_races_and_scenarios(tmp_path):
    run, file = letters.sample(tmp_path), tmp_path / "state/campaign.yaml"
    rules = "battles: table\n  castle cost: 1234"
    scenario = "\nscenarios:\n  - {name: Bog <War>, setup: Mud., when: {terrain: marsh, roll: 5}}\n"
    file.write_text(file.read_text("utf-8").replace("battles: paper", rules) + scenario, "utf-8")
    assert run("export", "site", tmp_path / "out").exit_code == 0
    book = pages(tmp_path / "out")["rules.html"]
    for words in (
        "1,234 gold and 4 seasons",
        "1,234, in place of 1,000",
        "Dark Elves (Nightreach)",
        "Bog &lt;War&gt;",
        "on marsh terrain, on a roll of 5+",
        "Slow Muster",
    ):
        assert words in book
    assert "Skaven" not in book
    assert re.findall(r'href="#(.*?)"', book) == re.findall(r'<h2 id="(.*?)"', book)
    sieges = re.search(r'<h2 id="castles-and-sieges">(.*?)<h2', book)[1]
    for words in ("massacre or a draw", "score 200%", "needs 135%", "to concede is"):
        assert words in sieges
    assert not (tmp_path / "state/ledger.sqlite").exists()


def test_only_the_judges_own_files_are_replaced_or_removed(tmp_path):
    run, site = letters.sample(tmp_path), tmp_path / "site"
    site.mkdir()
    (site / "index.html").write_text("Our club")
    result = run("export", "site")
    assert (result.exit_code, (site / "index.html").read_text()) == (1, "Our club")
    assert "Name another folder" in result.output

    (site / "index.html").rename(site / "club.html")
    (site / "turn-009.html").write_text("A turn that was rolled back")
    (site / LIST).write_text("turn-009.html\n../state/map.yaml")
    assert run("export", "site").exit_code == 0
    assert pages(site).keys() == {"club.html", "index.html", "rules.html", *REALMS}
    assert (tmp_path / "state/map.yaml").exists()


@pytest.mark.xdist_group("random campaigns")
@pytest.mark.parametrize("adapter", properties.adapters(), ids=lambda adapter: adapter.ruleset)
def test_any_rulesets_site_tells_each_turn_and_keeps_the_secret_for_the_last(adapter, tmp_path):
    record = properties.random_campaign(adapter, 1)
    _, config = cases.set_up(record.case)
    *most, last = record.steps
    turns = {played.step.turn for played in record.steps}
    with letters.staged(config, tmp_path, record.steps[0].before) as campaign:
        for played in most:
            campaign.advance(played.after, played.events)
        publish(campaign, tmp_path)
        assert not any(letters.SECRET in page for page in pages(tmp_path).values())
        campaign.advance(last.after, last.events)
        assert publish(campaign, tmp_path).turns == len(turns)
    telling = [name for name, page in pages(tmp_path).items() if letters.SECRET in page]
    assert telling == [f"turn-{last.step.turn:03}.html"]
    seasons = sorted(name for name in pages(tmp_path) if name.startswith("turn-"))
    for rel, origins, targets in ("next", seasons, seasons[1:]), ("prev", seasons[1:], seasons):
        for origin, target in zip(origins, targets, strict=False):
            assert f'rel="{rel}" href="{target}"' in pages(tmp_path)[origin]


@pytest.mark.xdist_group("random campaigns")
@pytest.mark.parametrize("adapter", secrecy.adapters(), ids=lambda adapter: adapter.ruleset)
def test_no_byte_of_the_site_depends_on_a_secret(adapter, tmp_path):
    record = properties.random_campaign(adapter, 0)
    _, config = cases.set_up(record.case)
    played, sites = record.steps[0], []
    for seed, events in enumerate((played.events, [e for e in played.events if e.seen_by is None])):
        _, world = secrecy.twins(adapter, played, config.players[0], seed)
        with letters.staged(config, tmp_path, played.before) as campaign:
            campaign.advance(world.state, events)
            assert publish(campaign, tmp_path / str(seed)).turns == 1
        sites.append({file.name: file.read_bytes() for file in (tmp_path / str(seed)).iterdir()})
    assert sites[0] == sites[1]


def test_a_name_stays_text_in_pages_and_file_names(tmp_path):
    game, config = letters.crowded(["../<b>Ash</b>#1?", "Rules", "\u05d0\u05dc"], 3)
    with letters.staged(config, tmp_path, game.state) as campaign:
        publish(campaign, tmp_path / "site")
    site = pages(tmp_path / "site")
    realms = {"realm-b-ash-b-1.html", "realm-rules.html", "realm-\u05d0\u05dc.html"}
    assert site.keys() == {"index.html", "rules.html", *realms}
    assert "<h1>../&lt;b&gt;Ash&lt;/b&gt;#1?</h1>" in site["realm-b-ash-b-1.html"]
    assert 'href="realm-%D7%90%D7%9C.html"' in site["index.html"]
    assert not any("<b>Ash" in page for page in site.values())


@pytest.mark.usefixtures("real_maps")
def test_a_realms_page_has_its_own_part_of_a_large_map(tmp_path):
    game, config = letters.crowded(["Ash", "Birch"], 9, ["Netherford", "Ashholm"])
    with letters.staged(config, tmp_path, game.state) as campaign:
        publish(campaign, tmp_path)
    assert 'src="map-ash.png"' in pages(tmp_path)["realm-ash.html"]
    whole, ash, birch = ((tmp_path / f"map{n}.png").read_bytes() for n in ("", "-ash", "-birch"))
    assert Image.open(BytesIO(whole)).width > Image.open(BytesIO(ash)).width == 750
    assert ash != birch


def test_the_last_gazette_names_the_assassin(tmp_path):
    run, file = letters.sample(tmp_path), tmp_path / "state/campaign.yaml"
    rules = "battles: paper\n  victory share: 1"
    file.write_text(file.read_text("utf-8").replace("battles: paper", rules), "utf-8")
    run("adjudicate")
    told = "Whisper of Nightreach failed to kill Magister Oriel in Ashford."
    assert told in letters.filed(tmp_path, "karn-dural-report").words
    run("export", "site")
    assert told in pages(tmp_path / "site")["turn-001.html"]
