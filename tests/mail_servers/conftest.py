import pytest


@pytest.fixture
def club(found_club, pymap):
    """It reaches both servers by STARTTLS."""
    return found_club(pymap)
