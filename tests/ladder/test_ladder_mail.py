"""A month through real IMAP and SMTP servers, with a further battle and a vote of the panel."""

from support.servers_club import Person

LANDS = ("Road, Town", "Ruins, Village", "Temple, Forest", "Bridge")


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

    xalt.reply(xalt.last, "challenge: Nightreach for Ruins staking Road")
    alder.reply(alder.last, "challenge: Karn Dural staking Forest")
    night.reply(night.last, night.last.form)
    assert "Ruins" not in club.run("adjudicate") + club.run("status")
    assert "You challenge Nightreach for their Ruins" in xalt.last.words
    assert "Xalt for Road" in night.last.words  # The form's example, and no more of Xalt than that.
    assert night.last.words.count("Xalt") == 1
    karn.reply(karn.last, "challenge: none")
    club.run("adjudicate")
    assert "Xalt (Empire) has challenged you" in night.last.words
    (played,) = (n for n in ("1.1", "1.2") if f"battle: '{n}'" in karn.last.form)

    karn.reply(karn.last, f"result: {played} I won\nfurther: drew with Xalt for Town")
    club.run("adjudicate")
    assert f'reply "confirm: {played}"' in alder.last.words
    assert 'Reply "further: confirm Karn Dural"' in xalt.last.words
    alder.reply(alder.last, "confirm")
    xalt.reply(xalt.last, "further: confirm Karn Dural")
    club.run("adjudicate")
    assert pat.letters == []
    club.wait(days=22)
    club.run("adjudicate")

    ballot = pat.last
    assert "vote wanted" in ballot.subject
    assert "Wrote to the judge" in ballot.words
    pat.reply(ballot, "vote: Xalt")
    for player in (night, xalt):
        player.send(f"key: {player.key}\nvote: {player.name}")
    assert "vote for" not in club.run("adjudicate") + club.run("status")
    assert "you vote for Xalt" in pat.last.words
    assert "You are not on the Pools Panel" in night.last.words
    assert "do not vote on their own games" in xalt.last.words
    alder.reply(alder.last, alder.last.form.replace(": none", ": Xalt"))
    assert club.ask("adjudicate")["resolved"]["complete"]

    assert "2 for Xalt, 0 for you" in night.last.words
    assert {name: g["territories"] for name, g in club.ask("show")["generals"].items()} == {
        "Xalt": ["Road", "Ruins", "Town"],
        "Nightreach": ["Village"],
        "Aldermark": ["Temple"],
        "Karn Dural": ["Bridge", "Forest"],
    }
    club.run("replay")
