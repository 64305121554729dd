import shutil

import pytest
from support.desk import Desk


@pytest.fixture(scope="session")
def _waiting(tmp_path_factory):
    return Desk.waiting(tmp_path_factory.mktemp("waiting") / "club").root


@pytest.fixture
def desk(_waiting, tmp_path):
    """The sample's first season is open until 8 March at noon, and waits for Xalt alone."""
    return Desk(shutil.copytree(_waiting, tmp_path / "club"))
