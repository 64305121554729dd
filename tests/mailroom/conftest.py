import pytest
from support.mailroom import Mailroom


@pytest.fixture(scope="session")
def _summer(tmp_path_factory):
    second_address = "email: xalt@example.org", "email: [xalt@example.org, bob@work.example]"
    with Mailroom.opened(tmp_path_factory.mktemp("post"), second_address, played=True) as room:
        yield room


@pytest.fixture
def room(_summer):
    """Turn 2 is open. Xalt's one banner, Sun Host, stands in Blackfen."""
    with _summer.borrowed():
        yield _summer
