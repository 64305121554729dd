"""Real IMAP servers on loopback, and the certificates that they show."""

import os
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import trustme
from imapclient import IMAPClient

HOST = "127.0.0.1"
PASSWORD = "open-sesame"
ACCENTED_PASSWORD = "£5 für Würfel"
DOVECOT = shutil.which("dovecot", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/sbin")


class Certificates:
    """An authority of our own, and a certificate from it for the loopback address."""

    def __init__(self, folder):
        self.authority = trustme.CA()
        self.issued = self.authority.issue_cert(HOST)
        self.ca_file, self.cert, self.key = (folder / f"{n}.pem" for n in ("ca", "cert", "key"))
        self.authority.cert_pem.write_to_path(self.ca_file)
        self.issued.cert_chain_pems[0].write_to_path(self.cert)
        self.issued.private_key_pem.write_to_path(self.key)
        self.client = ssl.create_default_context(cafile=self.ca_file)

    def server(self, issued=None):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        (issued or self.issued).configure_cert(context)
        return context


@dataclass
class Mailbox:
    """An account on an IMAP server, as its owner's mail program sees it."""

    port: int
    security: str
    user: str
    certificates: Certificates

    @contextmanager
    def open(self):
        """It skips STARTTLS, which pymap does not ask of a client on loopback."""
        tls = self.certificates.client
        with IMAPClient(HOST, self.port, ssl=self.security == "tls", ssl_context=tls) as client:
            client.login(self.user, PASSWORD)
            yield client

    def append(self, raw, arrived_at, folder="INBOX", flags=()):
        with self.open() as client:
            if folder != "INBOX" and not client.folder_exists(folder):
                client.create_folder(folder)
            client.append(folder, raw, flags, arrived_at)

    def flags(self, folder="INBOX"):
        """The lasting flags of each message."""
        with self.open() as client:
            client.select_folder(folder, readonly=True)
            found = client.get_flags(client.search())
        return [set(flags) - {b"\\Recent"} for flags in found.values()]


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def _running(command_for, log):
    """Run a server on a free port, and yield the port once the server listens.

    Another test worker may take the port before the server does, so there are several tries.
    """
    for _ in range(3):
        port = free_port()
        with (
            log.open("ab") as output,
            subprocess.Popen(command_for(port), stdout=output, stderr=output) as process,
        ):
            try:
                if _listens(process, port):
                    yield port
                    return
            finally:
                process.terminate()
    raise RuntimeError(f"The server did not start:\n{log.read_text()}")


def _listens(process, port):
    give_up = time.monotonic() + 60
    while process.poll() is None and time.monotonic() < give_up:
        try:
            socket.create_connection((HOST, port)).close()
        except OSError:
            time.sleep(0.05)
        else:
            return True
    return False


@dataclass
class Pymap:
    """It has one account and speaks STARTTLS."""

    port: int
    certificates: Certificates

    def empty_mailbox(self):
        mailbox = Mailbox(self.port, "starttls", "judge", self.certificates)
        with mailbox.open() as client:
            for _, _, name in client.list_folders():
                if name != "INBOX":
                    client.delete_folder(name)
            client.select_folder("INBOX")
            if uids := client.search():
                client.delete_messages(uids)
                client.expunge()
        return mailbox


# Left to itself, pymap spends a quarter of a second hashing the password at each login.
_PYMAP = """
import pymap.config, pymap.main, pysasl.hashing
pymap.config.BuiltinHash = pysasl.hashing.Cleartext
pymap.main.main()
"""


@contextmanager
def pymap(folder, certificates):
    def command(port):
        return [
            *(sys.executable, "-c", _PYMAP),
            *("--host", HOST, "--port", str(port)),
            *("--cert", certificates.cert, "--key", certificates.key),
            *(f"--no-service={name}" for name in ("admin", "managesieve", "swim")),
            *("dict", "--demo-user", "judge", "--demo-password", PASSWORD),
        ]

    with _running(command, folder / "pymap.log") as port:
        yield Pymap(port, certificates)


class Dovecot:
    """It speaks TLS, has an account for any name, and takes PASSWORD as an OAuth token too."""

    def __init__(self, port, plain_port, folder, certificates):
        self.plain_port = plain_port
        self.port, self.folder, self.certificates = port, folder, certificates
        self._serials = count(1)

    def empty_mailbox(self):
        return Mailbox(self.port, "tls", f"judge{next(self._serials)}", self.certificates)

    def renumber(self, mailbox):
        """Do what moving to a new server does: a new UIDVALIDITY, and UIDs from 1 again."""
        with mailbox.open() as client:
            validity = client.select_folder("INBOX")[b"UIDVALIDITY"]
        maildir = self.maildir(mailbox)
        for index in maildir.glob("dovecot*"):
            index.unlink()
        (maildir / "dovecot-uidlist").write_text(f"3 V{validity + 1000} N1\n")
        shutil.chown(maildir / "dovecot-uidlist", maildir.owner())

    def maildir(self, mailbox):
        return self.folder / "mail" / mailbox.user


_DOVECOT_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = /dev/stderr
protocols = imap
listen = {host}
ssl = yes
ssl_cert = <{certificates.cert}
ssl_key = <{certificates.key}
auth_mechanisms = plain xoauth2
auth_failure_delay = 0
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
mail_location = maildir:{folder}/mail/%u
mail_fsync = never
passdb {{
  driver = static
  args = password={{PLAIN.HEX}}{password} nodelay=y
}}
passdb {{
  driver = static
  args = password={{PLAIN.HEX}}{accented} nodelay=y
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
namespace inbox {{
  inbox = yes
  mailbox Courrier-louche {{
    special_use = \\Junk
  }}
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  service_count = 0
  inet_listener imap {{
    port = {plain_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


@contextmanager
def dovecot(certificates):
    import grp
    import pwd

    # Dovecot will not keep mail as root, and nobody else can enter pytest's folders.
    owner = pwd.getpwuid(os.geteuid()) if os.geteuid() else pwd.getpwnam("nobody")
    with tempfile.TemporaryDirectory(prefix="dovecot-") as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "mail").mkdir()
        shutil.chown(folder / "mail", owner.pw_uid)

        plain_ports = []

        def command(port):
            plain_ports.append(free_port())
            config = _DOVECOT_CONFIG.format(
                folder=folder,
                host=HOST,
                port=port,
                plain_port=plain_ports[-1],
                certificates=certificates,
                user=owner.pw_name,
                group=grp.getgrgid(owner.pw_gid).gr_name,
                password=PASSWORD.encode().hex(),
                accented=ACCENTED_PASSWORD.encode().hex(),
            )
            (folder / "dovecot.conf").write_text(config)
            return [DOVECOT, "-F", "-c", folder / "dovecot.conf"]

        with _running(command, folder / "dovecot.log") as port:
            yield Dovecot(port, plain_ports[-1], folder, certificates)
