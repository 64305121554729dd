"""Unruly players for property tests: a bot's orders, mixed with random and garbled ones."""

from adjudicator.core.dice import Dice
from adjudicator.documents.forms import as_text, as_yaml

JUNK = (
    *("", "none", "hold", "0", "-3", "99999999999", "3.10", "[", "{a: b", "&x *y", "~", "'"),
    *("to", "from", ":", ",", "#", "\t", "!!python/none", "\u00c9owyn", "\u2019", "<b>", "{{ 7 }}"),
)


def mails(adapter, game, name, rng):
    """What one participant sends in a step: nothing, one document, or one and its amendments."""
    view = game.view(name)
    for _ in range(rng.choice((0, 1, 1, 1, 1, 1, 2, 2, 3))):
        at_table = getattr(view, "table", None) and view.table.fixtures
        wild = table_talk(view.table, rng) if at_table else adapter.wild_orders(view, rng)
        wild = [*wild, *adapter.beside_results] if at_table else wild
        parts = [order for order in wild if rng.random() < chance_of(order, game, view)]
        if rng.random() < (0.15 if at_table else 0.8):
            bots = as_text(game.ruleset.bot(view, Dice(rng.randbytes(8))))
            parts.insert(rng.randint(0, len(parts)), bots)
        text = "\n".join(parts)
        yield garbled(text, rng) if rng.random() < 0.25 else text
        view = game.view(name)


def chance_of(order, game, view):
    """One that is barred, such as another race's, is slow to refuse and changes nothing."""
    key = order.partition(":")[0]
    is_barred = any(kind.key == key and kind.barred(view) for kind in game.ruleset.orders)
    return 0.05 if is_barred else 0.5


def garbled(text, rng):
    """A few slips of the kind that a thumb or a mail program makes."""
    lines = text.splitlines() or [""]
    for _ in range(rng.randint(1, 3)):
        row = rng.randrange(len(lines))
        line, words = lines[row], lines[row].split(" ")
        cut, word = rng.randint(0, len(line)), rng.randrange(len(words))
        lines[row] = rng.choice(
            (
                line[:cut],
                line[:cut] + line[cut + 1 :],
                line.lstrip(),
                f"  {line}",
                line.upper(),
                f"{line}\n{line}",
                rng.choice(lines),
                " ".join([*words[:word], rng.choice(JUNK), *words[word + 1 :]]),
                " ".join(rng.sample(words, len(words))),
            )
        )
    return "\n".join(lines)


def table_talk(table, rng):
    """Results, answers and rulings, mostly about the reader's own battles and mostly possible."""
    for fixture in table.fixtures:
        number, player = fixture.number, rng.choice(fixture.players)
        margin = rng.choice((fixture.margins or ("",)) if rng.random() < 0.9 else ("minor", "huge"))
        if fixture in table.to_rule:
            verdict = rng.choice(("paper", "draw", f"uphold {player}", f"{player} {margin}"))
            yield from [f"ruling: {number} {verdict}"] * 2
        elif fixture in table.to_play:
            result = {"battle": number} | _result(fixture, table.reader, player, margin, rng)
            answers = ("confirm", "dispute") if fixture.against(table.reader) else ("paper",)
            answer = f"{rng.choice((*answers, *answers, 'concede'))}: {number}"
            odds = (1, 2) if fixture.against(table.reader) else (4, 1)
            said = rng.choices((as_yaml({"results": [result]}), answer), odds, k=2)
            # A concession stands only if nothing else is said, so it needs a chance of its own.
            concedes = not fixture.against(table.reader) and rng.random() < 0.15
            yield from [f"concede: {number}"] * 2 if concedes else said
        elif rng.random() < 0.1:
            yield f"results: {number} {player} {margin}"


def _result(fixture, reader, winner, margin, rng):
    result = {"winner": winner} | ({"margin": str(margin)} if margin else {})
    if rng.random() < 0.2:
        result = {"winner": "draw"}
    elif fixture.quarters and rng.random() < 0.5:
        result = {"quarters": ", ".join(f"{rng.randrange(9)}-{rng.randrange(9)}" for _ in range(4))}
    for key, players in ("removed", [reader]), ("they lost", fixture.opponents(reader)):
        if (roster := fixture.roster(*players)) and rng.random() < 0.6:
            result[key] = _removed(roster, rng)
    return result


def _removed(roster, rng):
    """Some of each unit, or the whole army, or now and then more than fought."""
    if rng.random() < 0.15:
        return dict(roster)
    return {unit: rng.randint(0, n + (rng.random() < 0.02)) for unit, n in sorted(roster.items())}
