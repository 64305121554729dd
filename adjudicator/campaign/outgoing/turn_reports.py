"""Queue welcomes, turn reports and the GM's digest, and write the gazette.

Copies are written only once every letter has been rendered, so a broken template leaves none.
"""

import json
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from adjudicator.campaign import codec, open_questions, referrals
from adjudicator.campaign.campaign import Campaign, Position
from adjudicator.campaign.outgoing import letters, past_turns
from adjudicator.campaign.outgoing.example_orders import examples
from adjudicator.campaign.outgoing.past_turns import PlayedTurn
from adjudicator.campaign.outgoing.verify_dice import commitment
from adjudicator.campaign.player_requests import commands_to_grant
from adjudicator.campaign.silence import silent, writers
from adjudicator.core.friendlies import prize_in
from adjudicator.core.names import slug
from adjudicator.core.report_outline import sections_of
from adjudicator.core.ruleset import ONLOOKER, Json
from adjudicator.core.setup import GM
from adjudicator.ledger.seats import Holder
from adjudicator.mail.outgoing import DETAILS

if TYPE_CHECKING:
    from adjudicator.reports.rendering import Letter

Files = dict[str, bytes]


def welcome(campaign: Campaign, readers: Iterable[str] | None = None) -> None:
    """To every player at the start, and later to whoever takes a seat."""
    position = campaign.position
    events = json.loads(position.record.events) if position.record.id == 1 else []
    title = position.step.title if position.step else "The end"
    readers = campaign.players if readers is None else readers
    extra = {"seeded": _seeded(campaign)}
    files = send(campaign, "welcome", readers, PlayedTurn(0, title, events, position.state), extra)
    _save_copies(campaign, campaign.folder.reports / "welcome", files)


def reports(campaign: Campaign, before: Position) -> Path:
    """Report on the turn so far, and return the folder where copies are kept."""
    assert before.step
    history, position = campaign.ledger.history, campaign.position
    step, complete = position.step, position.opens_turn
    stored = history.events_after(history.first_of(before.step.turn))
    events = [event for text in stored for event in json.loads(text)]
    played = PlayedTurn(before.step.turn, before.step.title, events, position.state)
    readers = _readers(campaign, before)
    extra = {"complete": complete} | ({} if step else past_turns.final_secrets(campaign))
    folder = campaign.folder.reports / f"{played.turn:03}"
    if step and not complete:
        folder /= step.name
    # A GM who replies to their newest letter must be replying to a form, which has the key.
    if GM in campaign.config.seats and GM not in readers:
        letters.post(campaign, "digest", GM, _digest(campaign, before, folder))
    # The gazette's map is the largest, so it is drawn before the reports have filled the memory.
    files = _gazette(campaign, played, extra) if complete else Files()
    extra |= _no_battle(campaign, before)
    for name in sorted(readers):
        own = {"unconfirmed": open_questions.unconfirmed(campaign, name, before.record.id)}
        files |= send(campaign, "report", [name], played, extra | own)
    _save_copies(campaign, folder, files)
    return folder


def _no_battle(campaign: Campaign, before: Position) -> Json:
    """Who is free for a friendly: as battles are called, or after a turn that had none."""
    step, bots = campaign.position.step, campaign.ledger.seats.held(Holder.BOT)
    if step is None or not (step.battles or (campaign.position.opens_turn and before.opens_turn)):
        return {}
    busy = {*bots, *(player for battle in step.battles for player in battle.players)}
    busy |= {row.player for row in campaign.standings() if row.out}
    free = sorted(set(campaign.players) - busy)
    return {
        "no_battle": free,
        "friendly_prize": prize_in(campaign.config.ruleset, campaign.position.state),
    }


def _readers(campaign: Campaign, before: Position) -> set[str]:
    """Every player hears after a turn's first step and at its end, and others as a step needs.

    Whoever was asked last hears how the turn came out, though for the GM the digest does that.
    Those who left hear how the campaign did.
    """
    assert before.step
    step, complete = campaign.position.step, campaign.position.opens_turn
    readers = {*step.participants, *step.onlookers} if step else set()
    if complete or before.opens_turn:
        readers.update(campaign.players)
    if complete:
        readers |= set(before.step.participants) - {GM}
    if step is None:
        readers.update(campaign.ledger.seats.held(Holder.LEFT))
    # A seat may have been struck from the file in mid-turn. The next run asks for it back.
    return readers & campaign.config.seats.keys()


def public_news(campaign: Campaign) -> list[str]:
    """A line for each event of the last step that everyone may see."""
    return in_words(campaign, ONLOOKER, json.loads(campaign.position.record.events))


def in_words(campaign: Campaign, reader: str, events: Iterable[Json]) -> list[str]:
    """Those of these stored events that `reader` may see, a line each."""
    head = past_turns.public_letterhead(campaign) | {"reader": reader}
    renderer = letters.renderer(campaign.folder.templates)
    seen = codec.seen_by(reader, events)
    return renderer.sentences(
        seen, head | {"sections": sections_of(campaign.config.ruleset, seen, reader)}
    )


