import shutil

import pytest


@pytest.fixture(scope="session")
def _starts():
    """The folder and the mail that a start left, for each club that has made one."""
    return {}


@pytest.fixture
def started(club, _starts, tmp_path_factory):
    """Turn 1 is open, until Monday 10 March at noon."""
    if (key := (repr(club.settings), club.now)) not in _starts:
        club.start()
        copy = shutil.copytree(club.folder, tmp_path_factory.mktemp("started") / "club")
        _starts[key] = copy, {address: [*mail] for address, mail in club.post.mail.items()}
        return club
    copy, sent = _starts[key]
    shutil.copytree(copy, club.folder, dirs_exist_ok=True)
    club.post.mail.update({address: [*mail] for address, mail in sent.items()})
    for player in club.players:
        player.new_letters()
    return club


@pytest.fixture
def played(started):
    """The sample's first season is played, and everyone has read their mail."""
    started.send_first_orders()
    started.run("adjudicate")
    for player in started.players:
        player.new_letters()
    return started
