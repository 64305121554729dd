"""Importing a half-played campaign from spreadsheets, as edits to the set-up files."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.new_campaign import Edit, Imported, Named
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.rosters import RosterUnit
from adjudicator.core.tree import as_node
from adjudicator.documents.models import Reader
from adjudicator.documents.tables import cell_items
from adjudicator.documents.unit_rows import UNIT_HEADINGS, UnitRow
from adjudicator.documents.yaml_writer import Inline
from adjudicator.rulesets.banners.dates import SEASONS, Date
from adjudicator.rulesets.banners.new_campaign import import_map, spreadsheets
from adjudicator.rulesets.banners.new_campaign.roster_units import (
    evened_up,
    placeholders,
    worth,
)
from adjudicator.rulesets.banners.new_campaign.spreadsheets import Sheet
from adjudicator.rulesets.banners.setup import MAP_FILE
from adjudicator.rulesets.banners.state import State

_NOBODY = {"none", "neutral", "nobody", "n/a", "unowned", "natives"}
_SEASONS = {season: season for season in SEASONS} | {"fall": "autumn"}


@dataclass
class _Holding:
    """What the sheets say of one realm."""

    stated: dict[str, Any] = field(default_factory=dict)
    lands: list[str] = field(default_factory=list)
    banners: list[dict[str, Any]] = field(default_factory=list)


def resume(texts: Mapping[str, str], start: str | None, state: State) -> Imported:
    date = _date(start) if start else state.date
    found = spreadsheets.sorted_out(texts)
    land = old = (state.board, state.territories)
    if "territories" in found:
        land = import_map.survey(found["territories"], old)
    position = _Position(state, land)
    position.read(found)
    edits = [Edit(("start",), Inline(year=date.year, season=date.season)), *position.edits(found)]
    notes = [f"The campaign will open in {date}.", *position.summary()]
    return Imported(notes, edits, {MAP_FILE: import_map.as_file(land)} if land != old else {})


def _date(text: str) -> Date:
    words = re.findall(r"[a-z]+|[0-9]{1,9}", fold(text))
    years = [int(word) for word in words if word.isdecimal()]
    seasons = [_SEASONS[word] for word in words if word in _SEASONS]
    if len(years) != 1 or len(seasons) != 1:
        raise Refusal(f'{quoted(text)} is not a date. Write it like "autumn, year 3".')
    return Date(years[0], seasons[0])


class _Position:
    def __init__(self, state: State, land: import_map.Land) -> None:
        self._state, self._territories = state, land[1]
        self._realms = {name: _Holding() for name in state.realms}
        self._owners: dict[str, str] = {}
        self._problems: list[Problem] = []

    def read(self, found: Mapping[str, Sheet]) -> None:
        if sheet := found.get("territories"):
            self._read_owners(sheet)
        if sheet := found.get("realms"):
            self._read_realms(sheet)
        self._settle_lands(next(iter(found.values())).file)
        if sheet := found.get("banners"):
            self._read_banners(sheet)
        if self._problems:
            raise BadFiles(self._problems)

    def edits(self, found: Mapping[str, Sheet]) -> Iterator[Edit]:
        for name, realm in self._realms.items():
            others = tuple(place for place in realm.lands if place != realm.stated["capital"])
            values = realm.stated | {"territories": others}
            if "banners" in found:
                values["banners"] = realm.banners
            yield from (Edit(("players", Named(name), key), v) for key, v in values.items())

    def summary(self) -> Iterator[str]:
        for name, realm in self._realms.items():
            size = sum(self._territories[place].size for place in realm.lands)
            gold = f", {realm.stated['gold']:,} gold" if "gold" in realm.stated else ""
            yield f"{name}: capital {realm.stated['capital']}, land of size {size:,}{gold}"
            for banner in realm.banners:
                yield f"  {banner['name']} in {banner['at']}, {worth(banner['units']):,} points"

    def _rows(self, sheet: Sheet) -> Iterator[tuple[dict[str, Any], int, Reader]]:
        realms = Names.of("a player in state/campaign.yaml", self._realms)
        places = Names.of("a territory", self._territories)
        reader = Reader(sheet.file, self._problems, realm=realms, territory=places)
        for row in sheet.table.rows:
            cells = {key: row.cell(column) for key, column in sheet.table.columns.items()}
            cells |= {key: "" for key in ("owner", "ally") if fold(cells.get(key, "")) in _NOBODY}
            yield {key: cell for key, cell in cells.items() if fold(cell)}, row.line, reader

    def _claim(self, place: str, realm: str, line: int, reader: Reader) -> None:
        if place not in self._owners:
            self._realms[realm].lands.append(place)
        if (first := self._owners.setdefault(place, realm)) != realm:
            reader.complain(f"{first} holds {place} too. Give it to one of them.", line)

    def _read_owners(self, sheet: Sheet) -> None:
        for cells, line, reader in self._rows(sheet):
            row = reader.read(as_node(cells, line), spreadsheets.OwnerRow)
            if row and row.owner:
                self._claim(row.territory, row.owner, line, reader)

    def _read_realms(self, sheet: Sheet) -> None:
        lines: dict[str, int] = {}
        for cells, line, reader in self._rows(sheet):
            # A bare number there counts the territories, and does not name them.
            lands = [
                item for item in cell_items(cells.get("territories", "")) if not item.isdigit()
            ]
            row = reader.read(as_node(cells | {"territories": lands}, line), spreadsheets.RealmRow)
            if row is None:
                continue
            if (first := lines.setdefault(row.realm, line)) != line:
                reader.complain(f"{row.realm} is also on line {first}. Keep one.", line)
            for place in filter(None, [row.capital, *row.territories]):
                self._claim(place, row.realm, line, reader)
            stated = row.model_dump(include={"race", "capital", "gold", "ally"}, exclude_none=True)
            self._realms[row.realm].stated.update(stated)
            if row.ally:
                self._realms[row.ally].stated.setdefault("ally", row.realm)

    def _settle_lands(self, file: str) -> None:
        """A realm that the sheets give no land keeps what it has, if that is still free."""
        for name, realm in self._realms.items():
            if not realm.lands:
                free = self._territories.keys() - self._owners.keys()
                realm.lands = [place for place in self._state.lands(name) if place in free]
                self._owners.update(dict.fromkeys(realm.lands, name))
            if not realm.lands:
                message = f"{name} has no land. Give it some, or take it out of campaign.yaml."
                self._problems.append(Problem(message, file=file))
                continue
            ranks = {
                place: (place == self._state.realms[name].capital, land.castle, land.size)
                for place in realm.lands
                if (land := self._territories[place])
            }
            realm.stated.setdefault("capital", max(sorted(ranks), key=ranks.__getitem__))

    def _read_banners(self, sheet: Sheet) -> None:
        """A row that names no banner goes on with the one above, as merged cells do."""
        groups: dict[
            tuple[str, str], tuple[spreadsheets.BannerRow, list[RosterUnit], list[int]]
        ] = {}
        above: dict[str, Any] = {}
        for cells, line, reader in self._rows(sheet):
            carried = ("realm",) if "banner" in cells else ("banner", "realm", "at")
            above = {key: above[key] for key in carried if key in above} | cells
            row = reader.read(as_node(above, line), spreadsheets.BannerRow)
            if row is None:
                continue
            first, units, totals = groups.setdefault((row.realm, fold(row.banner)), (row, [], []))
            self._check_place(row, first, reader)
            if "unit" in cells:
                own = {key: cell for key, cell in cells.items() if key in UNIT_HEADINGS}
                unit = reader.read(as_node(own, line), UnitRow)
                units += [unit.as_unit()] if unit else []
            elif totals:
                reader.complain(f"{row.banner} is also on line {first.line()}. Keep one.", line)
            elif total := reader.read(as_node(cells, line), spreadsheets.PointsRow):
                totals.append(total.points)
        for row, units, totals in groups.values():
            worth = sum(unit.points for unit in units) or sum(totals)
            entries, _ = evened_up(units, worth, in_points=self._state.rules.in_points)
            self._realms[row.realm].banners.append(
                {
                    "name": row.banner,
                    "at": row.at,
                    "units": entries if units else placeholders(worth),
                }
            )

    def _check_place(
        self, row: spreadsheets.BannerRow, first: spreadsheets.BannerRow, reader: Reader
    ) -> None:
        ally = self._realms[row.realm].stated.get("ally", self._state.realms[row.realm].ally)
        if row.at != first.at:
            reader.complain(
                f"Line {first.line()} has {row.banner} in {first.at}. Give it one place.",
                row.line(),
            )
        elif row is first and self._owners.get(row.at, "") not in (row.realm, ally):
            reader.complain(
                f"{row.banner} stands in {row.at}, which {row.realm} does not hold. Move it, or "
                "give them the place.",
                row.line(),
            )
