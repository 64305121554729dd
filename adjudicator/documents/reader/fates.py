"""Giving everything in a text its fate: obeyed, proposed, refused, unread or skipped."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from adjudicator.core.names import listed, quoted
from adjudicator.core.orders import Cancel, Document, Order, Slot, vet
from adjudicator.core.phrasings import FAINT, Said
from adjudicator.core.problems import Problem
from adjudicator.documents.amendments import Amended, Given
from adjudicator.documents.reader import questions
from adjudicator.documents.reader.commands import NOTHING
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.corrections import corrected
from adjudicator.documents.reader.find_names import ONE_OF_SEVERAL
from adjudicator.documents.reader.intentions import Intention, Intentions, intentions
from adjudicator.documents.reader.layout import Layout
from adjudicator.documents.reader.outcome import Fate, Outcome, Verdict

MOST_PROPOSALS = 20
MOST_CORRECTED = 100
"""With more orders than this that do not read, no name is put right."""


def read(layout: Layout, context: Context, *, whole: bool = False) -> Outcome:
    """A `whole` text replaces the orders in force, and any other amends them."""
    outcome = Outcome(malformed=[problem for problem, _ in layout.broken])
    outcome.verdicts += [Verdict(Fate.REFUSED, lines) for _, lines in layout.broken]
    whole = whole and bool(layout.keyed or not layout.broken)
    before = replace(context.standing, orders=(), refused=()) if whole else context.standing
    given = [keyed.given for keyed in layout.keyed]
    keyed, amended = context.amend(before, given), before
    meant = intentions(layout, context, keyed, outcome)
    certain = [order.options[0] for order in meant.orders if order.is_keyed and not order.guess]
    if (
        whole
        and given
        and not any(
            order.lines[0] == keyed.number and not order.guess
            for order in meant.orders
            for keyed in layout.keyed
        )
    ):
        whole, before = False, context.standing  # A form that is all in doubt replaces nothing.
    fates = _Fates(context, outcome, before)
    if (
        certain == given
        and len(meant.orders) == len(keyed.read) == len(given)
        and not outcome.answered
    ):
        fates.put_in_force(meant.orders, keyed)
    else:
        fates.doubt_answers(meant.orders)
        fates.take_answers({order.options[0].kind.key for order in meant.orders})
        if fates.document is amended:
            fates.tried[tuple(given)] = keyed
        fates.settle(meant.orders)
    fates.finish(meant, changes=whole)
    return outcome


@dataclass
class _Fates:
    context: Context
    outcome: Outcome
    document: Document

    def __post_init__(self) -> None:
        self.changed = False
        self.given: list[Order[Any]] = []
        """The orders that this text has put in force."""
        self.guesses: list[tuple[Intention, Order[Any] | Cancel]] = []
        self.said: list[Said] = []
        self.tried: dict[tuple[Given, ...], Amended] = {}
        """What each set of orders came to, while they are being settled."""

    def _amend(self, orders: Sequence[Intention]) -> Amended:
        slots = {order.key for order in self.given}
        for order in orders:
            if order.options[0].kind.key in slots and not order.options[0].adds:
                order.options = [replace(given, adds=True) for given in order.options]
        given = [order.options[0] for order in orders]
        if (key := tuple(given)) not in self.tried:
            self.tried[key] = self.context.amend(self.document, given)
        return self.tried[key]

    def doubt_answers(self, orders: Sequence[Intention]) -> None:
        """In "Yes, a draw is fair", the yes is not to the win that was proposed to its writer."""
        answered = self.outcome.answered
        told = [o.options[0] for o in orders if o.guess and answered]
        told = [given for given in told if given.kind.phrasings and given.kind.phrasings.past]
        for meant in self.context.amend(self.document, told).read.values() if told else ():
            for number, asked in self.context.questions.items():
                is_other = meant.slot in asked.slots and not str(meant).startswith(asked.words)
                if answered.get(number) and asked.is_proposal and is_other:
                    del answered[number]

    def take_answers(self, keys: set[str]) -> None:
        """`keys` are those of the text's own orders, which say more than a bare no does."""
        for number, yes in sorted(self.outcome.answered.items()):
            question = self.context.questions[number]
            if question.command and question.denial:
                del self.outcome.answered[number]
                self.outcome.give(question.command if yes else question.denial)
                continue
            if not yes and question.no and keys.intersection(key for key, _ in question.slots):
                continue
            if question.command and yes:
                self.outcome.commands.append(question.command)
            elif question.command or not (yes or question.no):
                self.outcome.notes.append(f"You said no to {question.title}.")
                kept = tuple(
                    order for order in self.document.proposed if str(order) != question.words
                )
                self.changed |= kept != self.document.proposed
                self.document = replace(self.document, proposed=kept)
            else:
                text = question.yes if yes else question.no
                self.document, orders, fault = questions.take_up(
                    self.document, question, text, self.context
                )
                self.given += orders
                self.outcome.named |= {o.slot for o in orders if not question.is_proposal}
                self.changed |= not fault
                self.outcome.refused += (
                    [Problem(f"I could not act on {question.title}. {fault}")] if fault else []
                )

    def settle(self, orders: Sequence[Intention]) -> None:
        """Try them all together, so that a guess may rest on a certain order and the reverse."""
        first = self._amend(orders)
        plain = (first.read.get(order.options[0]) for order in orders if not order.options[1:])
        taken = {meant.slot for meant in plain if isinstance(meant, Order) and meant.subject}
        if sum(o.is_keyed and o.options[0] not in first.read for o in orders) <= MOST_CORRECTED:
            chosen = filter(None, (self._chosen(order, first.views, taken) for order in orders))
            orders = list({o.options[0]: o for o in chosen}.values())
        trial = self._amend(orders)
        orders = self._without_rivals(orders, trial)
        if any(order.guess for order in orders):
            trial = self._amend(orders)
        certain = [order for order in orders if not order.guess]
        result = (
            self._amend(certain)
            if len(certain) < len(orders) or len(trial.read) + len(trial.refusals) > len(orders)
            else trial
        )
        for order in certain:
            given = order.options[0]
            is_read_otherwise = given in result.read and result.read[given] != trial.read.get(given)
            if is_read_otherwise or given in result.refusals.keys() - trial.refusals.keys():
                order.guess = "It rests on another proposal."
        if any(order.guess for order in certain):
            certain = [order for order in certain if not order.guess]
            result = self._amend(certain)
        self.put_in_force(certain, result)
        for order in orders:
            if order.guess and (problem := trial.refusals.get(order.options[0])):
                self._refuse(order, problem)
            elif order.guess:
                self.guesses.append((order, trial.read[order.options[0]]))

    def _chosen(
        self, order: Intention, views: dict[int, Any], taken: set[Slot]
    ) -> Intention | None:
        """Put its names right, and of several things that it may mean keep the legal one.

        `taken` are the slots that other orders are plainly for, as after "the other banner".
        """
        kind = order.options[0].kind
        view, legal, ways = views[kind.stage], dict[Order[Any] | Cancel, Given](), list[Given]()
        for given in order.options:
            better = corrected(kind, given.entry, view, self.context)
            if better.order and not (order.exact and (better.guess or order.guess)):
                order.guess = order.guess or better.guess
                ways += (
                    [replace(given, entry=entry) for entry in better.options]
                    if better.changed
                    else [given]
                )
        for given in ways if ways[1:] else ():
            meant = corrected(kind, given.entry, view, self.context).order
            if isinstance(meant, Cancel) or (meant and not vet([meant], view)[1][0][1]):
                legal.setdefault(meant, given)
        legal = {meant: given for meant, given in legal.items() if meant.slot not in taken} or legal
        if len(legal) > 1 and order.exact and order.instead_of:
            ways = []
        elif len(legal) > 1 and not order.guess.endswith(ONE_OF_SEVERAL):
            order.guess = order.guess and FAINT
            lines = (quoted(f"{kind.key}: {given.entry}") for given in list(legal.values())[:3])
            self._refuse(
                order,
                Problem(
                    f"That could mean more than one thing. Write {listed(lines, 'or')}.",
                    order.lines[0],
                ),
            )
            return None
        if not ways and order.instead_of:
            return replace(
                Intention.of(order.instead_of), instead_of=order.instead_of, said=order.said
            )
        order.options = [*legal.values(), *ways, *order.options][:1]
        return order

    def _without_rivals(self, orders: Sequence[Intention], trial: Amended) -> list[Intention]:
        """Where sentences give two different orders for one slot, the last is proposed."""
        slots: dict[tuple[str, str], list[Intention]] = {}
        for order in orders:
            meant = trial.read.get(order.options[0])
            if (
                isinstance(meant, Order)
                and not meant.repeatable
                and not (meant.idle and order.is_keyed)
            ):
                slots.setdefault(meant.slot, []).append(order)
        dropped, repeats = list[Intention](), list[Intention]()
        for *earlier, last in slots.values():
            # An order that is refused takes no slot, so it is no rival.
            earlier = [order for order in earlier if order.options[0] not in trial.refusals]
            meanings = {str(trial.read[order.options[0]]) for order in (*earlier, last)}
            if len(meanings) > 1 and not all(order.is_keyed for order in (*earlier, last)):
                *others, kept = sorted((*earlier, last), key=lambda o: o.guess is not FAINT)
                kept.guess = f"You also wrote {quoted(others[-1].text)}."
                dropped += others
            elif len(meanings) == 1 and not all(order.guess for order in (*earlier, last)):
                for order in (*earlier, last):
                    order.guess = ""
            elif len(meanings) == 1:
                repeats += earlier
        self.outcome.verdicts += [
            Verdict(Fate.UNREAD, order.lines, order.text, True) for order in dropped
        ]
        self.outcome.verdicts += [Verdict(Fate.PROPOSED, o.lines, o.text) for o in repeats]
        return [order for order in orders if order not in (*dropped, *repeats)]

    def put_in_force(self, orders: Sequence[Intention], result: Amended) -> None:
        for order in orders:
            given = order.options[0]
            if problem := result.refusals.get(given):
                self._refuse(order, problem)
                continue
            self.outcome.verdicts.append(Verdict(Fate.OBEYED, order.lines))
            meant = result.read[given]
            self.outcome.named |= set() if given.adds else {meant.slot}
            if not order.is_keyed and self._changes_nothing(meant):
                words = quoted(order.text.rstrip(".!"))
                self.outcome.notes.append(f"{words} is understood, and needs no order.")
            if isinstance(meant, Order):
                self.given.append(meant)
                self._heard(order, meant, in_force=True)
        self.outcome.refused += result.spoilt
        self.document, self.changed = result.document, self.changed or bool(orders)

    def _changes_nothing(self, meant: Order[Any] | Cancel) -> bool:
        """As with "I sit this week out", when no game was asked for."""
        standing = (old.key for old in self.context.standing.orders)
        return isinstance(meant, Cancel) and meant.slot[0] not in standing

    def _refuse(self, order: Intention, problem: Problem) -> None:
        if order.guess is FAINT:
            self.outcome.verdicts.append(Verdict(Fate.UNREAD, order.lines, order.text, True))
            self.said += [order.said] if order.said else []
            return
        self.outcome.refused.append(problem)
        self.outcome.verdicts.append(Verdict(Fate.REFUSED, order.lines, order.text))
        self._heard(order, None)

    def _heard(self, order: Intention, meant: Order[Any] | None, *, in_force: bool = False) -> None:
        if in_force and meant in self.context.standing.orders:
            return
        said = order.said or Said(order.text, tuple(order.text.lower().replace(":", " ").split()))
        self.said.append(
            replace(said, key=order.options[0].kind.key, order=meant, in_force=in_force)
        )

    def finish(self, meant: Intentions, *, changes: bool) -> None:
        outcome, context = self.outcome, self.context
        for order, guessed in self.guesses:
            self._propose(order, guessed)
        cancels = [(order, f"You wrote {quoted(words)}.") for order, words in meant.cancels]
        if nothing := [command for command in outcome.commands if command.name == NOTHING]:
            outcome.commands.remove(nothing[0])
            if not meant.orders:
                changes = True
                cancels += [
                    (o, "You wrote that you have no orders.")
                    for o in self.document.orders
                    if not o.idle
                ]
        for old, why in dict(cancels).items():
            if old in self.document.orders and old not in self.given:
                outcome.proposals.append(questions.to_cancel(old, why))
        del outcome.proposals[MOST_PROPOSALS:]
        if meant.given_up is not None:
            what = listed(quoted(old.order) for old in meant.given_up) or "what was not accepted"
            outcome.notes.append(f"You go without {what}.")
            changes |= bool(self.document.orders)
        refused = tuple(old for old in self.document.refused if old not in (meant.given_up or ()))
        document = replace(self.document, refused=refused)
        outcome.said = [*self.said, *meant.unread]
        for kind in context.kinds:
            if kind.phrasings and kind.phrasings.past:
                answers = [
                    Said("", order=order, in_force=True)
                    for order in self.given
                    if order not in context.standing.orders
                ]
                document = kind.phrasings.annotate(
                    document, [*answers, *outcome.said], context.view
                )
        if changes or self.changed or document != self.document:
            outcome.document = document
        if outcome.proposals:
            for question in outcome.proposals:
                document = questions.take_up(document, question, question.yes, context)[0]
            outcome.proposed = document

    def _propose(self, order: Intention, meant: Order[Any] | Cancel) -> None:
        outcome, standing = self.outcome, self.document.orders
        outcome.verdicts.append(Verdict(Fate.PROPOSED, order.lines, order.text))
        rivals = [old for old in standing if meant.slot in (old.slot, (old.key, ""))]
        if isinstance(meant, Cancel):
            outcome.proposals += [questions.to_cancel(old, order.guess) for old in rivals]
            outcome.verdicts += [] if rivals else [Verdict(Fate.UNREAD, order.lines, order.text)]
            return
        adds = meant.repeatable and order.options[0].adds
        is_another = meant.repeatable and order.guess is not FAINT and (adds or meant in self.given)
        if meant in standing and not is_another:
            if meant not in self.given:
                outcome.notes.append(f"{quoted(str(meant))} is in force already.")
        else:
            restated = [*self.given, *(guessed for _, guessed in self.guesses)]
            drops = [old for old in rivals if not (adds or (meant.repeatable and old in restated))]
            outcome.proposals.append(questions.to_give(meant, drops, order.guess))
            outcome.named |= set() if adds else {meant.slot}
            self._heard(order, meant)
