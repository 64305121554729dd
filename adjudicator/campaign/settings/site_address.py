"""`site:` in campaign.yaml, the address at which the GM hosts the public site."""

import re
from typing import Annotated

from pydantic import AfterValidator

from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal

_ADDRESS = re.compile(r"(https?://)?([\w-]+(?:\.[\w-]+)+(?::\d+)?(?:/[^\s<>\"?#]*)?)", re.I)


def _folder(text: str) -> str:
    """As it is copied from a browser, which may drop the scheme or add a page."""
    found = _ADDRESS.fullmatch(text.strip())
    if not found:
        raise Refusal(
            f"{quoted(text)} is not a web address. Write it like https://example.org/war."
        )
    folder = re.sub(r"/[^/]*\.html?$", "", found[2], flags=re.I).rstrip("/")
    return f"{(found[1] or 'https://').lower()}{folder}/"


SiteAddress = Annotated[str, AfterValidator(_folder)]
