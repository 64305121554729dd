"""The `mail:` section of campaign.yaml. Nothing here makes a connection."""

import pytest

from adjudicator.documents.compose import compose_file
from adjudicator.documents.models import Reader
from adjudicator.mail.account import Account, command_words


def read(imap="mail.example.org", smtp="mail.example.org", more=""):
    problems = []
    tree = compose_file(f"address: judge@example.org\nimap: {imap}\nsmtp: {smtp}\n{more}")
    return Reader("campaign.yaml", problems).read(tree, Account), problems


@pytest.mark.parametrize(
    ("protocol", "written", "port", "security"),
    [
        ("imap", "example.org", 993, "tls"),
        ("imap", "{host: example.org, port: 143}", 143, "starttls"),
        ("imap", "{host: example.org, security: STARTTLS}", 143, "starttls"),
        ("imap", "{host: '::1', security: none}", 143, "none"),
        ("smtp", "example.org", 587, "starttls"),
        ("smtp", "{host: example.org, port: 465}", 465, "tls"),
        ("smtp", "{host: example.org, port: 25}", 25, "starttls"),
        ("smtp", "{host: example.org, security: SSL}", 465, "tls"),
        ("smtp", "{host: example.org, port: 465, security: starttls}", 465, "starttls"),
    ],
)
def test_port_and_security_follow_from_each_other(protocol, written, port, security):
    server = getattr(read(**{protocol: written})[0], protocol)
    assert (server.listens_on, server.secured_by) == (port, security)


@pytest.mark.parametrize(
    ("written", "line", "cause"),
    [
        ({"imap": "{host: example.org, security: none}"}, 2, "would show the password"),
        ({"imap": "example.org:993"}, 2, "is not a server's name"),
        ({"smtp": "mail..example.org"}, 3, "is not a server's name"),
        ({"smtp": "{host: example.org, password: hunter22}"}, 3, "must not be kept"),
        ({"more": "password: hunter22"}, 4, "must not be kept"),
        ({"more": 'token_command: get "a token'}, 4, "does not close it"),
    ],
)
def test_a_mistake_is_named_with_its_line(written, line, cause):
    _, (problem,) = read(**written)
    assert problem.line == line
    assert cause in problem.message
    assert "hunter22" not in problem.message


def test_a_token_command_keeps_a_windows_path_whole():
    line = r'"C:\Program Files\oama.exe" access C:\tokens\#1'
    assert command_words(line) == [r"C:\Program Files\oama.exe", "access", r"C:\tokens\#1"]
