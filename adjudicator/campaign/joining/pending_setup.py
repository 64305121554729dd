"""Draw up the set-up files for those who have joined, keeping all that the GM has written."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.joining.joiners import roster_of
from adjudicator.campaign.settings.config import read_file
from adjudicator.campaign.settings.seats import player_entry
from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.new_campaign import Draft, Entrant, Initializer, Named
from adjudicator.core.problems import Refusal, reading_file
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Node, Pairs
from adjudicator.documents import yaml_editor
from adjudicator.documents.ambiguous_names import unambiguous_name
from adjudicator.documents.compose import compose_file
from adjudicator.documents.models import child, items
from adjudicator.ledger.joiners import Joiner


@frozen
class Drawn:
    texts: dict[str, str]
    """Every set-up file, by path."""
    joiners: list[Joiner]
    """Each has a realm now, and a race if the game deals one."""


@dataclass
class PendingSetup:
    """The files of a campaign that has not begun."""

    campaign: Campaign

    @cached_property
    def initializer(self) -> Initializer:
        return self.campaign.config.game.initializer()

    @cached_property
    def own_files(self) -> dict[str, str]:
        """Those that the GM wrote, such as a map. One left by a `begin` that died is not."""
        folder = self.campaign.folder
        drawn = folder.drawing.read_text("utf-8").splitlines() if folder.drawing.exists() else []
        files = (file for file in self.campaign.config.game.files if file not in drawn)
        return {file: self._text(file) for file in files if (folder.root / file).exists()}

    @cached_property
    def setup(self) -> Setup:
        setup = self.campaign.config.setup
        return replace(setup, files={**setup.files, **_trees(self.own_files)})

    @cached_property
    def known_armies(self) -> Names[str] | None:
        return self.initializer.armies_in(self.setup)

    @property
    def armies(self) -> Names[str] | None:
        """All that a joiner may choose from. None if any army may play."""
        return self.initializer.armies and self.known_armies

    def taken(self, joiners: Sequence[Joiner]) -> dict[str, str]:
        """What each name is that these joiners and the GM have used."""
        seats = [seat for seat in self.campaign.config.seats.values() if seat.playing]
        players = [name for seat in seats for name in (seat.name, seat.person)]
        players += [name for joiner in joiners for name in (joiner.realm, joiner.person)]
        places = dict.fromkeys(self.initializer.places_in(self.setup), "a place in this campaign")
        return places | dict.fromkeys(filter(None, players), "another player")

    def check(self, *joiners: Joiner) -> None:
        """Raises BadFiles unless a campaign could start with these, and anyone else."""
        config, dice = self.campaign.config, Dice(b"trial")
        spare = range(2 - len(joiners) - len(config.players))
        drawn = self.draw_up([*joiners, *(Joiner("a@example.org", "") for _ in spare)], dice)
        players = tuple(sorted([*config.players, *(joiner.realm for joiner in drawn.joiners)]))
        trees, stated = _trees(drawn.texts), self.setup.files[CAMPAIGN_FILE]
        tree = trees[CAMPAIGN_FILE]
        assert isinstance(tree, Pairs)
        # A problem must have the line that the GM sees, though players were put in above it.
        pairs = (
            (key, value if fold(key.text) == "players" else child(stated, fold(key.text)) or value)
            for key, value in tree.pairs
        )
        trees[CAMPAIGN_FILE] = replace(tree, pairs=tuple(pairs))
        config.game.start(replace(self.setup, files=trees, players=players), dice)

    def draw_up(self, joiners: Sequence[Joiner], dice: Dice) -> Drawn:
        """Raises Refusal for an army list that will not do."""
        config = self.campaign.config
        spare = self._spare_names(joiners, dice)
        named = [replace(joiner, realm=joiner.realm or next(spare)) for joiner in joiners]
        entrants = [Entrant(joiner.realm, joiner.army or None) for joiner in named]
        draft = self.initializer.draft(
            [*entrants, *map(Entrant, config.players)], dict(self._answers()), dice
        )
        owns = [self._on_this_map(keys) for keys in draft.players]
        entries = [self._entry(*pair) for pair in zip(named, owns, strict=False)]
        text = self._with_map(draft)
        for name, keys in zip(config.players, owns[len(named) :], strict=True):
            for key in self._unstated(name, keys):
                text = yaml_editor.set_value(text, ("players", Named(name), key), keys[key])
        if config.players:
            for entry in entries:
                text = yaml_editor.append(text, "players", entry)
        else:
            text = yaml_editor.set_value(text, ("players",), entries)
        dealt = [self._with_army(*pair) for pair in zip(named, owns, strict=False)]
        return Drawn({**draft.files, **self.own_files, CAMPAIGN_FILE: text}, dealt)

    def late_entry(self, joiner: Joiner, dice: Dice) -> Joiner:
        """With a free name and a race dealt to one who has chosen none, after `begin`."""
        spare = self._spare_names([joiner], dice)
        entrants = [Entrant(joiner.realm or next(spare), joiner.army or None), Entrant(next(spare))]
        keys = self.initializer.draft(entrants, dict(self._answers()), dice).players[0]
        return self._with_army(replace(joiner, realm=entrants[0].name), keys)

    def repriced(self, joiner: Joiner) -> Sequence[str]:
        """A sentence for any price in their list that will change."""
        roster, importer = roster_of(joiner), self.initializer.importer
        return importer.check_starting_army(roster, self.setup) if roster and importer else ()

    def _with_army(self, joiner: Joiner, keys: Mapping[str, Any]) -> Joiner:
        dealt = (str(keys.get(key, "")) for key in self.campaign.config.game.army_keys)
        return replace(joiner, army=joiner.army or next(dealt, ""))

    def _spare_names(self, joiners: Sequence[Joiner], dice: Dice) -> Iterator[str]:
        taken = self.taken(joiners)
        for name in self.initializer.names(len(joiners) + len(taken) + 5, dice)[1:]:
            with suppress(Refusal):
                yield unambiguous_name(name, taken)
                taken[name] = "another player"

    def _answers(self) -> Iterator[tuple[str, str]]:
        """As `rules:` has them now. The ruleset names any that are wrong when it starts."""
        rules = child(self.setup.files[CAMPAIGN_FILE], "rules")
        for question in self.initializer.questions:
            node, answer = child(rules, question.key.replace("_", " ")), question.default
            with suppress(Refusal):
                answer = answer if node is None else question.read(str(node))
            yield question.key, answer

    def _on_this_map(self, keys: Mapping[str, Any]) -> Mapping[str, Any]:
        """A capital on the drawn map is nowhere on the GM's own."""
        of_the_army = self.campaign.config.game.army_keys
        return {key: keys[key] for key in keys if key in of_the_army or not self.own_files}

    def _unstated(self, name: str, keys: Mapping[str, Any]) -> list[str]:
        """What the map adds to the entry of a player whom the GM has listed."""
        entries = items(child(self.setup.files[CAMPAIGN_FILE], "players"))
        entry = next(e for e in entries if " ".join(str(child(e, "name")).split()) == name)
        of_the_army = self.campaign.config.game.army_keys
        return [key for key in keys if key not in of_the_army and child(entry, key) is None]

    def _entry(self, joiner: Joiner, keys: Mapping[str, Any]) -> dict[str, Any]:
        if (roster := roster_of(joiner)) and (importer := self.initializer.importer):
            keys = importer.starting_army(roster, keys, self.setup)
        return player_entry(joiner.realm, joiner.person, keys, (joiner.address,), joiner.key)

    def _with_map(self, draft: Draft) -> str:
        text, tree = self.campaign.config.texts[CAMPAIGN_FILE], self.setup.files[CAMPAIGN_FILE]
        drawn = compose_file(draft.map_sections) if draft.map_sections else None
        if isinstance(drawn, Pairs) and all(child(tree, k.text) is None for k, _ in drawn.pairs):
            return f"{text.rstrip()}\n\n{draft.map_sections}"
        return text

    def _text(self, file: str) -> str:
        with reading_file(file):
            return read_file(self.campaign.folder, file)


def _trees(texts: Mapping[str, str]) -> dict[str, Node]:
    trees = {}
    for file, text in texts.items():
        with reading_file(file):
            trees[file] = compose_file(text)
    return trees
