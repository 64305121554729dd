"""A player's report of a further battle, and matching it with the opponent's."""

from enum import StrEnum

from adjudicator.core.frozen import frozen


class Word(StrEnum):
    """Each is spelt as it stands before the opponent's name."""

    BEAT = "beat"
    LOST = "lost to"
    DREW = "drew with"
    PAPER = "paper against"
    DECLINE = "decline"


@frozen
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
    def battle(self) -> str:
        return f"further battle with {self.opponent}" + (f" (game {self.game})" * (self.game > 1))

    @property
    def terms(self) -> str:
        """What follows "a further battle", in words for its sender."""
        how = {Word.BEAT: "that you won", Word.LOST: "that you lost", Word.DREW: "that was drawn"}
        stakes = f"your {self.stake} against their {self.prize}"
        return f"{how.get(self.word, 'on paper')}, staking {stakes}"
