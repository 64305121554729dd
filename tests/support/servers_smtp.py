"""A real SMTP server on loopback, which keeps what it is given and can be made to misbehave."""

import asyncio
import threading
from base64 import b64decode
from collections import defaultdict
from contextlib import contextmanager

from aiosmtpd.smtp import SMTP, AuthResult

from support.servers import PASSWORD


class PostOffice:
    def __init__(self, security):
        self.security = security
        self.port = None
        self.mail = defaultdict(list)
        """The messages taken for each address."""
        self.routes = {}
        """For an address, a function that takes its messages instead."""
        self.refusals = {}
        """For an address, the answer to any mail from it or to it."""
        self.answers_to_data = {}
        """For an address, the answer to the text of a message to it."""
        self.answer_to_ehlo = None
        self.hang_up_on_a_wrong_password = False
        self.hang_up_on = set()
        """Addresses for which the line goes dead in the middle of a message."""
        self.most_a_connection = 100
        self.password = PASSWORD
        self.wrong_password = "535 5.7.8 Authentication failed"
        self.logins = []
        """The mechanism and user of each login that was let in."""

    async def handle_EHLO(self, server, session, envelope, name, answers):  # noqa: N802
        """Like many relays, it takes no bare IP address for a name."""
        if self.answer_to_ehlo or name.startswith("["):
            return [self.answer_to_ehlo or "550 5.7.1 Invalid HELO name"]
        session.host_name = name
        return answers

    async def handle_MAIL(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refusals:
            return self.refusals[address]
        session.messages = getattr(session, "messages", 0) + 1
        if session.messages > self.most_a_connection:
            return "421 Too many messages"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        for address in envelope.rcpt_tos:
            if address in self.hang_up_on:
                server.transport.abort()
                return "451 Gone"
            if address in self.answers_to_data:
                return self.answers_to_data[address]
            self.routes.get(address, self.mail[address].append)(envelope.content)
        return "250 OK"

    async def auth_XOAUTH2(self, server, arguments):  # noqa: N802
        """As Gmail does it: a bad token gets a challenge, and is refused once that is answered."""
        user, bearer, *_ = b64decode(arguments[1]).decode().split("\1")
        if bearer == f"auth=Bearer {self.password}":
            self.logins.append(("XOAUTH2", user.removeprefix("user=")))
            return AuthResult(success=True)
        await server.challenge_auth('{"status":"401"}')
        return AuthResult(success=False, handled=False, message=self.wrong_password)

    def check_password(self, server, session, envelope, mechanism, given):
        if given.password.decode() == self.password:
            self.logins.append((mechanism, given.login.decode()))
            return AuthResult(success=True)
        if self.hang_up_on_a_wrong_password:
            server.transport.write(f"{self.wrong_password}\r\n".encode())
            server.transport.close()
            return AuthResult(success=False, handled=True)
        return AuthResult(success=False, handled=False, message=self.wrong_password)


class _Session(SMTP):
    """aiosmtpd reads a message a line at a time, which takes longer than writing it did."""

    line_length_limit = 2**25

    async def smtp_DATA(self, argument):  # noqa: N802
        if argument or not self.envelope.rcpt_tos:
            return await super().smtp_DATA(argument)
        await self.push("354 End data with <CR><LF>.<CR><LF>")
        sent = await self._reader.readuntil(b"\r\n.\r\n")
        if max(map(len, sent.split(b"\r\n"))) > 999:
            answer = "500 Line too long"
        else:
            self.envelope.content = (b"\r\n" + sent[:-3]).replace(b"\r\n.", b"\r\n")[2:]
            answer = await self.event_handler.handle_DATA(self, self.session, self.envelope)
        self._set_post_data_state()
        return await self.push(answer)


@contextmanager
def post_office(tls, security, listening):
    office, loop = PostOffice(security), asyncio.new_event_loop()

    def connection():
        starttls = security == "starttls"
        return _Session(
            office,
            hostname="localhost",
            loop=loop,
            tls_context=tls if starttls else None,
            require_starttls=starttls,
            authenticator=office.check_password,
            auth_required=starttls,
            auth_require_tls=starttls,
        )

    async def serve(started, stop):
        implicit = tls if security == "tls" else None
        listener = await loop.create_server(connection, sock=listening.dup(), ssl=implicit)
        office.port = listener.sockets[0].getsockname()[1]
        started.set()
        await stop.wait()
        listener.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    started, stop = threading.Event(), asyncio.Event()
    thread = threading.Thread(target=loop.run_until_complete, args=[serve(started, stop)])
    thread.start()
    started.wait()
    try:
        yield office
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
        loop.close()
