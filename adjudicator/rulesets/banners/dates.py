"""The campaign's calendar."""

from adjudicator.core.frozen import frozen

SEASONS = ("spring", "summer", "autumn", "winter")


@frozen
class Date:
    year: int = 1
    season: str = "spring"

    def next(self) -> "Date":
        if self.season == "winter":
            return Date(self.year + 1, "spring")
        return Date(self.year, SEASONS[SEASONS.index(self.season) + 1])

    def __str__(self) -> str:
        return f"{self.season.capitalize()}, year {self.year}"
