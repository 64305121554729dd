"""`date:` telling a battle's players when it will be played, with a calendar file."""

import re
from dataclasses import replace
from datetime import UTC, date, datetime, time

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import game_news
from adjudicator.campaign.mailroom.key_guards import without_keys
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.settings import dates
from adjudicator.core.dice import derive
from adjudicator.core.names import listed, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.steps import TableBattle
from adjudicator.documents.reader.commands import DATE, Command
from adjudicator.documents.reader.context import Question
from adjudicator.mail.calendar_file import Appointment, calendar_file

LONGEST = 200

_PARTS = re.compile(
    r"(?:(?:battle |game )?(?P<number>[0-9]{1,4}\.[0-9]{1,4})(?![.\w])[,:]? ?)?(?:- |is )?(?:on )?"
    r"(?P<when>.*?)(?:,? (?:at|in) (?P<where>(?!noon|midnight)[^\W\d].*?))?[.!?]*",
    re.I,
)
_HOW = 'Write it like "date: {} on 14 March 19:30".'


def take(answers: Answers, text: str) -> None:
    campaign, name = answers.campaign, answers.name
    if len(text) > LONGEST:
        raise Refusal(f"That date is over the limit of {LONGEST} characters. Shorten it.")
    parts = _PARTS.fullmatch(" ".join(text.split()))
    assert parts
    battle = _battle(campaign, name, parts["number"])
    start = _start(answers, battle, parts["when"])
    where = without_keys(campaign, parts["where"] or "")
    files = {f"battle-{battle.number}.ics": _calendar(campaign, battle, start, where)}
    others = [player for player in battle.players if player != name]
    content = {
        "news": "date",
        "battle": battle,
        "when": _spoken(campaign, start),
        "where": where,
        "others": others,
    }
    for player in others:
        game_news.tell(answers, player, content, files=files)
    game_news.answer(answers, content, files)


def pinned(answers: Answers, asked: Question) -> Question:
    """A proposed date names its day, so that a later yes cannot make "next Tuesday" another."""
    command = asked.command
    if not (command and command.name == DATE and (parts := _PARTS.fullmatch(command.text))):
        return asked
    try:
        day, at = _day(answers, parts["when"])
    except Refusal:
        return asked
    moment = datetime.combine(day, at or time.max, answers.campaign.config.schedule.zone)
    when = f"{day.isoformat()} {at:%H:%M}" if at else day.isoformat()
    where = f" at {parts['where']}" if parts["where"] else ""
    return replace(
        asked,
        words=f"{asked.words}: {_spoken(answers.campaign, moment if at else day)}{where}",
        command=Command(DATE, f"{parts['number']} {when}{where}"),
        expires=moment.isoformat(),
    )


def _day(answers: Answers, words: str) -> tuple[date, time | None]:
    """It is counted from the day that the mail came."""
    written = answers.arrived_at.astimezone(answers.campaign.config.schedule.zone)
    return dates.parse_coming_day(words, written.date())


def _battle(campaign: Campaign, name: str, number: str | None) -> TableBattle:
    if number:
        return game_news.battle_numbered(campaign, name, number)
    own = game_news.own_battles(campaign, name)
    if not own:
        raise Refusal("You have no battle that waits to be played, so there is none to date.")
    if own[1:]:
        numbers = listed((battle.number for battle in own), "or")
        raise Refusal(f"Say which battle, {numbers}. {_HOW.format(own[0].number)}")
    return own[0]


def _start(answers: Answers, battle: TableBattle, words: str) -> datetime | date:
    """With no time of day, the game may be at any time on that day."""
    campaign = answers.campaign
    schedule, record = campaign.config.schedule, campaign.position.record
    now = campaign.clock().astimezone(schedule.zone)
    try:
        day, at = _day(answers, words)
    except Refusal as refusal:
        raise Refusal(f"{refusal.reason} {_HOW.format(battle.number)}") from None
    moment = datetime.combine(day, at or datetime.min.time(), schedule.zone)
    start = moment if at else day
    if day < now.date() or (at and moment < now):
        raise Refusal(f"{quoted(words)} is {_spoken(campaign, start)}, which has passed.")
    if record.deadline and moment > record.deadline and not record.paused_at:
        raise Refusal(
            f"{_spoken(campaign, start)} is past the deadline, {schedule.spoken(record.deadline)}. "
            f'Choose an earlier date, or ask for a week more with "more time: {battle.number}".'
        )
    return moment.astimezone(UTC) if at else day


def _spoken(campaign: Campaign, start: datetime | date) -> str:
    if isinstance(start, datetime):
        return campaign.config.schedule.spoken(start)
    return f"{start:%A} {start.day} {start:%B %Y}"


def _calendar(campaign: Campaign, battle: TableBattle, start: datetime | date, where: str) -> bytes:
    sides = " against ".join(map(listed, battle.sides))
    appointment = Appointment(
        uid=derive(campaign.secret, f"calendar/{battle.number}").hex()[:32],
        revision=campaign.ledger.outbox.next_id(),
        title=f"{campaign.config.name}: {sides}",
        description=f"Battle {battle.number}, at {battle.place}.",
        location=where,
        start=start,
    )
    return calendar_file(appointment, campaign.clock())
