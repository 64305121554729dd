"""What one player says of a further battle, and whether the other's word matches it."""

from dataclasses import dataclass
from enum import StrEnum


class Word(StrEnum):
    """Each is spelt as it stands before the opponent's name."""

    BEAT = "beat"
    LOST = "lost to"
    DREW = "drew with"
    PAPER = "paper against"
    DECLINE = "decline"


@dataclass(frozen=True)
class Offer:
    by: str
    opponent: str
    game: int
    """Which of the pair's further battles this month."""
    word: Word
    prize: str = ""
    """The opponent's stake."""
    stake: str = ""

    @property
    def mirrored(self) -> "Offer":
        """The same battle, as the opponent would report it."""
        word = {Word.BEAT: Word.LOST, Word.LOST: Word.BEAT}.get(self.word, self.word)
        return Offer(self.opponent, self.by, self.game, word, self.stake, self.prize)

    def is_answered_by(self, other: "Offer") -> bool:
        return (other.by, other.opponent, other.game) == (self.opponent, self.by, self.game)

    def has_terms_of(self, answer: "Offer") -> bool:
        """Both accept the battle, its stakes and whether it is left to the dice."""
        return (
            Word.DECLINE not in (self.word, answer.word)
            and (self.word is Word.PAPER) == (answer.word is Word.PAPER)
            and (self.prize, self.stake) == (answer.stake, answer.prize)
        )

    @property
    def which(self) -> str:
        return f", game {self.game}" if self.game > 1 else ""

    @property
    def terms(self) -> str:
        """As a third party would put it."""
        stakes = f"{self.by}'s {self.stake} against {self.opponent}'s {self.prize}"
        if self.word is Word.PAPER:
            return f"a further battle on paper{self.which}, with {stakes}"
        winner = self.by if self.word is Word.BEAT else self.opponent
        result = "drawn" if self.word is Word.DREW else f"won by {winner}"
        return f"a further battle{self.which}, {result}, with {stakes}"
