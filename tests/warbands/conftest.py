import pytest


@pytest.fixture
def city(club):
    """The sample's club, mailbox and players, about to start a campaign of warbands."""
    seats = [{key: p[key] for key in ("name", "email", "key")} for p in club.settings["players"]]
    club.settings = {key: club.settings[key] for key in ("name", "gm", "mail")}
    club.configure(
        ruleset="warbands",
        seed="ruins",
        rules={"weeks": 2},
        locations=[
            *("Abbey", "Bridge", "Crypt", "Docks", "Forge", "Gate"),
            {"name": "Mint", "points": 3, "benefit": "Collect <2D6> gold."},
        ],
        players=seats,
    )
    return club
