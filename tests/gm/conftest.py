import pytest


@pytest.fixture
def started(club):
    """Turn 1 is open, until Monday 10 March at noon."""
    club.start()
    return club


@pytest.fixture
def played(started):
    """The sample's first season is played, and everyone has read their mail."""
    started.send_first_orders()
    started.run("adjudicate")
    for player in started.players:
        player.new_letters()
    return started
