"""`merge:`, `form:` and `transfer:` move troops between banners that stand together."""

from abc import abstractmethod
from typing import Any, Self

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.phrasings import NUMBER, Phrasings, Slots
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import Anything, fields, has_fields, match
from adjudicator.rulesets.banners.orders import form_phrasings, slots, troops
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.pieces import Banner, Pick, Realm
from adjudicator.rulesets.banners.units import (
    Kind,
    Party,
    Tag,
    Unit,
    Units,
    party_of,
    unused_name,
    without,
)
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.wording import verbs


@frozen
class Reorganise(SeasonOrder):
    repeatable = True

    source: str
    target: str

    @abstractmethod
    def leaving(self, source: Banner) -> Units: ...

    def carry_out(self, realm: Realm) -> Banner:
        """Move the troops, and return the banner that they have joined."""
        source = realm.banners[self.source]
        units = self.leaving(source)
        left = without(source.units, units)
        target = realm.banners.get(self.target) or Banner(realm.name, self.target, source.at, ())
        realm.put(replace(source, units=left))
        if not left:
            realm.retire(source)
        # Newcomers have not made the first half of a crossing, so it starts again.
        realm.reinforce(replace(target, crossing=None), units, () if left else source.scrolls)
        return realm.banners[self.target]

    def _foreseen(self, view: View) -> View:
        realm = view.realm.copy()
        view.host(self.source)
        self.carry_out(realm)
        gone = () if self.source in realm.banners else (self.source,)
        after = replace(view, realm=realm, gone=view.gone + gone)
        picks_before, picks_after = view.picks, after.picks
        for pick in Pick.SPECIAL, Pick.RARE:
            if picks_after.short(pick) > picks_before.short(pick):
                raise Refusal(
                    f"Dividing a {pick} unit makes two, and you have no {pick} pick free."
                )
        return after

    def _check_together(self, view: View) -> None:
        source, target = view.host(self.source), view.host(self.target)
        if source is target:
            raise Refusal(f"{source.name} is named twice. Name two banners.")
        if source.at != target.at:
            raise Refusal(
                f"{source.name} is in {source.at} and {target.name} is in {target.at}. "
                "They must start the season together."
            )


def _standing(host: Banner) -> tuple[bool, int]:
    return not host.garrison, host.points


def _pair(view: View) -> tuple[Banner, Banner] | None:
    """Two hosts that stand together, the smaller or the garrison first."""
    hosts = sorted(view.realm.hosts, key=_standing)
    return next(((a, b) for n, a in enumerate(hosts) for b in hosts[n + 1 :] if a.at == b.at), None)


def _divisible(unit: Unit) -> bool:
    return unit.kind is Kind.CORE and Tag.UNIQUE not in unit.tags


def _slots(view: View) -> Slots:
    hosts, party = slots.hosts(view), slots.troops(slots.fielded(view))
    sides = dict.fromkeys(("source", "target", "other"), hosts)
    return {**sides, "party": party, "count": NUMBER}


_MERGES = verbs("merge combine fold join unite amalgamate roll lump consolidate blend pool link_up")
_HANDS = (
    "transfer|transfers|transferring|move|moving|shift|give|hand|pass|swap|send|put|reassign|take"
)
_APART = "No two of your banners stand together."


