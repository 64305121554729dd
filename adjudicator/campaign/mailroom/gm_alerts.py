"""Mail the GM once for each cause of trouble.

The letter uses no template, since a broken template may be the trouble.
"""

import html
import re
import textwrap
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters
from adjudicator.campaign.settings.seats import DEPUTY
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import GM
from adjudicator.documents.keys import remove_keys
from adjudicator.documents.text import decode
from adjudicator.ledger.gm_alerts import Trouble

KIND = "to_gm/alert"
MOST_LISTED = 20

_BEFORE_A_COMMAND = re.compile(r"(?<=:) (?=adjudicator )")
_SECRET_LINE = re.compile(r"(?i)\b(?:key|seed|password)\b[ \t:=\"']+([^\n\r#,}\"']{4,100})")


@frozen
class Topic:
    title: str
    """It also names the topic in the ledger."""
    closing: str
    patience: timedelta = timedelta()
    """How long a cause must last to be worth a letter."""


_GOES_ON = "The campaign goes on meanwhile."
STUCK = Topic(
    "the campaign is held up",
    "The players' mail is safe, and counts from when it arrived. "
    "The judge goes on by itself once this is put right.",
)
MAILBOX = Topic("the mailbox cannot be read", STUCK.closing, timedelta(hours=3))
SHELVED = Topic("an edit cannot take effect", f"{_GOES_ON} Later edits to the game wait with it.")
DEAD_ADDRESS = Topic("an address refuses mail", _GOES_ON)
NO_PLACE = Topic("someone asks to join", "They have been told that it is up to you.")
WRONG_CODE = Topic(
    "someone may be trying to join",
    "They get no answer, since anyone can write to the judge. `adjudicator status` lists all such "
    "mail.",
)
CLOSED_FOLDER = Topic("a junk folder will not open", f"{_GOES_ON} Each run tries it again.")


def tell_once(
    campaign: Campaign, topic: Topic, troubles: Mapping[str, str], *, complete: bool = True
) -> None:
    """`troubles` has the text for each cause. Those that the GM has not heard go in one letter.

    If they are `complete`, any other cause is over, and would be news if it came back.
    """
    log, outbox, now = campaign.ledger.gm_alerts, campaign.ledger.outbox, campaign.clock()
    before = log.standing(topic.title)
    after = {
        cause: before.get(cause) or Trouble(text, now, None) for cause, text in troubles.items()
    }
    due = [c for c, t in after.items() if not t.letter and now >= t.first_seen + topic.patience]
    over = before.keys() - after.keys() if complete else set()
    reader = _reader(campaign) if due else None
    if not (reader or over or after.keys() - before.keys()):
        return
    with campaign.ledger.transaction():
        if reader:
            after |= {cause: replace(after[cause], letter=outbox.next_id()) for cause in due}
            _queue(campaign, reader, topic, [troubles[cause] for cause in due])
        for cause, trouble in after.items():
            log.note(topic.title, cause, trouble)
        for cause in over:
            log.forget(topic.title, cause)
        needless = {before[cause].letter for cause in over} - {t.letter for t in after.values()}
        for letter in outbox.unsent():
            if letter.id in needless:
                outbox.void(letter.id)


def take_back(campaign: Campaign, topic: Topic, cause: str) -> None:
    """It is over. A letter about it alone is not sent, if it has not gone yet."""
    standing = campaign.ledger.gm_alerts.standing(topic.title)
    tell_once(campaign, topic, {c: trouble.text for c, trouble in standing.items() if c != cause})


def _reader(campaign: Campaign) -> str | None:
    """The deputy, if there is no GM or the GM's address is dead."""
    seats = campaign.config.seats
    dead = {letter.recipient for letter in campaign.ledger.outbox.given_up()}
    return next((n for n in (GM, DEPUTY) if n in seats and seats[n].addresses[0] not in dead), None)


def _queue(campaign: Campaign, reader: str, topic: Topic, texts: list[str]) -> None:
    secrets = list(_secrets(campaign))
    more = ["`adjudicator status` lists the rest."] if texts[MOST_LISTED:] else []
    subject = f"{campaign.config.name}: {topic.title}"
    paragraphs = [
        f"{subject}.",
        *(
            part
            for text in texts[:MOST_LISTED]
            for part in _BEFORE_A_COMMAND.split(remove_keys(text, secrets), maxsplit=1)
        ),
        *more,
        f"{topic.closing} You are told of each cause only once.",
    ]
    wrapper = textwrap.TextWrapper(72, break_long_words=False, break_on_hyphens=False)
    # A command is pasted, so it must stay on one line.
    wrapped = (p if p.startswith("adjudicator ") else wrapper.fill(p) for p in paragraphs)
    text = "\n\n".join(wrapped) + "\n"
    page = "\n".join(f"<p>{html.escape(paragraph)}</p>" for paragraph in paragraphs)
    letters.queue(campaign, KIND, reader, subject, text, page)


def _secrets(campaign: Campaign) -> Iterator[str]:
    """Those in force, and any that an edit which does not load would bring in."""
    yield campaign.beginning.secret
    yield from map(campaign.key, campaign.config.seats)
    with suppress(OSError, Refusal):
        text = decode((campaign.folder.root / CAMPAIGN_FILE).read_bytes())
        lines = "\n".join(line for line in text.splitlines() if not line.lstrip().startswith("#"))
        yield from (found.strip() for found in _SECRET_LINE.findall(lines))
