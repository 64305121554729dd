"""`adjudicator init`."""

import keyring
import keyring.backend
import keyring.backends.fail
import pytest
import yaml
from support.cli import answer, contents, judge, saved

CLUB = [("Ann", "Empire", "ann@example.org"), ("Bö: Jr", "Khemri", "bo@example.org")]
EVEN = {"capitals": "ring", "raids a year": 1}
FAIR = {"table odds": 150, "table points": 2000, "walkover odds": 400, "table games": 2}
FAIR |= {"friendly prize": 100}


def written(folder):
    return yaml.safe_load((folder / "state/campaign.yaml").read_text("utf-8"))


def init(folder, *options, **more):
    return judge("init", folder, "--ruleset", "banners", *options, **more)


@pytest.fixture
def keychain(monkeypatch):
    class Keychain(keyring.backend.KeyringBackend):
        priority = 0
        kept = {}

        def set_password(self, service, username, password):
            self.kept[service, username] = password

        def get_password(self, service, username):
            return self.kept.get((service, username))

    monkeypatch.delenv("ADJUDICATOR_MAIL_PASSWORD", raising=False)
    monkeypatch.setattr("keyring.core._keyring_backend", Keychain())
    return Keychain.kept


def test_a_new_folder_plays_at_once(tmp_path):
    # With this seed no realm is of Beastmen, whose raids would bring them gold.
    init(tmp_path, "--players", 3, "--seed", "club")
    assert (tmp_path / "orders").is_dir()
    assert "adjudicate" in (tmp_path / "Makefile").read_text()
    judge("-C", tmp_path, "adjudicate", "--force")
    state = answer("-C", tmp_path, "show")
    assert state["turn"] == 2
    for realm in state["realms"].values():
        assert realm["gold"] + sum(b["points"] for b in realm["banners"].values()) == 1500
    assert len({player["key"] for player in written(tmp_path)["players"]}) == 3


def test_a_seed_repeats_the_folder_and_leaves_the_dice_secret(tmp_path):
    for name, seed in (("a", 7), ("b", 7), ("c", 8)):
        init(tmp_path / name, "--players", 2, "--seed", seed)
    assert contents(tmp_path / "a") == contents(tmp_path / "b") != contents(tmp_path / "c")
    assert "seed" not in written(tmp_path / "a")


def test_a_real_players_key_does_not_follow_from_the_seed(tmp_path):
    club = saved(tmp_path / "club.csv", "\n".join(map(",".join, CLUB)))
    for name in "ab":
        init(tmp_path / name, "--players", club, "--seed", 7)
    one, other = (written(tmp_path / name)["players"][0] for name in "ab")
    assert one["capital"] == other["capital"]
    assert one["key"] != other["key"]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Race,Email\nAnn,Empire,ann@example.org\nBö: Jr,Tomb Kings,BO@example.org\n",
        "\ufeffWinter league, 2027\r\n\r\nE-Mail;Paid;Player;Army\r\n"
        "ann@example.org;y;Ann;empire\r\n;;;\r\nbo@example.org;n;Bö: Jr;khemri\r\n",
        "Timestamp\tYour name\tWhich army will you play?\tYour email address\n"
        "1/2/27\tAnn\tEmpire\tAnn <ann@example.org>\n2/2/27\tBö: Jr\tKhemri\tbo@example.org",
        "Spieler,Volk,Post\nAnn,Empire,ann@example.org\nBö: Jr,Khemri,bo@example.org",
        "1, ann@example.org, Empire, Ann\n2, bo@example.org, Khemri, Bö: Jr",
        "First name,Surname,Email,Race\nAnn,,ann@example.org,Empire\nBö:,Jr,bo@example.org,Khemri",
        "#,Name,Email,Realm,Race\n1,A,ann@example.org,Ann,Empire\n2,B,bo@example.org,Bö: Jr,Khemri",
    ],
)
def test_a_player_list_is_read_as_people_keep_one(tmp_path, text):
    init(tmp_path / "new", "--players", saved(tmp_path / "club.csv", text))
    players = written(tmp_path / "new")["players"]
    assert [(p["name"], p["race"], p["email"]) for p in players] == CLUB


