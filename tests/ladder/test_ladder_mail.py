"""A month through real IMAP and SMTP servers, with a further battle and a vote of the panel."""

from support.servers_club import Person

LANDS = ("Road, Town", "Ruins, Village", "Temple, Forest", "Bridge")


def send(player, orders):
    player.send(f"key: {player.key}\n{orders}")


def test_a_month_by_mail(club):
    players = [
        {"name": p.name, "email": p.address, "key": p.key, "race": "Empire", "territories": lands}
        for p, lands in zip(club.players, LANDS, strict=True)
    ]
    kept = {key: club.settings[key] for key in ("name", "seed", "gm", "mail")}
    club.settings = kept | {"ruleset": "ladder", "players": players}
    club.configure(panel=["pat@example.org", "Aldermark", "Xalt"])
    xalt, night, alder, karn = club.players
    pat = Person(club, "Pat", "pat@example.org")
    club.start()
    assert 'such as "I challenge' in xalt.last.words

    send(xalt, "challenge: Nightreach for Ruins staking Road")
    send(alder, "challenge: Karn Dural staking Forest")
    night.reply(night.last, night.last.form)
    assert "Ruins" not in club.run("adjudicate") + club.run("status")
    assert "You challenge Nightreach for their Ruins" in xalt.last.words
    assert "Received" in night.last.words
    assert "Xalt" not in night.last.words
    send(karn, "challenge: none")
    club.run("adjudicate")
    assert "Xalt (Empire) has challenged you" in night.last.words
    (played,) = (n for n in ("1.1", "1.2") if f"battle: '{n}'" in karn.last.form)

    send(karn, f"result: {played} I won\nfurther: drew with Xalt for Town")
    club.run("adjudicate")
    assert f'reply "confirm: {played}"' in alder.last.words
    assert 'reply "further: confirm Karn Dural"' in xalt.last.words
    send(alder, "confirm")
    send(xalt, "further: confirm Karn Dural")
    club.run("adjudicate")
    assert pat.letters == []
    club.wait(days=22)
    club.run("adjudicate")

    ballot = pat.last
    assert "vote wanted" in ballot.subject
    assert "Wrote to the judge" in ballot.words
    pat.reply(ballot, ballot.form.replace(": none", ": Xalt"))
    for player in (night, xalt):
        send(player, f"vote: {player.name}")
    assert "vote for" not in club.run("adjudicate") + club.run("status")
    assert "you vote for Xalt" in pat.last.words
    assert "You are not on the Pools Panel" in night.last.words
    assert "do not vote on their own games" in xalt.last.words
    alder.reply(alder.last, alder.last.form.replace(": none", ": Xalt"))
    assert club.ask("adjudicate")["resolved"]["complete"]

    assert "2 for Xalt, 0 for you" in night.last.words
    assert "Xalt took Nightreach's Ruins" in pat.last.words
    assert {name: g["territories"] for name, g in club.ask("show")["generals"].items()} == {
        "Xalt": ["Road", "Ruins", "Town"],
        "Nightreach": ["Village"],
        "Aldermark": ["Temple"],
        "Karn Dural": ["Bridge", "Forest"],
    }
    club.run("replay")