@frozen
class Merge(Reorganise):
    key = "merge"
    aliases = ("pick up",)
    stage = Stage.MERGE
    phrasings = Phrasings(
        "{source} [into {target}] [with {other}]",
        _slots,
        patterns=(
            f"{_MERGES} {{source*}} into|onto|to|in|in_with|-> {{target}}",
            "put|stick|throw|chuck {source} in_with|inside|into {target}",
            f"{_MERGES} {{source}} with|and {{other}}",
            f"{{source*}} {_MERGES} into|with? {{target}}",
            f"{{source}} and {{other}} {_MERGES}",
            "{source} get|gets? absorbed|swallowed|merged|folded by|into {target}",
            "{target~} absorbs|absorb|picks_up|pick_up|collects|collect|takes_in {source*}",
        ),
        guesses={
            f"{_MERGES} armies|banners|two , keep|keeping {{target}} as? name "
            "{source~}": "I took the other to join it."
        },
        clues=("merge|merging|combine|together|one_banner|one_army {source} {other}",),
        harmless="main up together back one single banner army into as big under name",
    )

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if _pair(view) else _APART

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        """Where the words do not say which joins which, a garrison or the smaller does."""
        slots = dict.fromkeys(("source", "target", "other"), view.host_names)
        patterns = [
            "the? {source} into|joins|to|->|: the? {target}",
            "the? {source} with|and the? {other}",
        ]
        found = match(entry, patterns, cls._example(view), **slots)
        if "target" in found:
            return cls(found["source"], found["target"])
        source, target = sorted(map(view.host, found.values()), key=_standing)
        return cls(source.name, target.name)

    def check(self, view: View) -> View:
        self._check_together(view)
        if view.host(self.target).garrison:
            raise Refusal(f'{self.target} is a garrison. Write "{self.target} into {self.source}".')
        return self._foreseen(view)

    def leaving(self, source: Banner) -> Units:
        return source.units

    def written(self) -> str:
        return f"{self.source} into {self.target}"

    def __str__(self) -> str:
        return f"{self.source} merges into {self.target}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Like: {cls._example(view)}"]

    @staticmethod
    def _example(view: View) -> str:
        return " into ".join(host.name for host in _pair(view) or ())


@frozen
class _Divide(Reorganise):
    party: Party

    def leaving(self, source: Banner) -> Units:
        units = troops.party_units(source, self.party)
        for unit in units:
            if Tag.UNIQUE in unit.tags and unit not in source.units:
                raise Refusal(f"{unit.name} is unique, and cannot be divided. Send all or none.")
        return units


@frozen
class Transfer(_Divide):
    key = "transfer"
    aliases = ("transfers",)
    fields = ("from", "to", "units")
    stage = Stage.TRANSFER
    phrasings = Phrasings(
        "[{count}] {party} from {source} to {target}",
        _slots,
        patterns=(
            f"{_HANDS}? {{party+}} from|out_of {{source}} to|into|in|-> {{target}}",
            f"{_HANDS} {{count}} of|from {{source}} {{party}} to|into|in {{target}}",
            f"{_HANDS} {{party+}} off|from|out_of {{source}} and {_HANDS} them "
            "to|into|in {target}",
            "{party+} leave|leaves {source} join|joins|for {target}",
            "{target} can? have|has|take|takes|get|gets|borrow|borrows {party+} from|off {source}",
            f"{_HANDS}? {{party+}} to|into {{target}} from {{source}}",
            "{party+} :|- {source} ->|to {target}",
            "give {target} {party+} from|off {source}",
            "give {target} {count} of {source} {party}",
            "transfer|move|shift|swap|reassign {party+} {source~} to|into|-> {target}",
            "{source} hand|hands|gives|give|transfers|transfer|passes|sends|lends {party+} to "
            "{target}",
            "{party+} moves|move|goes|go|joins|join|transfers {source~} to|into? {target}",
        ),
        harmless="their its over across all away give even them em things up out bit balance",
    )

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if _pair(view) else _APART

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        names = view.host_names
        if has_fields(entry, cls.fields):
            parts = fields(entry, cls.fields, troops="units")
            source, target = (names.find(str(parts[k]), parts[k].line) for k in ("from", "to"))
            party = parts["units"]
        else:
            patterns = ["{party} from the? {source} to|into the? {target}"]
            example = cls._example(view)
            found = match(entry, patterns, example, party=Anything(), source=names, target=names)
            source, target = found["source"], found["target"]
            party = Text(entry.line, found["party"])
        return cls(source, target, troops.read_party(party, view.host(source)))

    def check(self, view: View) -> View:
        self._check_together(view)
        return self._foreseen(view)

    def written(self) -> dict[str, Any]:
        return {"from": self.source, "to": self.target, "units": troops.spelt(self.party)}

    def __str__(self) -> str:
        return f"{self.source} hands {troops.in_words(self.party)} to {self.target}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Like: {cls._example(view)}"]

    @staticmethod
    def _example(view: View) -> str:
        pair = _pair(view)
        assert pair
        unit = max(pair[0].units, key=lambda unit: unit.models)
        some = 300 if view.rules.in_points else 10
        models = min(unit.models, some) if _divisible(unit) else unit.models
        return f"{models} {unit.name} from {pair[0].name} to {pair[1].name}"


