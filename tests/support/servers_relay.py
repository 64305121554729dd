"""The network between the judge and a server: it can be down, break a line, and count bytes."""

import re
import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from support.servers import HOST

# The greeting, a request to go on, or the tagged line that ends an IMAP reply.
_ANSWERED = re.compile(rb"(\A\* OK \[CAPA|^\+|^[A-P]+\d+ (OK|NO|BAD)).*\r\n\Z", re.M)


class Relay(socketserver.ThreadingTCPServer):
    def __init__(self, target, listening):
        super().__init__(listening.getsockname(), _Line, bind_and_activate=False)
        self.socket.close()
        self.socket = listening.dup()
        self.target = target
        self.port = self.server_address[1]
        self.down = False
        self.calls = 0
        self.downloaded = 0
        """Bytes passed from the server to the judge."""
        self.break_at = None
        """Lines go dead when `downloaded` would pass this."""
        self.rewrite = None
        """A function that changes what the server says, on a line that is not encrypted."""


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        relay, judge = self.server, self.request
        relay.calls += 1
        if relay.down:
            return
        with suppress(OSError), socket.create_connection((HOST, relay.target)) as server:
            for end in (judge, server):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                ready = select.select([judge, server], [], [])[0][0]
                data = ready.recv(65536)
                if ready is server:
                    while relay.rewrite and data and not _ANSWERED.search(data):
                        data += (more := server.recv(65536))
                        if not more:
                            break
                    data = relay.rewrite(data) if relay.rewrite else data
                    if relay.break_at is not None:
                        data = data[: max(0, relay.break_at - relay.downloaded)]
                    relay.downloaded += len(data)
                (judge if ready is server else server).sendall(data)
                if not data or relay.downloaded == relay.break_at:
                    return


@contextmanager
def relay(target, listening):
    stop, stopped = socket.socketpair()

    def serve():
        while stopped not in select.select([server, stopped], [], [])[0]:
            server.handle_request()

    with Relay(target, listening) as server, stopped:
        thread = threading.Thread(target=serve)
        thread.start()
        try:
            yield server
        finally:
            stop.close()
            thread.join()
