"""A newcomer takes the next colours, and everyone else keeps their own."""

from support.desk import Desk

from adjudicator.reports.maps import heraldry, prepared_map


def test_a_newcomer_first_in_the_alphabet_changes_nobodys_shield(tmp_path, monkeypatch):
    desk, deal, dealt = Desk.waiting(tmp_path), heraldry.liveries, set()

    def watched(*players):
        liveries = deal(*players)
        dealt.update((name, livery.colour) for name, livery in liveries.items())
        return liveries

    for module in heraldry, prepared_map:
        monkeypatch.setattr(module, "liveries", watched)
    desk.run("seat", "join", "Aard", "aard@example.org", "race=Skaven")
    desk.run("adjudicate", "--force")
    desk.run("export", "site")
    names = "Aldermark", "Karn Dural", "Nightreach", "Xalt", "Aard"
    assert dealt == set(zip(names, heraldry.COLOURS, strict=False))
