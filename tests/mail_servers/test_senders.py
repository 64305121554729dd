"""Who a mail is from: spellings of an address, keys, and servers that return a letter."""

import pytest
from support.servers_club import JUDGE, Person


def with_xalt_at(club, address):
    club.settings["players"][0]["email"] = club.xalt.address = address
    club.configure()


def test_gmails_spellings_are_one_player_who_is_answered_at_the_registered_one(club):
    with_xalt_at(club, "ann.price@gmail.com")
    for address in "annprice@gmail.com", "Ann.Price+war@googlemail.com", "annprice@example.org":
        Person(club, "Ann", address).send(club.xalt.first_orders)  # Before the campaign starts.
    club.wait(minutes=1)
    mail = club.ask("adjudicate")["collected"]["mail"]
    assert [(m["sender"], m["fate"]) for m in mail] == [("Xalt", "read")] * 2
    assert len(club.xalt.letters) == 3


def test_a_postmaster_may_play(club):
    with_xalt_at(club, "postmaster@example.org")
    club.xalt.send(club.xalt.first_orders)
    club.run("collect")
    assert club.sent == ["Xalt"]


@pytest.mark.parametrize("name", ["ann..smith", ".ann", "ann.", "=?utf-8?q?ann?="])
def test_an_address_that_no_letter_could_bear_is_refused_with_its_line(club, name):
    with_xalt_at(club, f"{name}@example.org")
    lines = (club.folder / "state/campaign.yaml").read_text().splitlines()
    (number,) = (n for n, line in enumerate(lines, 1) if club.xalt.address in line)
    said = club.run("adjudicate", status=1)
    assert "is not an email address" in said
    assert f"{number}:" in said


REPORT = """From: Mail Delivery System <MAILER-DAEMON@example.org>
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; example.org

Final-Recipient: rfc822; bob@elsewhere.example
Action: {action}
Status: 5.1.1

--b
Content-Type: text/rfc822-headers

From: {judge}
To: Xalt <xalt@example.org>

--b--
"""
PLAIN = """From: MAILER-DAEMON <>
Subject: {subject}

<aldermark@example.org>: 192.5.1.7 said 550 5.2.1 Disabled
"""


def test_bounces_are_recorded_against_the_player_and_delays_are_not(club):
    club.run("collect")
    for text in REPORT.format(action="delayed", judge=JUDGE), PLAIN.format(subject="Delayed Mail"):
        club.arrives(text.replace("\n", "\r\n").encode())
    assert [mail["fate"] for mail in club.ask("collect")["mail"]] == ["ignored"] * 2
    for text in REPORT.format(action="failed", judge=JUDGE), PLAIN.format(subject="failure notice"):
        club.arrives(text.replace("\n", "\r\n").encode())
    club.run("collect")
    assert [bounce["reason"] for bounce in club.ask("status")["bounces"]] == [
        "A letter to Xalt came back (status 5.1.1).",
        "A letter to Aldermark came back (status 5.2.1).",
    ]


def test_a_list_of_keys_is_refused_and_shown_to_the_gm_who_dismisses_many_at_once(club):
    club.run("collect")
    keys = [*(f"amber-otter-{n:05}" for n in range(5000)), club.xalt.key]
    for text in " ".join(keys), "key: " + " ".join(keys), "> key: " + "\n> key: ".join(keys):
        assert club.ask("status")["wrong_keys"] == []
        club.xalt.send(f"{text}\nmove: Sun Host to Oakvale")
        club.run("collect")
    assert club.sent == []
    assert club.ask("status")["wrong_keys"] == [{"player": "Xalt", "messages": [1, 2, 3]}]
    assert "3 mails from the address of Xalt lacked the right key" in club.run("status")

    for name in "aabcde":
        Person(club, name, f"{name}@example.com").send("Cheap dice!")
    club.run("collect")
    for words, said in [
        ("--from xalt", "1, 2 and 3"),
        ("--from A@example.com", "4 and 5"),
        ("1-6 8", "6 and 8"),
        ("all", "7 and 9"),
    ]:
        assert club.run("aside", "dismiss", *words.split()) == f"Dismissed {said}.\n"
    assert club.ask("status")["wrong_keys"] == []
    assert "No such message" in club.run("aside", "dismiss", "all", status=1)
    assert "4-9" in club.run("aside", "dismiss", "some", status=2)
    assert "Say which" in club.run("aside", "dismiss", status=2)


@pytest.mark.parametrize(
    "name",
    [
        b'filename="=?windows-874?B?pNPK0ei5?=.yaml"',
        b'filename="=?utf-8?Q?=FF=FEorders.yaml?="',
        b'filename="=?utf-8?B?A?=.yaml"',
        b'filename="\xff\xc3orders.yaml"',
        b"filename*1=a.yaml; filename*=b.yaml",
        b"filename*=idna''%FF%FEorders.yaml",
    ],
)
def test_orders_are_read_from_an_attachment_whatever_its_name_is_written_in(club, name):
    head = b"From: xalt@example.org\nContent-Type: multipart/mixed; boundary=b\n\n--b\n"
    part = b"Content-Disposition: attachment; %s\n\n%s" % (name, club.xalt.first_orders.encode())
    club.arrives((head + part + b"\n--b--\n").replace(b"\n", b"\r\n"))
    club.run("collect")
    assert club.sent == ["Xalt"]