def test_every_fault_in_a_player_list_is_named_and_nothing_is_written(tmp_path):
    club = saved(
        tmp_path / "club.csv",
        "Name,Email,Race\nAnn,ann@example.org,Empyre\nANN,a@example.org,\nBo,,Skaven\nCy,cy,\n",
    )
    said = init(tmp_path / "new", "--players", club, status=1).output
    assert 'club.csv, line 2: "Empyre" is not a race. Did you mean "Empire"?' in said
    assert 'line 3: "ANN" is too like "Ann" on line 2' in said
    assert 'line 4: "email" is missing' in said
    assert 'line 5: "cy" is not an email address' in said
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--players", 1], "from 2 to 100"),
        (["--players", "six"], "neither a number of players nor a file"),
        (["--timezone", "Europe/Londn"], 'Did you mean "Europe/London"?'),
        (["--set", "battles=tabel"], 'Did you mean "table"?'),
        (["--gm", "me"], "not an email address"),
        (["--mailbox", "judge@example.org"], "Add --imap HOST[:PORT]"),
    ],
)
def test_a_wrong_option_is_refused(tmp_path, options, words):
    assert words in init(tmp_path / "new", *options, status=2).output
    assert not (tmp_path / "new").exists()


def test_it_never_overwrites(tmp_path):
    saved(tmp_path / "notes.txt", "mine")
    assert "never overwrites" in init(tmp_path, status=1).output
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_it_asks_for_what_it_is_not_given(tmp_path, keychain):
    typed = [
        *("judge@gmail.com", "1", "2", "The Long Winter", "me@example.org", "yes"),
        *("10", "paris", "table", "2", "lists", "hunter2-secret"),
    ]
    said = judge(
        *("--now", "2027-01-01T12:00Z", "init", tmp_path, "--ruleset", "banners", "--ask"),
        typed="\n".join(typed) + "\n",
    ).output
    campaign = written(tmp_path)
    assert (campaign["name"], campaign["gm"]) == ("The Long Winter", "me@example.org")
    assert campaign["gm plays"] == campaign["players"][0]["name"]
    assert campaign["schedule"]["timezone"] == "Europe/Paris"
    assert campaign["rules"] == {"battles": "table", "years": 2, "armies": "lists"} | FAIR | EVEN
    assert campaign["mail"]["imap"] == {"host": "imap.gmail.com", "port": 993, "security": "tls"}
    # 8 seasons of 10 days for orders and 14 for results are 192 days.
    assert "At 24 days each, its 8 seasons should be over by 12 July 2027" in said
    assert keychain == {("adjudicator", "judge@gmail.com"): "hunter2-secret"}
    assert b"hunter2" not in b"".join([*contents(tmp_path).values(), said.encode()])


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ([], {"battles": "paper"}),
        (["--set", "battles=mixed"], {"battles": "mixed"}),
        (["--set", "table odds=125%"], {"battles": "paper", "table odds": 125}),
        (["--recommended", "--set", "battles=paper"], {"battles": "paper"} | EVEN),
        (["--recommended"], {"battles": "mixed", "armies": "points"} | FAIR | EVEN),
        (["--ask"], {"battles": "mixed", "armies": "points"} | FAIR | EVEN),
    ],
)
def test_the_recommended_settings_are_written_only_when_wanted(tmp_path, options, rules):
    init(tmp_path, "--players", 2, *options, typed="\n" * 9)
    assert written(tmp_path)["rules"] == rules | {"years": 5}


def test_settings_that_contradict_each_other_are_named(tmp_path):
    said = init(tmp_path / "new", "--recommended", "--set", "table odds=500", status=1).output
    assert '"table odds: 500" allows games that "walkover odds: 400" takes off the table' in said
    assert not (tmp_path / "new").exists()


def test_without_a_keychain_it_says_where_the_password_goes(tmp_path, keychain, monkeypatch):
    monkeypatch.setattr("keyring.core._keyring_backend", keyring.backends.fail.Keyring())
    mail = ["--mailbox", "judge@example.org", "--imap", "localhost", "--smtp", "localhost:587"]
    said = init(tmp_path, "--players", 2, *mail, "--ask", typed="\n" * 7 + "hunter2\n").output
    assert "The password was not kept" in said
    assert "ADJUDICATOR_MAIL_PASSWORD" in said
    assert written(tmp_path)["mail"]["smtp"]["security"] == "starttls"


def test_with_an_invitation_it_asks_the_size_of_an_army(tmp_path):
    said = init(tmp_path, "--invite", "frostbite", "--ask", typed="\n" * 9 + "2000 pts\n").output
    assert "list of up to 2,000 points" in " ".join(said.split())


def test_a_wrong_setting_is_refused_before_any_question(tmp_path):
    said = init(tmp_path, "--set", "natives=lots", "--ask", status=2).output
    assert '"natives" is "lots"' in said
    assert "mailbox" not in said
