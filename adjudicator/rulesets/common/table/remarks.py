"""Keeping for a referee what a player wrote about a battle that did not become its result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adjudicator.core.orders import Document, Remark
from adjudicator.core.phrasings import Said
from adjudicator.rulesets.common.table.claims import agrees, conflict
from adjudicator.rulesets.common.table.fixtures import Answer, Claim, Fixture, Stance, Table

MOST_REMARKS = 20
LONGEST_REMARK = 500

_ABOUT_A_GAME = frozenset(
    """won win wins lost lose loss losses draw drew drawn tie beat beaten victory defeat defeated
    result played fought game battle massacre massacred minor solid tabled routed wiped killed died
    casualties vp vps score scored points smashed crushed thrashed hammered bottled conceded dead
    rout field""".split()  # noqa: SIM905
)
_LOOKS_BACK = frozenset({"last", "final", "was", "were", "had", "did", "didnt", "wasnt"})
_RESULTS = (Stance.REPORTS, Stance.CONFIRMS)
_KEYS = ("", "results", "confirm", "dispute")


def with_remarks(document: Document, said: Sequence[Said], table: Table) -> Document:
    """An answer in force wipes out earlier remarks on its battle.

    A dispute keeps its reason. So does a rival result, and a yes to a proposed one.
    """
    stances = {order.battle: order.claim(table.reader).stance for order in document.of(Answer)}
    answered = {s.order.battle for s in said if s.in_force and isinstance(s.order, Answer)}
    disputed = {number for number in answered if stances.get(number) is Stance.DISPUTES}
    settled = answered - disputed
    agreed = settled & {o.subject for o in document.proposed if o in document.orders}
    agreed |= settled & {fixture.number for fixture in _at_odds(document.orders, table)}
    remarks = [
        replace(remark, explains=True) if remark.subject in agreed else remark
        for remark in document.remarks
        if remark.subject not in settled - agreed
    ]
    put = {s.order.battle for s in said if not s.in_force and isinstance(s.order, Answer)}
    contested = {
        fixture.number
        for fixture in table.to_play
        if fixture.number in put - answered
        and any(claim.by in fixture.opponents(table.reader) for claim in fixture.claims)
    }
    proposed = {
        order.subject: order for order in document.proposed if order.subject not in answered
    }
    for one in filter(lambda one: one.text, said):
        if isinstance(one.order, Answer):
            stance, numbers = one.order.claim(table.reader).stance, {one.order.battle}
            if stance is Stance.REPORTS and not one.in_force:
                proposed[one.order.battle] = replace(one.order, echoes=echoes(one.order, table))
                if _runs_into_a_plan(one, said):
                    continue
            elif stance is Stance.PAPER or (
                one.in_force and not (numbers & disputed and one.words[3:])
            ):
                continue
        elif one.asks or any(
            other.key and other is not one and one.text in other.text for other in said
        ):
            continue
        else:
            numbers = {
                n
                for n in _subjects(one, table)
                if n not in answered and stances.get(n) not in _RESULTS
            }
            numbers |= {
                fixture.number
                for fixture in table.to_play
                if fixture.number in disputed | contested
                and not (one.key or _may_be_a_plan(one, fixture))
            }
        remarks += [Remark(number, one.text[:LONGEST_REMARK]) for number in sorted(numbers)]
    known = {(remark.subject, remark.words) for remark in remarks}
    at_odds = _at_odds([*proposed.values(), *document.orders], table)
    reasons = (reason for fixture in at_odds for reason in _reasons(said, fixture, table))
    remarks += [reason for reason in reasons if (reason.subject, reason.words) not in known]
    kept = tuple(dict.fromkeys(remarks))[-MOST_REMARKS:]
    return replace(document, remarks=kept, proposed=tuple(proposed.values()))


def late_reasons(said: Sequence[Said], table: Table) -> dict[str, list[str]]:
    """What the reader writes about battles of theirs that have gone to a referee.

    One who has a part in several battles must say which they mean.
    """
    reader, found = table.reader, dict[str, list[str]]()
    own = [f for f in table.fixtures if reader in (*f.players, f.mailed_to) and not f.decreed]
    orders = [one.text for one in said if one.key not in _KEYS or one.in_force]
    for one in said:
        if not one.text or (one.asks and one.names) or any(one.text in text for text in orders):
            continue
        if one.to_come and _LOOKS_BACK.isdisjoint(one.words):
            continue
        fits = [f for f in own if f.number in one.words]
        fits = fits or [f for f in own if one.names & {f.place, *f.players} - {reader}] or own
        for fixture in fits if len(fits) == 1 else ():
            if fixture.referee and reader in fixture.players and not _may_be_a_plan(one, fixture):
                found.setdefault(fixture.number, []).append(one.text)
    return {number: [*dict.fromkeys(texts)][:MOST_REMARKS] for number, texts in found.items()}


def _at_odds(orders: Sequence[object], table: Table) -> list[Fixture]:
    """The battles in which the reader's answer goes against another player's word."""
    own = {o.battle: o.claim(table.reader) for o in orders if isinstance(o, Answer)}
    return [
        fixture
        for fixture in table.to_play
        if fixture.number in own
        and own[fixture.number].stance in (Stance.REPORTS, Stance.DISPUTES)
        and conflict(fixture, [own[fixture.number], *_others(fixture, table.reader)])
    ]


def echoes(proposal: Answer, table: Table) -> bool:
    own = proposal.claim(table.reader)
    return any(
        not report.proposed and agrees(fixture, report, own)
        for fixture in table.to_play
        if fixture.number == proposal.battle
        for report in fixture.against(table.reader)
    )


def _others(fixture: Fixture, reader: str) -> list[Claim]:
    return [claim for claim in fixture.claims if claim.by != reader]


def _reasons(said: Sequence[Said], fixture: Fixture, table: Table) -> Iterator[Remark]:
    """The sentences beside a contested answer, and its own, which may hold the reason."""
    orders = [one.text for one in said if one.key and not isinstance(one.order, Answer)]
    for one in said:
        if not one.text or _may_be_a_plan(one, fixture):
            continue
        if isinstance(one.order, Answer):
            is_whole = not any(
                not other.key and other.text in one.text for other in said if other.text
            )
            is_exact = ":" in one.text and ":" not in one.words
            is_own = one.in_force and one.order.battle == fixture.number
            is_reason = is_own and is_whole and not (is_exact or _runs_into_a_plan(one, said))
        elif one.key or any(one.text in order for order in orders):
            is_reason = False
        elif subjects := _subjects(one, table):
            is_reason = fixture.number in subjects
        else:
            is_reason = not (one.asks and one.names)
        if is_reason:
            yield Remark(fixture.number, one.text[:LONGEST_REMARK], explains=True)


def _may_be_a_plan(said: Said, fixture: Fixture) -> bool:
    """It names a place or an army outside the battle, or looks ahead. A referee may be a rival."""
    looks_back = "next" not in said.words and not _LOOKS_BACK.isdisjoint(said.words)
    looks_ahead = said.to_come and said.names and not looks_back
    return bool(looks_ahead or said.on_the_map - {fixture.place, *fixture.armies})


def _runs_into_a_plan(result: Said, said: Sequence[Said]) -> bool:
    """A result's sentence is in the past tense, so that does not clear the rest of it."""
    orders = (one.text for one in said if one.text and one.key not in _KEYS)
    return bool(result.to_come and result.names) or any(text in result.text for text in orders)


def _subjects(said: Said, table: Table) -> list[str]:
    """The battles whose result some unread or refused words may tell."""
    words, fixtures = set(said.words), table.to_play
    unplayed = "yet" in words or (
        words & {"not", "havent", "cant", "cannot"} and words & {"played", "play"}
    )
    is_arranging = words & {"playing", "meeting", "arranged", "booked", "arranging"}
    if said.to_come or unplayed or is_arranging or said.key not in _KEYS:
        return []

    def is_named(fixture: Fixture) -> bool:
        names = {fixture.number, fixture.place, *fixture.opponents(table.reader)}
        return bool(said.names & names or fixture.number in words)

    units = {unit for fixture in fixtures for unit in fixture.roster(*fixture.players)}
    about_a_game = said.key or words & _ABOUT_A_GAME or said.names & units
    return [f.number for f in [*filter(is_named, fixtures)] or (fixtures if about_a_game else [])]
