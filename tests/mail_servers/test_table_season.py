"""A season whose battles are fought on the table, and reported by mail."""

import re


def report(player, sheet, battle, winner, margin):
    """Fill in one battle on the sheet's form, and send the form back."""
    head, rest = sheet.form.split(f"battle: '{battle}'")
    rest = rest.replace("winner: none", f"winner: {winner}", 1)
    rest = rest.replace("margin: none", f"margin: {margin}", 1)
    player.reply(sheet, f"{head}battle: '{battle}'{rest}")


def test_one_result_is_confirmed_one_disputed_and_one_never_played(club):
    xalt, nightreach, aldermark, karn_dural = club.players
    club.settings["players"][2]["territories"].append("Highmoor")  # Where Karn Dural is marching.
    club.configure(rules={"battles": "table"})
    club.start()
    club.send_first_orders()
    assert not club.ask("adjudicate")["resolved"]["complete"]

    opponents = {
        xalt: [nightreach],  # Battle 1.2, at Blackfen.
        nightreach: [xalt, aldermark],
        aldermark: [nightreach, karn_dural],  # Battle 1.1 at Ashford, and 1.3 at Highmoor.
        karn_dural: [aldermark],
    }
    sheets = {player: player.new_letters()[-1] for player in club.players}
    for player, sheet in sheets.items():
        assert "battle sheet" in sheet.subject.lower()
        assert [other for other in club.players if other.address in sheet.text] == opponents[player]

    # Ashford: Nightreach reports, and Aldermark, who is told at once, agrees in one word.
    report(nightreach, sheets[nightreach], "1.1", "Nightreach", "solid")
    club.run("adjudicate")
    (alert,) = aldermark.new_letters()
    aldermark.reply(alert, "confirm")

    # Blackfen: each claims the win.
    report(xalt, sheets[xalt], "1.2", "Xalt", "massacre")
    report(nightreach, nightreach.last, "1.2", "Nightreach", "minor")
    result = club.ask("adjudicate")
    assert "You confirm that battle 1.1" in aldermark.last.words
    assert result["resolved"] is None
    assert result["status"]["open"]["waiting_for"] == ["Aldermark", "Karn Dural"]

    # Highmoor is never played, so the results close at their deadline.
    club.wait(days=15)
    assert club.ask("adjudicate")["status"]["open"]["waiting_for"] == ["GM"]
    (request,) = [letter for letter in club.gm.letters if "# begin orders" in letter.text]
    assert "Blackfen" in request.words
    assert not any(player.key in request.text for player in club.players)
    ruling = club.gm.reply(
        request, re.sub(r"(?ms)^ruling:.*(?=\n# end)", "ruling: 1.2 Nightreach minor", request.form)
    )

    assert club.ask("adjudicate")["resolved"]["complete"]
    assert ruling in [letter.answers for letter in club.gm.letters]
    owners = {name: land["owner"] for name, land in club.ask("show")["territories"].items()}
    assert (owners["Ashford"], owners["Blackfen"]) == ("Nightreach", "Nightreach")
    for player in club.players:
        assert "turn: 2" in player.last.form
    assert "the dice settled it" in karn_dural.last.words
    club.run("replay")
