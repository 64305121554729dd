"""Fixtures for tests that use mail servers. Each test worker runs servers of its own."""

import os
import shutil
import socket
from contextlib import ExitStack
from functools import cache

import pytest

from adjudicator.reports import maps

pytest.register_assert_rewrite("support")

from support import servers, servers_relay, servers_smtp  # noqa: E402
from support.servers_club import Club  # noqa: E402


@pytest.fixture(scope="session")
def needs():
    """`needs(path, name)` skips a test if a program is missing, or fails it if all must run."""

    def needs(path, name):
        if path is None:
            stop = pytest.fail if os.environ.get("ADJUDICATOR_TEST_ALL") == "1" else pytest.skip
            stop(f"{name} is not installed.")
        return path

    return needs


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return servers.Certificates(tmp_path_factory.mktemp("certificates"))


@pytest.fixture(scope="session")
def pymap(tmp_path_factory, certificates):
    with servers.pymap(tmp_path_factory.mktemp("pymap"), certificates) as server:
        yield server


@pytest.fixture(scope="session")
def dovecot(needs, certificates):
    needs(servers.DOVECOT, "Dovecot")
    with servers.dovecot(certificates) as server:
        yield server


@pytest.fixture
def closed_port():
    """Held, so that nothing else can come to listen on it."""
    with socket.socket() as holder:
        holder.bind((servers.HOST, 0))
        yield holder.getsockname()[1]


_draw_once = cache(maps.draw)


@pytest.fixture
def maps_drawn_once(monkeypatch):
    """Many tests pass through the same positions, and equal charts give equal pictures."""
    monkeypatch.setattr(maps, "draw", _draw_once)


@pytest.fixture
def found_club(tmp_path_factory, certificates, monkeypatch, maps_drawn_once):
    """`found_club(imap_server)` gives a Club whose campaign has not started."""
    # Reading the system's own authorities would take longer than the rest of a poll.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    # One path for every test, since the judge compiles its templates once for each folder.
    folder = tmp_path_factory.getbasetemp() / "club"
    shutil.rmtree(folder, ignore_errors=True)
    with ExitStack() as stack:

        def found_club(imap, smtp_security="starttls", smtp_certificate=None):
            tls = certificates.server(smtp_certificate)
            return Club(
                folder,
                imap.empty_mailbox(),
                stack.enter_context(servers_relay.relay(imap.port)),
                stack.enter_context(servers_smtp.post_office(tls, smtp_security)),
            )

        yield found_club


@pytest.fixture
def club(found_club, pymap):
    return found_club(pymap)


@pytest.fixture
def dovecot_club(found_club, dovecot):
    return found_club(dovecot)
