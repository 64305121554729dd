"""A campaign of warbands through real mail servers, and the GM's commands."""

import re


def filled(letter, **values):
    form = letter.form
    for key, value in values.items():
        form, count = re.subn(rf"(?m)^( *{key}): none$", rf"\1: {value}", form)
        assert count == 1, (key, form)
    return form


def enter(city):
    """Xalt is rated 120 at the Abbey, and Nightreach 130 at the Bridge."""
    city.start()
    entries = zip(
        city.players, (120, 130, 100, 100), ("Abbey", "Bridge", "Crypt", "Docks"), strict=True
    )
    for player, rating, start in entries:
        entry = {"warband": f"{start} Rats", "rating": rating, "start": start}
        player.reply(player.last, filled(player.last, **entry, bonus="Mint, Abbey"))
    city.run("adjudicate")


def meet_at_the_abbey(city):
    xalt, nightreach = city.xalt, city.nightreach
    xalt.reply(xalt.last, filled(xalt.last, play="Bridge Rats", where="Abbey"))
    city.run("adjudicate")
    assert "Xalt asks to play you this week" in nightreach.last.words
    nightreach.reply(nightreach.last, filled(nightreach.last, play="Xalt", where="Abbey"))
    city.run("adjudicate", "--force")


def test_a_week_with_a_sealed_regrouping(city):
    xalt, nightreach, onlooker = city.xalt, city.nightreach, city.aldermark
    enter(city)
    assert "Mint: 3 points, x2 for you, Karn Dural, Nightreach and Xalt" in onlooker.last.words
    assert "Collect &lt;2D6&gt; gold." in onlooker.last.html
    meet_at_the_abbey(city)
    assert "battle sheet" in xalt.last.subject
    assert "Call the warband" not in xalt.last.words
    assert "You have no game this week" in onlooker.last.words
    assert nightreach.address in xalt.last.words

    nightreach.reply(nightreach.last, filled(nightreach.last, winner="me", rating=141))
    city.run("adjudicate")
    xalt.reply(xalt.last, filled(xalt.last, confirm="yes", rating=124))
    city.run("adjudicate")
    # Xalt has 120 - 10. Nightreach has 130 / 2, or 130 without the Bridge.
    assert "giving up Xalt Nightreach" in nightreach.last.words
    assert "Nothing 110 65 1 location - 130" in nightreach.last.words

    assert "Nothing is asked of you now" in xalt.last.words

    sheet = nightreach.last
    for person in (*city.players, city.gm):
        person.new_letters()
    nightreach.reply(sheet, filled(sheet, abandon="Crypt"))
    city.run("adjudicate")
    assert "You do not hold Crypt, so you cannot abandon it" in nightreach.last.words
    nightreach.reply(sheet, filled(sheet, abandon="Bridge"))
    printed = (
        city.run("collect")
        + city.run("deliver")
        + city.run("status")
        + city.run("status", "--json")
    )
    assert "Your control score will be 130" in nightreach.last.words
    assert "Bridge" not in printed
    assert xalt.new_letters() == onlooker.new_letters() == city.gm.new_letters() == []

    assert "Nothing came from" not in city.run("adjudicate")
    assert "Nightreach abandoned Bridge to regroup at Abbey" in onlooker.last.words
    assert "Nightreach took Abbey from you" in xalt.last.words
    shown = city.ask("show")["warbands"]
    assert (shown["Nightreach"]["holds"], shown["Nightreach"]["rating"]) == (["Abbey"], 141)

    city.run("adjudicate", "--force")
    assert "the city belongs to Nightreach, with 2 points" in xalt.last.words
    city.run("replay")
    city.run("export", "site")
    pages = " ".join(page.read_text("utf-8") for page in (city.folder / "site").glob("*.html"))
    assert "301 or more" in pages
