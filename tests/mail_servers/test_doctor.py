"""`doctor`, and through it every way of failing to log in."""

import socket
import ssl
import sys
from datetime import UTC, datetime, timedelta

import keyring
import pytest
import trustme
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from keyring.backends import fail
from support.servers import ACCENTED_PASSWORD, HOST, PASSWORD
from support.servers_club import JUDGE

from adjudicator.mail import imap, smtp


@pytest.fixture
def club(found_club, pymap):
    """It reaches both servers by STARTTLS."""
    return found_club(pymap)


def failures(club, *options):
    diagnosis = club.ask("doctor", *options, status=1)
    assert not diagnosis["healthy"]
    return {f["check"]: f["message"] for f in diagnosis["findings"] if f["verdict"] == "failed"}


def warnings(club):
    findings = club.ask("doctor")["findings"]
    return {f["check"]: f["message"] for f in findings if f["verdict"] == "warning"}


def files(club):
    return {path: path.read_bytes() for path in club.folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("security", ["starttls", "tls", "none"])
def test_a_sound_campaign_passes_and_is_left_as_it_was(found_club, pymap, security):
    club = found_club(pymap, security)
    club.configure(seed=None)
    before = files(club)
    said = club.run("doctor").splitlines()
    assert [line.split()[:2] for line in said[:-1]] == [
        ["ok", check] for check in ("files", "disk", "imap", "smtp", "round")
    ]
    assert files(club) == before


def test_the_test_message_is_neither_orders_nor_a_matter_for_the_gm(club):
    club.start()
    club.run("doctor")
    result = club.ask("adjudicate")
    assert [mail["fate"] for mail in result["collected"]["mail"]] == ["ignored"]
    assert (result["delivered"]["sent"], result["status"]["set_aside"]) == (0, [])


def test_a_test_message_that_never_arrives(club):
    club.post.routes[JUDGE] = lambda raw: club.xalt.send("This is not it.")
    assert "had not arrived" in failures(club, "--wait", "0")["round trip"]


def test_a_test_message_that_goes_to_junk_on_a_server_with_another_time(club):
    club.xalt.send("Hello.", folder="Junk")
    club.post.routes[JUDGE] = lambda raw: club.mailbox.append(
        raw, club.now - timedelta(hours=1), "Junk"
    )
    found = warnings(club)
    assert "arrived in Junk" in found["round trip"]
    assert "60 minutes out" in found["clock"]
    assert "seed" in found["dice"]


def test_a_campaign_with_no_mail_account(club):
    club.configure(mail=None)
    assert list(warnings(club)) == ["mail"]


def test_a_damaged_ledger_does_not_hide_the_state_of_the_mail(club):
    (club.folder / "state" / "ledger.sqlite").write_text("This is no database. " * 50)
    club.environment["ADJUDICATOR_MAIL_PASSWORD"] = "a guess"
    assert list(failures(club)) == ["files", "imap", "smtp"]


@pytest.mark.parametrize(
    ("judge", "player", "check"),
    [
        ("xalt@example.org", "xalt@example.org", "files"),
        ("xalt+judge@example.org", "xalt@example.org", "address"),
        ("old.scale@gmail.com", "oldscale@googlemail.com", "address"),
    ],
)
def test_a_mailbox_that_is_also_a_players(club, judge, player, check):
    club.settings["players"][0]["email"] = player
    club.configure(mail={"address": judge})
    club.post.routes[judge] = club.arrives
    ((failed, message),) = failures(club).items()
    assert failed == check
    assert "the judge's own mailbox" in message


def test_a_wrong_password_is_named_and_never_shown(club):
    club.environment["ADJUDICATOR_MAIL_PASSWORD"] = "hunter22"
    club.post.wrong_password = "535 hunter22 is wrong"
    found = failures(club)
    for message in (found["imap"], found["smtp"], club.run("deliver", status=1)):
        assert "refused the password" in message
        assert "hunter22" not in message
    assert not any(b"hunter22" in content for content in files(club).values())


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        ("534 5.7.9 Application-specific password required", "wants an app password"),
        ("535 5.7.139 Unsuccessful, basic authentication is disabled", "wants OAuth"),
        ("535 5.7.139 SmtpClientAuthentication is disabled for the Tenant", "Authenticated SMTP"),
        ("454 4.7.0 Temporary authentication failure", "Try again later"),
    ],
)
def test_a_providers_refusal_is_explained(club, answer, advice):
    club.post.password, club.post.wrong_password = "another", answer
    assert advice in failures(club)["smtp"]


