"""Render a letter for one participant, and queue it in the outbox."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic_core import to_json

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.core.dice import derive
from adjudicator.core.order_check import recheck
from adjudicator.core.orders import Document, Documents
from adjudicator.core.ruleset import Json
from adjudicator.core.table_games import HasReports
from adjudicator.ledger.seats import Holder
from adjudicator.mail.outgoing import Envelope, compose

if TYPE_CHECKING:
    from adjudicator.reports.rendering import Letter, Renderer

_HALF_TOKEN = 16


def letterhead(campaign: Campaign, name: str) -> Json:
    """What every letter says about the campaign and its open step."""
    config, position = campaign.config, campaign.position
    step, deadline = position.step, position.record.deadline
    head: Json = {
        "campaign": config.name,
        "ruleset": config.ruleset_name,
        "judge": config.mail.address if config.mail else None,
        "site": config.site,
        "reader": name,
        "house_rules": config.house_rules,
        "people": {
            seat.name: seat.person
            for seat in config.seats.values()
            if seat.person not in ("", seat.name)
        },
        "open": None,
    }
    if step and deadline:
        head["open"] = {
            "turn": step.turn,
            "step": step.name,
            "title": step.title,
            "asks_for": step.asks_for,
            "notes": step.notes,
            "contacts": {
                other: config.seats[other].addresses[0]
                for group in step.meetings
                if name in group
                for other in group
                if other != name and other in config.seats
            },
            "battles": [battle.number for battle in step.battles if name in battle.players],
            "bots": campaign.ledger.seats.held(Holder.BOT),
            "paused": position.record.paused_at is not None,
            "overdue": position.record.paused_at is None and deadline <= campaign.clock(),
            "late": config.schedule.policy.late,
            "bot_after": config.schedule.policy.bot_after,
            "deadline": deadline,
            "due": config.schedule.spoken(deadline),
        }
    return head


def standing(campaign: Campaign, name: str, documents: Documents) -> Json:
    """One participant's view, orders in force, cautions, form and key. No other's secrets."""
    ruleset, view = campaign.config.ruleset, campaign.view(name, documents)
    document, _ = recheck(documents.get(name, Document()), view)
    spoilt = [f'"{order.order}" no longer stands. {order.reason}' for order in document.refused]
    void = [order for order in document.orders if order.is_void(view)]
    spoilt += [f'"{order}" has lapsed, since what it answered has changed.' for order in void]
    form = campaign.form(name, view, document)
    return {
        "view": ruleset.describe(view),
        "in_force": [str(order) for order in document.orders if order not in void],
        "cautions": [*spoilt, *ruleset.cautions(view, document)] if form else [],
        "prospects": prospects(campaign, name, documents),
        "form": form,
        "key": campaign.key(name),
    }


def prospects(campaign: Campaign, name: str, documents: Documents) -> Mapping[str, Sequence[str]]:
    """What is to come of each contested battle that they fought in or must rule on."""
    if not isinstance(ruleset := campaign.config.ruleset, HasReports):
        return {}
    return ruleset.prospects(campaign.position.state, name, documents)


def rulebook(campaign: Campaign) -> Json:
    """What a ruleset's rulebook.j2 reads."""
    config = campaign.config
    return {
        "rulebook": config.ruleset.rulebook(campaign.position.state),
        "house_rules": config.house_rules,
    }


def post(
    campaign: Campaign,
    kind: str,
    name: str,
    content: Json,
    *,
    to: str | None = None,
    in_reply_to: str | None = None,
    pictures: Mapping[str, bytes] | None = None,
    files: Mapping[str, bytes] | None = None,
) -> "Letter":
    """Queue the letter that the template `kind` makes of `content`, and return it.

    If the content names an `attachment`, the letter's own data goes with it under that name, and
    so do its `details`, if it has any. Otherwise `files` do.
    """
    data: dict[str, Any] = codec.plain(letterhead(campaign, name) | content)
    writer, attached = renderer(campaign.folder.templates), files
    details = writer.plain("details", data) if data.get("details") else ""
    if "details" in data and not details:
        data["details"] = None
    letter = replace(writer.render(kind, data), details=details)
    if "attachment" in data:
        letter = replace(letter, data=as_file(data))
        attached = {data["attachment"]: letter.data}
        attached |= {data["details"]: details.encode()} if details else {}
    parts = letter.subject, letter.text, letter.html, pictures, attached
    queue(campaign, kind, name, *parts, to=to, in_reply_to=in_reply_to, form=data.get("form"))
    return letter


def queue(
    campaign: Campaign,
    kind: str,
    name: str,
    *parts: Any,
    to: str | None = None,
    in_reply_to: str | None = None,
    form: str | None = None,
) -> None:
    """Queue a letter that is already worded. `parts` are those that `compose` takes."""
    config, now = campaign.config, campaign.clock()
    recipient = to or config.seats[name].addresses[0]
    envelope = Envelope(
        sender_name=config.name,
        sender=config.own_address,
        recipient_name=name,
        recipient=recipient,
        token=message_token(campaign, kind, name, recipient, in_reply_to, *parts[:2]),
        date=now,
        in_reply_to=in_reply_to,
    )
    step, raw = campaign.position.record.id, compose(envelope, *parts)
    campaign.ledger.outbox.add(
        step, kind, name, recipient, raw, now, envelope.message_id, form=form
    )


def message_token(campaign: Campaign, kind: str, name: str, *content: object) -> str:
    """What makes the next letter's Message-ID unique. Providers drop an ID that they have had.

    Its number in the outbox would not do alone, since a restored backup gives numbers out again.
    It is signed with the reader's key, so that a reply proves who they are until that is changed.
    A letter to the GM is not, since a reply to one quotes a player and must order nothing.
    """
    serial = campaign.ledger.outbox.next_id(), campaign.clock().isoformat()
    token = derive(campaign.secret, f"letter/{serial}/{content}").hex()[: 2 * _HALF_TOKEN]
    if name not in campaign.config.seats or kind.startswith("to_gm/"):
        return token
    return _signed(campaign, name, token)


def was_sent_to(campaign: Campaign, name: str, message_id: str) -> bool:
    """Whether it is that of a letter which they were sent under their present key."""
    token = message_id.removeprefix("<").partition("@")[0]
    return token == _signed(campaign, name, token)


def _signed(campaign: Campaign, name: str, token: str) -> str:
    head = token[:_HALF_TOKEN]
    signature = derive(campaign.secret, f"reply/{head}/{name}/{campaign.key(name)}")
    return head + signature.hex()[:_HALF_TOKEN]


def as_file(data: Json) -> bytes:
    return to_json(data, indent=1) + b"\n"


def renderer(overrides: Path) -> "Renderer":
    from adjudicator.reports.rendering import Renderer

    return Renderer(overrides)
