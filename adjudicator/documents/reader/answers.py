"""A yes or a no that says which question it is for: `yes to the orcs`, `no to the move`."""

from adjudicator.documents.reader import english
from adjudicator.documents.reader.commands import NO, YES, Command, command_in
from adjudicator.documents.reader.scan import Scan, stems
from adjudicator.documents.reader.tokens import Cut, spelling_of


def answer_by_name(scan: Scan, start: int, stop: int) -> Command | None:
    """It is for the one question that has all of the words after the "to"."""
    tokens, questions = scan.tokens[start:stop], scan.context.questions
    to = next((at for at, token in enumerate(tokens[:4]) if token.word == "to"), 0)
    answer = command_in(tokens[:to]) if to and questions else None
    if not answer or answer.name not in (YES, NO) or answer.numbers:
        return None
    about = [t for t in tokens[to + 1 :] if t.is_word and t.role not in english.HARMLESS]
    if not about or any(token.cut > Cut.WRAP for token in tokens[to + 1 :] if token.is_word):
        return None
    meant = []
    for number, question in questions.items():
        words = [*spelling_of(question.words), *(key for key, _ in question.slots)]
        known = {stem for word in words for stem in stems(word)}
        meant += [number] if all(stems(token.spelling) & known for token in about) else []
    return Command(answer.name, numbers=tuple(meant)) if len(meant) == 1 else None
