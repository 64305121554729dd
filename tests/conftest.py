"""Set-up for the whole suite, and mail servers. Each test worker runs servers of its own."""

import compileall
import gc
import os
import shutil
import socket
from contextlib import ExitStack
from unittest import mock

import pytest

import adjudicator
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.reports import maps

pytest.register_assert_rewrite("support")

from support import servers, servers_relay, servers_smtp  # noqa: E402
from support.servers_club import Club  # noqa: E402
from support.shortcuts import all_examples, draw_once, shortcuts  # noqa: E402


def pytest_sessionstart():
    """As pip would. Where Python may not write bytecode, every subprocess would compile anew."""
    compileall.compile_dir(adjudicator.__path__[0], quiet=2)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file's tests share fixtures and pass through the same positions, so one worker has them."""
    for item in items:
        if not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))


def pytest_collection_finish():
    """What is loaded by now stays to the end, so the garbage collector need not go over it."""
    gc.freeze()
    gc.set_threshold(50_000)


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


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    with shortcuts():
        yield


@pytest.fixture(scope="module")
def real_maps():
    """From the first test that asks for it, to the end of its file."""
    with (
        mock.patch.object(maps, "draw", draw_once),
        mock.patch.object(turn_reports, "examples", all_examples),
    ):
        yield


@pytest.fixture(scope="session")
def listeners():
    """Each club has servers of its own, but on the same ports, so that its files are the same."""
    address = servers.HOST, 0
    with socket.create_server(address) as imap, socket.create_server(address) as smtp:
        yield {"imap": imap, "smtp": smtp}


@pytest.fixture
def found_club(tmp_path_factory, certificates, listeners, monkeypatch):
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
                stack.enter_context(servers_relay.relay(imap.port, listeners["imap"])),
                stack.enter_context(
                    servers_smtp.post_office(tls, smtp_security, listeners["smtp"])
                ),
            )

        yield found_club


@pytest.fixture
def club(found_club, pymap):
    """Handshakes are slow, so its lines are not encrypted. A file that needs that has its own."""
    club = found_club(pymap, "none")
    club.configure(mail={"imap": {"security": "none"}})
    return club


@pytest.fixture
def dovecot_club(found_club, dovecot):
    return found_club(dovecot)