@frozen
class Form(_Divide):
    key = "form"
    aliases = ("split", "new banner")
    fields = ("name", "from", "with")
    stage = Stage.FORM
    phrasings = form_phrasings.PHRASINGS

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if any(host.qualifies(view.rules.banner_points) for host in view.realm.hosts):
            return None
        return cls._needs(view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        if has_fields(entry, cls.fields):
            parts = fields(entry, cls.fields, units="with", troops="with")
            name, party = str(parts["name"]), parts["with"]
            source = view.host_names.find(str(parts["from"]), parts["from"].line)
        else:
            rest = "{name} from the? {source} ,? with|: {party}"
            patterns = [f"a? new? banner called|named {rest}", rest]
            words, example = Anything(), cls._example(view)
            found = match(entry, patterns, example, name=words, source=view.host_names, party=words)
            name, source, party = found["name"], found["source"], Text(entry.line, found["party"])
        return cls(source, troops.new_name(name), troops.read_party(party, view.host(source)))

    def check(self, view: View) -> View:
        coming = (host.record.new_name for host in view.realm.hosts if host.record)
        if fold(self.target) in map(fold, (*view.realm.banners, *view.gone, *coming)):
            raise Refusal(f"You already have a banner called {self.target}. Choose another name.")
        after = self._foreseen(view)
        banner = after.host(self.target)
        if not banner.qualifies(view.rules.banner_points):
            raise Refusal(
                f"{self._needs(view)} {banner.name} would have {banner.points:,} points and "
                f"{len(banner.characters) or 'no'} character{'s' * (len(banner.characters) > 1)}."
            )
        return after

    def written(self) -> dict[str, Any]:
        return {"name": self.target, "from": self.source, "with": troops.spelt(self.party)}

    def __str__(self) -> str:
        return f"{self.target} is formed from {self.source}, with {troops.in_words(self.party)}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        if not cls._best_source(view).characters[1:]:
            return [cls._needs(view), "No large banner has a second character to lead one."]
        return [cls._needs(view), f"Like: {cls._example(view)}"]

    @staticmethod
    def _needs(view: View) -> str:
        return f"A new banner needs {view.rules.banner_points:,} points and a character."

    @staticmethod
    def _best_source(view: View) -> Banner:
        large = (host for host in view.realm.hosts if host.qualifies(view.rules.banner_points))
        return max(large, key=lambda host: len(host.characters) > 1)

    @classmethod
    def _example(cls, view: View) -> str:
        """A character, and just enough of the largest units."""
        wanted, host = view.rules.banner_points, cls._best_source(view)
        leader, party = host.characters[-1], []
        for unit in sorted(host.units, key=lambda unit: (unit is not leader, -unit.points)):
            if wanted > 0 or unit is leader:
                enough = min(unit.models, -(-wanted // unit.each))
                party.append(unit.part(enough) if _divisible(unit) else unit)
                wanted -= party[-1].points
        name = unused_name("New Host", (*view.realm.banners, *view.gone))
        return f"{name} from {host.name} with {', '.join(troops.spelt(party_of(party)))}"
