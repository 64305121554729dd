"""The text in a message's MIME tree: its plain body, its HTML body and its attached files."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header
from email.message import Message
from email.policy import Compat32
from functools import cached_property
from itertools import islice, pairwise

import webencodings

from adjudicator.core.problems import Refusal
from adjudicator.documents.compose import MOST_LEVELS
from adjudicator.mail.html_text import as_text
from adjudicator.mail.incoming import LONGEST_HEADER, MOST_BYTES
from adjudicator.mail.outgoing import DETAILS
from adjudicator.mail.pictures import Picture, is_picture

MOST_TEXT_BYTES = 1024 * 1024
MOST_TEXT_LINES = 20_000
MOST_LINES = 500_000
MOST_PARTS = 1000
SUFFIXES = (".yaml", ".yml", ".txt")

_LIST_SUFFIXES = (".ros", ".rosz", ".json", ".csv", ".md")
_OFFICE_SUFFIXES = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".xls", ".xlsx")
_CONTAINER = re.compile(rb"\ncontent-type:\s{0,80}(?:multipart|message)/", re.I)


@dataclass
class Bodies:
    plain_parts: list[str] = field(default_factory=list)
    html_parts: list[str] = field(default_factory=list)
    attached: list[tuple[str, str]] = field(default_factory=list)
    """The name and text of each file that could hold orders."""
    army_lists: list[tuple[str, bytes]] = field(default_factory=list)
    """The name and content of each file that a list builder could have made."""
    pictures: list[Picture] = field(default_factory=list)
    """Inline or attached, logos and quoted maps among them."""
    unopened: list[str] = field(default_factory=list)
    """The names of files that a word processor or spreadsheet made."""
    failed: list[str] = field(default_factory=list)
    """In a bounce, what the server says of each recipient."""

    @cached_property
    def plain(self) -> str:
        return _within_limit("\n".join(self.plain_parts))

    @cached_property
    def html(self) -> str:
        """As text, with `>` before each quoted line."""
        return _within_limit("\n".join(map(as_text, self.html_parts)))

    @property
    def run_together(self) -> bool:
        """Whether the plain part has lost line breaks that the HTML has, as Samsung's does."""
        rows = islice(filter(None, map(str.strip, self.html.split("\n"))), 100)
        joins = (above[-40:] + below[:40] for above, below in pairwise(rows))
        return any(len(join) > 12 and join in self.plain for join in joins)

    def texts(self) -> Iterator[str]:
        yield from (text for _, text in self.attached)
        yield self.plain
        if self.html_parts:
            yield self.html


def read_bodies(raw: bytes, size: int) -> Bodies:
    """`size` is that of the whole message. Raises Refusal, naming the limit that it is past."""
    refuse_hazards(raw, size)
    bodies = Bodies()
    try:
        _gather(message_from_bytes(raw.lstrip(), policy=_Bounded()), bodies, 0, forwarded=False)
    except Refusal:
        raise
    except (MessageError, ValueError, LookupError, TypeError, RecursionError):
        raise Refusal("Its MIME structure is broken. Send it again as a new mail.") from None
    for texts in bodies.plain_parts, bodies.html_parts, [text for _, text in bodies.attached]:
        _within_limit("".join(texts))
    return bodies


def refuse_hazards(raw: bytes, size: int) -> None:
    """The parser's time and memory go by lines, parts and depth, so count those first."""
    if size > MOST_BYTES:
        raise Refusal(
            f"The message is over the limit of {MOST_BYTES // 2**20} MB. "
            "Send it again without its attachments."
        )
    if max(raw.count(b"\n"), raw.count(b"\r")) > MOST_LINES:
        raise Refusal(f"The message is over the limit of {MOST_LINES:,} lines. Shorten it.")
    if raw.count(b"\n--") > MOST_PARTS:
        raise Refusal(f"The message is over the limit of {MOST_PARTS:,} parts. Send fewer.")
    if next(islice(_CONTAINER.finditer(raw), 2 * MOST_LEVELS, None), None):
        raise _too_deep()


def _too_deep() -> Refusal:
    return Refusal(f"The message is nested past the limit of {MOST_LEVELS} levels. Send a new one.")


def _within_limit(text: str) -> str:
    if len(text) > MOST_TEXT_BYTES or max(map(text.count, "\r\n")) > MOST_TEXT_LINES:
        raise Refusal(
            f"Its text is over the limit of {MOST_TEXT_BYTES // 2**20} MB or "
            f"{MOST_TEXT_LINES:,} lines. Send the orders alone."
        )
    return text


