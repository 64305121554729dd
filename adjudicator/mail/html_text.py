"""The text of an HTML mail, with its indentation kept and `>` before each quoted line.

The libraries take quadratic time or memory over some attributes, so they are shown no tag as it
was written. Each is written afresh, with only the styles that hide text or keep its spaces.
"""

import re

from adjudicator.core.problems import Refusal
from adjudicator.documents.compose import MOST_LEVELS

MOST_TAGS = 50_000

# Every branch matches whatever follows its opening, so nothing is scanned twice.
_MARKUP = re.compile(
    r"<!--(?:-?>|.*?(?:--!?>|\Z))"
    r"|<(?P<code>style|script)(?=[\s>]).*?(?:</(?P=code)\s*>|\Z)"
    r"|<[!?][^>]*>?"
    r"|<(?P<end>/?)(?P<name>[a-z][^\s/>]*)"
    r"""(?P<attributes>(?:[^>=]+|=\s*"[^"]*"|=\s*'[^']*'|=)*)>?"""
    r"|<",
    re.I | re.S,
)
_STYLE = re.compile(r"""(?<=[\s;"'=])(white-space|display) *: *([a-z-]{1,20})""", re.I)
_NAME = re.compile(r"[a-z][a-z0-9]{0,15}")
_NO_BREAK = re.compile(r"&nbsp;|&#160;|&#xa0;|\xa0", re.I)
_TABLE_TAGS = ("table", "tbody", "thead", "tfoot", "tr", "td", "th")
_OPEN, _CLOSE, _SPACE = "\ue001", "\ue002", "\ue003"


def as_text(html: str) -> str:
    """Raises Refusal past the limit of tags."""
    from inscriptis import get_text
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.model.config import ParserConfig

    if html.count("<") > MOST_TAGS:
        raise Refusal(f"Its HTML is over the limit of {MOST_TAGS:,} tags. Send the orders alone.")
    html = _MARKUP.sub(_rewritten, _NO_BREAK.sub(_SPACE, html.replace("\0", "")))
    text = get_text(html, ParserConfig(css=CSS_PROFILES["strict"]))
    lines, depth = [], 0
    for line in text.replace(_SPACE, " ").split("\n"):
        if line.strip() in (_OPEN, _CLOSE):
            depth = max(0, depth + (1 if _OPEN in line else -1))
        else:
            lines.append(f"{'>' * min(depth, MOST_LEVELS)} {line}" if depth else line)
    return "\n".join(lines)


def _rewritten(markup: re.Match[str]) -> str:
    if not markup["name"]:
        return "&lt;" if markup[0] == "<" else ""
    name, end, attributes = markup["name"].lower(), markup["end"], markup["attributes"]
    if name == "blockquote":
        return f"<div>{_CLOSE if end else _OPEN}</div>"
    if name in _TABLE_TAGS:  # They would be padded into columns.
        return f"<{end}div>"
    if not _NAME.fullmatch(name):
        return ""
    styles = {key.lower(): value for key, value in _STYLE.findall(attributes)}
    style = ";".join(map(":".join, styles.items()))
    empty = "/" if attributes.endswith("/") else ""
    return f'<{name} style="{style}"{empty}>' if style and not end else f"<{end}{name}{empty}>"
