"""GM actions: rulings, removing a player, finishing, set-up edits and the army export."""

from collections.abc import Sequence

from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Text
from adjudicator.documents.phrases import Slot, match
from adjudicator.rulesets.common import setup_edits as edits
from adjudicator.rulesets.common.gm_actions import (
    StandardGmActions,
    one_or_everyone,
    ruling_by_verb,
    settle_battle,
)
from adjudicator.rulesets.ladder.phases import starting_territories, victory
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.setup import Parsed, follow, read_setup
from adjudicator.rulesets.ladder.state import Asking, Month, State
from adjudicator.rulesets.ladder.territories import TERRITORIES

_TRANSFERS = (
    "give a|the? {territory} from {loser} to {gainer}",
    "give a|the? {territory} to {gainer}",
    "give {gainer} a|the? {territory}",
    "take a|the? {territory} from {loser}",
)
_NEWS = {
    "entitlements": "What territories add to an army has changed",
    "scenarios": "The campaign's scenarios have changed",
    "panel": "The Pools Panel has changed",
}
_INSTEAD = {
    "race": "adjudicator seat leave, and then seat join under a new name",
    "territories": 'adjudicator rule "give TERRITORY to {name}"',
}


class Actions(StandardGmActions[State, Play]):
    play_type = Play
    examples = (
        "give TERRITORY to PLAYER",
        "give TERRITORY to everyone",
        "take TERRITORY from PLAYER",
        "give TERRITORY from PLAYER to PLAYER",
        "battle 3.1 PLAYER",
        "battle 3.1 uphold PLAYER",
    )

    def make_ruling(self, play: Play, words: Text) -> None:
        verbs = {"give": _transfer, "take": _transfer, "battle": _battle}
        play.announce(ruling_by_verb(play.state, words, verbs, self.examples))

    def remove_player(self, play: Play, player: str) -> None:
        state = play.state
        if state.month:
            raise Refusal("Battles are waiting. Give the seat to a bot until the month ends.")
        state.put_out(player)
        state.left += (player,)
        state.panel = tuple(member for member in state.panel if member.name != player)
        play.announce(f"{player} has left, and their territories are gone")
        victory.end_if_one_is_left(play)

    def end_now(self, play: Play) -> None:
        victory.end_the_month(play, called=True)

    def follow_edits(self, play: Play, old: Setup, new: Setup) -> None:
        was, now = read_setup(old), read_setup(new)
        _check(play.state, was, now)
        changed = edits.changed_keys(was.campaign, now.campaign) + ["panel"] * (
            old.panel != new.panel
        )
        news = edits.changed_rules(was.campaign.rules, now.campaign.rules)
        news += [what for key, what in _NEWS.items() if key in changed]
        news += now.races.news(was.races)
        news += [f"{n} ({g.race}) joins" for n, g in now.generals.items() if n not in was.generals]
        play.announce(*news)
        follow(play, now, new)
        for name, entry in now.generals.items():
            if entry.race != was.generals.get(name, entry).race:
                play.announce(f"The race of {name} is now {entry.race}")
                starting_territories.change_race(play, name, entry.race)

    def armies(self, state: State) -> Sequence[dict[str, str | int]]:
        return [
            {"player": general.name, "race": general.race, "territories": ", ".join(general.lands)}
            | {
                key: "; ".join(value) if isinstance(value, tuple) else value
                for key, value in vars(state.army(general.name)).items()
            }
            for general in state.living
        ]


def _battle(state: State, words: Text) -> str:
    month = state.month or Month()
    return settle_battle(month.unfought if month.asking is Asking.VOTE else month.waiting, words)


def _transfer(state: State, words: Text) -> str:
    players = one_or_everyone("a player in the campaign", state.scores)
    slots: dict[str, Slot] = {"territory": TERRITORIES, "loser": players, "gainer": players}
    found = match(words, _TRANSFERS, Actions.examples[0], **slots)
    territory, loser, gainer = found["territory"], found.get("loser"), found.get("gainer")
    if loser and gainer and (loser.players[1:] or gainer.players[1:]):
        raise Refusal("A territory passes from one player to one other. Name both.")
    for name in loser.players if loser else ():
        _deprive(state, name, territory)
    if not gainer:
        return f"{found['loser'].name} loses their {territory}"
    for name in gainer.players:
        state.give(name, territory)
    return f"{gainer.name} gains " + (f"{loser.name}'s" if loser else "one") + f" {territory}"


def _deprive(state: State, loser: str, territory: str) -> None:
    if territory not in state.generals[loser].lands:
        raise Refusal(f"{loser} holds no {territory}.")
    staked = [
        bout.number
        for bout in (state.month or Month()).in_order
        if (loser, territory) in zip(bout.players, bout.stakes, strict=True)
    ]
    if len(staked) >= state.generals[loser].lands.count(territory):
        raise Refusal(
            f"{loser}'s {territory} is at stake in battle {staked[0]}. Wait until the month ends."
        )
    state.deprive(loser, territory)


def _check(state: State, was: Parsed, now: Parsed) -> None:
    complain, campaign = now.reader.complain, now.campaign
    if campaign.first_month != was.campaign.first_month:
        complain('The campaign has begun. Put "first month" back.', campaign.line("first_month"))
    fixed = edits.fixed_keys(_INSTEAD, begun=state.turn > 1 or state.month is not None)
    edits.check_length(campaign.rules, "months", state.turn, now.reader)
    edits.check_players(state.scores, state.generals, was.generals, now.generals, fixed, now.reader)
    if now.reader.problems:
        raise BadFiles(now.reader.problems)