def test_a_refusal_is_explained_though_the_server_then_hangs_up(club):
    club.post.password, club.post.hang_up_on_a_wrong_password = "another", True
    assert "want an app password" in failures(club)["smtp"]


def test_a_refused_greeting_is_quoted_and_the_port_is_not_blamed(club):
    club.post.answer_to_ehlo = "554 5.7.1 Your network is on a list"
    message = failures(club)["smtp"]
    assert "(554 5.7.1 Your network is on a list)" in message
    assert "port" not in message


def test_a_password_may_have_any_letters(dovecot_club):
    club = dovecot_club
    club.post.password = club.environment["ADJUDICATOR_MAIL_PASSWORD"] = ACCENTED_PASSWORD
    assert club.ask("doctor")["healthy"]


class Keychain(keyring.backend.KeyringBackend):
    priority = 0
    kept = None

    def get_password(self, service, username):
        return self.kept and self.kept.get((service, username))

    def set_password(self, service, username, password):
        self.kept = {(service, username): password}


def test_the_password_is_kept_in_the_keychain(club, monkeypatch):
    club.environment["ADJUDICATOR_MAIL_PASSWORD"] = None
    monkeypatch.setattr("keyring.core._keyring_backend", fail.Keyring())
    assert "has no password" in failures(club)["imap"]
    assert "has no keychain" in club.run("password", typing=PASSWORD, status=1)

    monkeypatch.setattr("keyring.core._keyring_backend", Keychain())
    assert PASSWORD not in club.run("password", typing=PASSWORD)
    club.run("doctor")


def test_a_keychain_that_fails_in_its_own_way(club, monkeypatch):
    def no_session(*_):
        raise Exception(1312, "CredRead", "A specified logon session does not exist.")

    club.environment["ADJUDICATOR_MAIL_PASSWORD"] = None
    monkeypatch.setattr("keyring.core._keyring_backend", Keychain())
    for method in "get_password", "set_password":
        monkeypatch.setattr(Keychain, method, no_session)
    assert "ADJUDICATOR_MAIL_PASSWORD" in club.run("collect", status=1)
    assert "ADJUDICATOR_MAIL_PASSWORD" in club.run("password", typing=PASSWORD, status=1)


def use_token_script(club, source):
    (club.folder / "get token.py").write_text(source)
    club.configure(mail={"token_command": f'"{sys.executable}" -S "get token.py" a\\b $HOME;'})
    club.environment["ADJUDICATOR_MAIL_PASSWORD"] = None


def test_oauth_logs_in_to_both_servers(dovecot_club):
    club = dovecot_club
    source = f"import sys; assert sys.argv[1:] == ['a\\\\b', '$HOME;']; print('{PASSWORD}')"
    use_token_script(club, source)
    club.run("doctor")
    assert club.post.logins == [("XOAUTH2", JUDGE)]

    use_token_script(club, "print('expired-token')")
    found = failures(club)
    for message in (found["imap"], found["smtp"]):
        assert "refused the OAuth token" in message
        assert "expired-token" not in message


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print('a-secret'); raise SystemExit('Sign in first.')", "failed (Sign in first.)"),
        ("print('Your token is a-secret')", "the access token and nothing else"),
        ("", "the access token and nothing else"),
    ],
)
def test_a_token_command_that_gives_no_token(club, source, cause):
    use_token_script(club, source)
    said = club.run("collect", status=1)
    assert cause in said
    assert "a-secret" not in said


