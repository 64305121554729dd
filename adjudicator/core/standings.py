"""One row of the standings, as charts, exports and simulations read it."""

from adjudicator.core.frozen import frozen


@frozen
class Standing:
    player: str
    army: str
    """Their race or faction."""
    score: int
    measure: str
    """What the score counts, such as "territories"."""
    out: bool = False
    won: bool = False
    home: str = ""
    """Where they are based, such as a capital, in a game that has places."""
    deciding: int | None = None
    """The figure that the rows are ranked by, where that is not the score and may be known."""
    decided_by: str = ""
    """What that counts, such as "size"."""
    called: str = ""
    """What they have named their army, by which other players may speak of them."""
