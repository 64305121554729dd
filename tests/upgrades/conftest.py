import pytest

from adjudicator.campaign.play import decrees
from adjudicator.campaign.settings import config


@pytest.fixture(autouse=True)
def _files_are_read_afresh(monkeypatch):
    """These tests stand in for other releases, to which the same files may mean something else."""
    parse_config = config.parse_config.__wrapped__
    for module in config, decrees:
        monkeypatch.setattr(module, "parse_config", parse_config)