def send(
    campaign: Campaign, kind: str, readers: Iterable[str], played: PlayedTurn, extra: Json
) -> Files:
    """Queue each reader's report on a turn, and return the copies to save."""
    files, documents = Files(), campaign.documents()
    for name in sorted(readers):
        stem = slug(name)
        report = past_turns.report_for(
            campaign, played, name, f"{stem}.png", after_set_up=kind == "report"
        )
        content = report.content | letters.standing(campaign, name, documents) | extra
        content |= {
            "commitment": commitment(campaign.secret),
            "attachment": f"{stem}-{played.turn:03}.json",
            "details": f"{stem}-{played.turn:03}{DETAILS}",
        }
        content |= {"examples": [*examples(campaign, name)]} if kind == "welcome" else {}
        letter = letters.post(campaign, kind, name, content, pictures=report.pictures)
        files |= _copies(stem, letter) | report.pictures
    return files


def rewrite_gazettes(campaign: Campaign, turns: Container[int]) -> None:
    """Save those of these turns again, as they now read."""
    ending = {} if campaign.position.step else past_turns.final_secrets(campaign)
    for played in past_turns.played_turns(campaign):
        if played.turn in turns:
            files = _gazette(campaign, played, {"complete": True} | ending)
            _save_copies(campaign, campaign.folder.reports / f"{played.turn:03}", files)


def _gazette(campaign: Campaign, played: PlayedTurn, extra: Json) -> Files:
    """In a folder of its own, which no player's name can clash with and anyone may be given."""
    report = past_turns.report_for(campaign, played, ONLOOKER, "gazette.png")
    data = codec.plain(past_turns.public_letterhead(campaign) | report.content | extra)
    letter = letters.renderer(campaign.folder.templates).render("gazette", data)
    files = _copies("gazette", replace(letter, data=letters.as_file(data))) | report.pictures
    return {f"public/{name}": content for name, content in files.items()}


def _digest(campaign: Campaign, before: Position, folder: Path) -> Json:
    """No more than `status` and the gazette would tell, since the GM may be playing."""
    assert before.step
    ledger = campaign.ledger
    events = json.loads(campaign.position.record.events)
    # A step that the GM has cut short leads to no events, and nobody was late for it.
    unheard = silent(campaign, before.state, campaign.documents(before.record.id)) if events else []
    public = codec.seen_by(ONLOOKER, events)
    leavers = _leavers_set_aside(campaign)
    return {
        "turn": before.step.turn,
        "title": before.step.title,
        "asked_for": before.step.asks_for,
        "played": bool(events),
        "complete": campaign.position.opens_turn,
        "silent": unheard,
        "wrote_in_vain": writers(campaign, before.record.id, unheard),
        "to_rule": referrals.unattended(campaign),
        "stuck": sorted({letter.participant for letter in ledger.outbox.unsent() if letter.error}),
        "resigning": open_questions.resigning(campaign),
        "resigned": _resigned(campaign),
        "set_aside": len(ledger.inbox.set_aside()) - len(leavers),
        "wrote_after_leaving": sorted(set(leavers)),
        "guessable": _seeded(campaign) and before.record.id == 1,
        "events": public,
        "sections": sections_of(campaign.config.ruleset, public, ONLOOKER),
        "standings": campaign.standings(),
        "reports": campaign.folder.relative(folder),
    }


def _leavers_set_aside(campaign: Campaign) -> list[str]:
    """A name for each such mail. It can hold no orders, so it is news and no task."""
    left, seats = campaign.ledger.seats.held(Holder.LEFT), campaign.config.seats.values()
    gone = {address: seat.name for seat in seats if seat.name in left for address in seat.addresses}
    present = {address for seat in seats if seat.name not in left for address in seat.addresses}
    senders = (mail.sender for mail in campaign.ledger.inbox.set_aside())
    return [gone[sender] for sender in senders if sender in gone and sender not in present]


def _resigned(campaign: Campaign) -> Json:
    """Those who have resigned and still hold their seats, with the commands that would end that."""
    names = campaign.ledger.gm_messages.unrevoked("resign")
    names -= {*campaign.ledger.seats.held(Holder.BOT), *open_questions.resigning(campaign)}
    return {
        name: list(commands_to_grant(name, "resign", "").values())
        for name in campaign.players
        if name in names and campaign.position.step
    }


def _seeded(campaign: Campaign) -> bool:
    """The GM chose the secret, and the judge did not draw it."""
    return campaign.config.seed == campaign.beginning.secret


def _copies(stem: str, letter: "Letter") -> Files:
    return {
        f"{stem}.json": letter.data,
        f"{stem}.txt": letter.text.encode(),
        f"{stem}.html": letter.html.encode(),
    } | ({f"details/{stem}.txt": letter.details.encode()} if letter.details else {})


def _save_copies(campaign: Campaign, folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        campaign.save(folder / name, content)
