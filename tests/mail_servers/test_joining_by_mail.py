"""A campaign is set up through real mail servers, with no file edited."""

import shutil

from support.servers import HOST, Mailbox
from support.servers_club import Person
from support.signing_up import key_in, with_list

PASTED = """\
===
Night Raid [600 pts]
Warhammer: The Old World, Dark Elves, Open War
===

++ Characters [120 pts] ++

Dreadlord [120 pts]
- Hand weapon

++ Core Units [480 pts] ++

40 Corsairs [480 pts]
- Hand weapons

---
Created with "Old World Builder"
"""


def test_six_players_join_and_the_gm_gives_three_commands(found_club, dovecot, certificates):
    club, address = found_club(dovecot, "tls"), "league@example.org"
    shutil.rmtree(club.folder)
    club.folder.mkdir()
    club.mailbox = Mailbox(dovecot.port, "tls", address, certificates)
    club.environment["SSL_CERT_FILE"] = str(certificates.ca_file)
    people = ann, bo, cy, di, ed, flo = [
        Person(club, name, f"{name.lower()}@example.org")
        for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")
    ]

    invitation = club.run(
        *("init", str(club.folder), "--invite", "frostbite", "--gm", club.gm.address),
        *("--mailbox", address, "--imap", f"{HOST}:{dovecot.port}"),
        *("--smtp", f"{HOST}:{club.post.port}"),
    )
    assert f"Email this to {address}:\n\njoin: frostbite\n" in invitation
    first = "join: frostbite\nname: Ann Price\nrealm: Aldermark\nrace: Empire"
    club.arrives(with_list(ann.write(first), models=90).as_bytes())
    club.arrives(with_list(bo.write("Realm: Karn Dural\nArmy: dwarves", "Frostbite")).as_bytes())
    cy.send(f"JOIN FROSTBITE\nrealm Nightreach\n\n{PASTED}")
    di.send("Hi, I'd like to join, code is frostbite, I'm playing skaven\n\nSent from my iPhone")
    ed.send("", "join frostbite")
    club.wait(days=3)

    assert "5 of 16 places are taken" in club.run("adjudicate")
    flo.send("join frostbite")
    ed.reply(ed.last, "realm: Xalt\nrace: Lizardmen")

    shown = club.run("begin")
    assert "480  40 Corsairs (Core Units, 12 each)" in shown
    realms = {}
    for person in people:
        receipt, *_, welcome = person.letters
        assert key_in(welcome) == key_in(receipt)
        realms[person] = welcome.subject.rpartition("welcome, ")[2]
        person.reply(welcome, welcome.form)
    assert [realms[one] for one in (ann, bo, cy, ed)] == [
        *("Aldermark", "Karn Dural", "Nightreach", "Xalt")
    ]
    state = club.ask("show")["realms"]
    assert [state[realms[one]]["gold"] for one in (ann, bo, cy)] == [500, 1000, 900]
    races = [state[realms[one]]["race"] for one in (cy, di, ed)]
    assert races == ["Dark Elves", "Skaven", "Lizardmen"]

    assert club.ask("adjudicate")["resolved"]["silent"] == []
    for person in people:
        assert "turn: 2" in person.last.form
        everything = "".join(letter.text for letter in person.letters)
        assert [one for one in people if key_in(one.last) in everything] == [person]
    club.run("replay")