class _Bounded(Compat32):
    """The old policy never raises on a bad header. Reading a very long one is quadratic."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[:LONGEST_HEADER]


def _gather(part: Message, bodies: Bodies, depth: int, *, forwarded: bool) -> None:
    kind = part.get_content_type()
    if depth > MOST_LEVELS:
        raise _too_deep()
    if part.is_multipart():
        for inner in part.get_payload():
            assert isinstance(inner, Message)
            if kind == "message/delivery-status":
                names = ("Action", "Status", "Original-Recipient", "Final-Recipient")
                bodies.failed.append(" ".join(str(inner.get(name, "")) for name in names))
            else:
                _gather(inner, bodies, depth + 1, forwarded=forwarded or kind == "message/rfc822")
        return
    name = _file_name(part)
    if name.lower().endswith(SUFFIXES) or kind.endswith("yaml"):
        if not (forwarded or name.lower().endswith(DETAILS)):
            bodies.attached.append((name, _text(part)))
    elif name.lower().endswith(_LIST_SUFFIXES):
        if not forwarded and isinstance(data := part.get_payload(decode=True), bytes):
            bodies.army_lists.append((name, data))
    elif name.lower().endswith(_OFFICE_SUFFIXES):
        bodies.unopened.append(name)
    elif kind == "text/html" and not name:
        html = _text(part)
        bodies.html_parts.append(f"<blockquote>{html}</blockquote>" if forwarded else html)
    elif not name and (kind == "text/plain" or kind.startswith("multipart/")):
        # A multipart that has no parts has lost its boundary, and its text is still there.
        text = _within_limit(_text(part))
        if _parameter(part, "format").lower() == "flowed":
            text = _unflowed(text, _parameter(part, "delsp").lower() == "yes")
        bodies.plain_parts.append(re.sub(r"(?m)^", "> ", text) if forwarded else text)
    elif not forwarded:
        _note_picture(part, name, bodies)


def _note_picture(part: Message, name: str, bodies: Bodies) -> None:
    data = part.get_payload(decode=True)
    if isinstance(data, bytes) and is_picture(name, part.get_content_type(), data):
        content_id = str(part.get("content-id", "")).strip("<> ")
        attached = part.get_content_disposition() == "attachment"
        bodies.pictures.append(Picture(name, data, content_id, attached))


def _file_name(part: Message) -> str:
    """As much of it as can be read. A bad name must not cost the mail its orders."""
    name = _parameter(part, "filename", "content-disposition") or _parameter(part, "name")
    if "=?" not in name:
        return name
    try:
        pieces = decode_header(name.strip())
    except MessageError:
        return name
    return "".join(p if isinstance(p, str) else _decoded(p, charset) for p, charset in pieces)


def _parameter(part: Message, name: str, header: str = "content-type") -> str:
    try:
        value = part.get_param(name, "", header)
    except TypeError:  # The header numbers some pieces of a value, and not others.
        return ""
    if isinstance(value, tuple):  # RFC 2231: a character set, a language, and bytes as Latin-1.
        return _decoded(value[2].encode("latin-1", "replace"), value[0]).strip('" ')
    return value


def _text(part: Message) -> str:
    data = part.get_payload(decode=True)
    return str(webencodings.decode(data or b"", _encoding(_parameter(part, "charset")))[0])


def _decoded(data: bytes, charset: str | None) -> str:
    """Unlike a text, a name has no byte order mark."""
    return str(_encoding(charset).codec_info.decode(data, "replace")[0])


def _encoding(charset: str | None) -> webencodings.Encoding:
    return webencodings.lookup(charset or "") or webencodings.UTF8


def _unflowed(text: str, delete_space: bool) -> str:
    """RFC 3676: a line that ends in a space goes on in the next of the same depth."""
    pieces: list[str] = []
    flowing = None
    for line in text.replace("\r\n", "\n").split("\n"):
        depth = len(line) - len(line.lstrip(">"))
        words = line[depth:].removeprefix(" ")
        if flowing != depth:
            pieces.append(f"\n{'>' * depth} " if depth else "\n")
        flowing = depth if words.endswith(" ") and words.strip() not in ("", "--") else None
        pieces.append(words[:-1] if delete_space and flowing is not None else words)
    return "".join(pieces)[1:]