def test_a_token_command_that_is_not_there(club):
    club.configure(mail={"token_command": "./no-such-program access"})
    assert "no program called ./no-such-program" in club.run("collect", status=1)


def test_no_password_goes_to_a_server_that_is_not_trusted(dovecot_club):
    club = dovecot_club
    club.configure(mail={"ca_file": None})
    found = failures(club)
    assert all("does not trust" in found[server] for server in ("imap", "smtp"))
    assert club.post.logins == []


def test_a_certificate_is_checked_after_starttls_too(club):
    trustme.CA().cert_pem.write_to_path(club.folder / "other.pem")
    club.configure(mail={"imap": {"ca_file": "other.pem"}, "smtp": {"ca_file": "lost.pem"}})
    found = failures(club)
    assert "does not trust" in found["imap"]
    assert "lost.pem cannot be read" in found["smtp"]


@pytest.mark.parametrize(
    ("name", "until", "fault"),
    [("mail.example.org", 2999, f"is not for {HOST}"), (HOST, 2020, "is out of date")],
)
def test_a_faulty_certificate(found_club, pymap, certificates, name, until, fault):
    issued = certificates.authority.issue_cert(name, not_after=datetime(until, 1, 1, tzinfo=UTC))
    assert fault in failures(found_club(pymap, "tls", issued))["smtp"]


def test_an_authority_with_no_key_usage_gets_openssls_reason(
    found_club, pymap, certificates, monkeypatch
):
    authority, usual = certificates.authority, ssl.create_default_context
    sound = x509.load_pem_x509_certificate(authority.cert_pem.bytes())
    kept = [e for e in sound.extensions if not isinstance(e.value, x509.KeyUsage)]
    dates = sound.not_valid_before_utc, sound.not_valid_after_utc
    draft = x509.CertificateBuilder(
        sound.issuer, sound.subject, sound.public_key(), 1, *dates, kept
    )
    key = serialization.load_pem_private_key(authority.private_key_pem.bytes(), None)
    club = found_club(pymap)
    faulty = draft.sign(key, hashes.SHA256())
    (club.folder / "ca.pem").write_bytes(faulty.public_bytes(serialization.Encoding.PEM))

    def as_from_python_3_13():
        context = usual()
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    monkeypatch.setattr(ssl, "create_default_context", as_from_python_3_13)
    found = failures(club)
    for server in "imap", "smtp":
        assert "key usage" in found[server]
        assert "ca_file" not in found[server]


def test_a_wrong_port(club, closed_port):
    club.configure(mail={"imap": {"port": closed_port}, "smtp": {"port": closed_port}})
    found = failures(club)
    assert "Port 993 usually goes with tls" in found["imap"]
    assert "Port 465 usually goes with tls" in found["smtp"]


def test_a_host_that_cannot_be_found(club, monkeypatch):
    def no_such_host(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", no_such_host)
    assert ["is online" in message for message in failures(club).values()] == [True, True]


def test_tls_to_a_port_that_wants_starttls(club):
    club.configure(mail={"imap": {"security": "tls"}, "smtp": {"security": "tls"}})
    found = failures(club)
    assert all('Try "security: starttls"' in found[server] for server in ("imap", "smtp"))


def test_starttls_to_a_port_that_wants_tls(found_club, dovecot, monkeypatch):
    club = found_club(dovecot, "tls")
    for module in (imap, smtp):
        monkeypatch.setattr(module, "GREETING_SECONDS", 0.2)
    club.configure(mail={"imap": {"security": "starttls"}, "smtp": {"security": "starttls"}})
    found = failures(club)
    assert all("expects tls" in found[server] for server in ("imap", "smtp"))


def test_no_password_goes_to_a_server_without_starttls(found_club, pymap):
    club = found_club(pymap, "none")
    club.configure(mail={"smtp": {"security": "starttls"}})
    failure = failures(club)["smtp"]
    assert "does not offer STARTTLS" in failure
    assert '"security: none"' in failure
    assert club.post.logins == []
