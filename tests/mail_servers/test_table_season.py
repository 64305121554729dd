"""Three seasons whose battles are fought on the table. Nobody types a line of YAML."""


def write(club, *mails):
    """Each player replies to the last letter that they had, and then the judge runs."""
    for player, text in mails:
        player.reply(player.last, text)
    return club.ask("adjudicate")


def owners(club, *territories):
    shown = club.ask("show")["territories"]
    return [shown[name]["owner"] for name in territories]


def places(club):
    realms = club.ask("show")["realms"].values()
    return {name: banner["at"] for realm in realms for name, banner in realm["banners"].items()}


def spring(club):
    """One result is confirmed, one is disputed and one game is never played."""
    xalt, nightreach, aldermark, karn_dural = club.players
    result = write(
        club,
        (
            xalt,
            "Hi,\n\nI'll march Sun Host on Oakvale. If Dave moves to Ashford then\n"
            "Sun Host goes to Blackfen instead.\n\nCheers,\nAnn",
        ),
        (nightreach, "Black Guard attacks Ashford. Have Whisper kill the wizard at Ashford."),
        (aldermark, "River Watch holds, and Crown Host stays put."),
        (karn_dural, "Send the Throng to Highmoor please"),
    )
    assert (result["resolved"]["complete"], result["resolved"]["silent"]) == (False, [])

    opponents = {
        xalt: [nightreach],  # Battle 1.2, at Blackfen.
        nightreach: [xalt, aldermark],
        aldermark: [nightreach, karn_dural],  # Battle 1.1 at Ashford, and 1.3 at Highmoor.
        karn_dural: [aldermark],
    }
    for player in club.players:
        sheet = player.new_letters()[-1]
        assert "battle sheet" in sheet.subject.lower()
        assert [other for other in club.players if other.address in sheet.text] == opponents[player]

    # Ashford: Nightreach reports, and Aldermark, who is told at once, agrees in one word.
    write(club, (nightreach, "I beat Sue at Ashford, solid win."))
    (alert,) = aldermark.new_letters()
    aldermark.reply(alert, "Confirmed")

    # Blackfen: each claims the win.
    result = write(
        club, (xalt, "I massacred Dave"), (nightreach, "Minor win for me against Ann at Blackfen.")
    )
    assert "You confirm that battle 1.1 was a solid win for Nightreach" in aldermark.last.words
    assert result["resolved"] is None
    assert result["status"]["open"]["waiting_for"] == ["Aldermark", "Karn Dural"]

    # Highmoor is never played, so the results close at their deadline.
    club.wait(days=15)
    assert club.ask("adjudicate")["status"]["open"]["waiting_for"] == ["GM"]
    (request,) = [letter for letter in club.gm.letters if "# begin orders" in letter.text]
    assert "Blackfen" in request.words
    assert not any(player.key in request.text for player in club.players)
    ruling = club.gm.reply(request, "Battle 1.2 was a minor win for Nightreach.")

    assert club.ask("adjudicate")["resolved"]["complete"]
    assert ruling in [letter.answers for letter in club.gm.letters]
    assert "the dice settled it" in karn_dural.last.words
    # On paper the Dwarfs score at least 1,500 x 7, and Highmoor at most 400 x 17.
    held = owners(club, "Ashford", "Blackfen", "Highmoor", "Oakvale")
    assert held == ["Nightreach", "Nightreach", "Karn Dural", None]
    assert places(club) == {
        "Sun Host": "Reedmere",  # Back the way it came.
        "Black Guard": "Ashford",
        "River Watch": "Millbrook",  # Ashford's one friendly neighbour.
        "Crown Host": "Kingsbridge",
        "Oath Throng": "Highmoor",
    }


def summer(club):
    """A misspelt order and a result with no margin each wait for a yes."""
    xalt, nightreach, aldermark, karn_dural = club.players
    result = write(
        club,
        (xalt, "Buy 10 more saurus for Sun Host. March Sun Host to Blakfen."),
        (nightreach, "My army stays where it is."),
        (aldermark, "Can you move Crown Host to Highmoor, please?"),
        (karn_dural, "Nothing this turn, thanks."),
    )
    assert result["status"]["open"]["waiting_for"] == ["Xalt"]
    assert "Sun Host moves to Blackfen?" in xalt.last.words
    assert write(club, (xalt, "yes"))["resolved"]["silent"] == []

    write(club, (xalt, "I won!"), (karn_dural, "It was a draw."))
    assert "solid win for Xalt" in xalt.last.words
    write(club, (xalt, "Yes please"), (aldermark, "That's right"))
    assert write(club, (nightreach, "Yes"))["resolved"]["complete"]

    assert owners(club, "Blackfen", "Highmoor") == ["Xalt", "Karn Dural"]
    at = places(club)
    assert (at["Sun Host"], at["Crown Host"]) == ("Blackfen", "Kingsbridge")
    # Ten Saurus cost 120 of the 300, and Blackfen's plunder is 75% of 500.
    assert club.ask("show")["realms"]["Xalt"]["gold"] == 300 - 120 + 375


def autumn(club):
    """Two players ally by their own names, and both sides of a battle tell it in their own way."""
    xalt, nightreach, aldermark, karn_dural = club.players
    result = write(
        club,
        (xalt, "I'd like to ally with Tom."),
        (nightreach, "Black Guard to Blackfen. Actually, scrap that.\nAttack Millbrook."),
        (aldermark, "Crown Host marches to Millbrook"),
        (karn_dural, "Offer an alliance to the Lizardmen"),
    )
    assert result["resolved"]["silent"] == []
    result = write(
        club, (aldermark, "Massacred Dave last night."), (nightreach, "Sue massacred me")
    )
    assert result["resolved"]["complete"]

    assert owners(club, "Millbrook", "Blackfen") == ["Aldermark", "Xalt"]
    at = places(club)
    assert (at["Black Guard"], at["Crown Host"]) == ("Ashford", "Millbrook")
    assert club.ask("show")["realms"]["Xalt"]["ally"] == "Karn Dural"


def test_four_players_play_three_seasons_in_their_own_words(club):
    for player, name in zip(club.settings["players"], ("Ann", "Dave", "Sue", "Tom"), strict=True):
        player["player"] = name
    club.settings["players"][2]["territories"].append("Highmoor")  # Where Karn Dural will march.
    club.configure(rules={"battles": "table"})
    club.start()
    for next_turn, season in enumerate((spring, summer, autumn), 2):
        season(club)
        for player in club.players:
            assert f"turn: {next_turn}" in player.last.form
    assert club.ask("replay")["differences"] == []
