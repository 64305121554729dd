"""What the GM may do to a ladder that is under way."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.core.desk import Ruled
from adjudicator.core.dice import Dice
from adjudicator.core.events import EVERYONE, Event
from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.ruleset import Setup
from adjudicator.core.tree import Text
from adjudicator.documents.phrases import match
from adjudicator.rulesets.common.revisions import changed_keys, changed_rules, check_leavers
from adjudicator.rulesets.common.table.rulings import decree
from adjudicator.rulesets.ladder.phases import ending
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.setup import Parsed, follow, read_setup
from adjudicator.rulesets.ladder.state import Asking, State
from adjudicator.rulesets.ladder.territories import TERRITORIES

Done = tuple[State, Sequence[Event]]

_TRANSFERS = (
    "give a|the? {territory} from {loser} to {gainer}",
    "give a|the? {territory} to {gainer}",
    "give {gainer} a|the? {territory}",
    "take a|the? {territory} from {loser}",
)


class LadderDesk:
    examples = (
        "give TERRITORY to PLAYER",
        "take TERRITORY from PLAYER",
        "give TERRITORY from PLAYER to PLAYER",
        "battle 3.1 PLAYER",
    )

    def rule(self, state: State, words: Text, dice: Dice) -> Done:
        state, verb = state.copy(), fold(words.text).partition(" ")[0]
        if verb not in ("battle", "give", "take"):
            raise Refusal(f"{quoted(words.text)} is not a ruling. `rule` alone lists them.")
        what = _battle(state, words) if verb == "battle" else _transfer(state, words)
        return state, [Ruled(what, seen_by=EVERYONE)]

    def withdraw(self, state: State, player: str, dice: Dice) -> Done:
        if state.month:
            raise Refusal("Battles are waiting. Give the seat to a bot until the month ends.")
        if [general.name for general in state.living] == [player]:
            raise Refusal(f"{player} is the last general. Use `finish`.")
        play = Play(state.copy(), dice)
        play.state.put_out(player)
        play.state.left += (player,)
        play.state.panel = tuple(member for member in state.panel if member.name != player)
        play.tell(Ruled(f"{player} has left, and their territories are gone", seen_by=EVERYONE))
        if len(play.state.living) == 1:
            ending.crown(play, "last standing")
        return play.state, play.events

    def finish(self, state: State) -> Done:
        play = Play(replace(state.copy(), month=None), Dice(b""))
        play.tell(Ruled("The campaign ends here", seen_by=EVERYONE))
        ending.crown(play, "called")
        return play.state, play.events

    def revise(self, state: State, old: Setup, new: Setup, dice: Dice) -> Done:
        was, now, play = read_setup(old), read_setup(new), Play(state.copy(), dice)
        _check(state, was, now)
        changed = changed_keys(was.campaign, now.campaign) + ["panel"] * (old.panel != new.panel)
        news = changed_rules(was.campaign.rules, now.campaign.rules)
        news += [what for key, what in _NEWS.items() if key in changed]
        news += [f"{n} ({g.race}) joins" for n, g in now.generals.items() if n not in was.generals]
        play.events += [Ruled(what, seen_by=EVERYONE) for what in news]
        follow(play, now, new)
        return play.state, play.events

    def armies(self, state: State) -> Sequence[dict[str, str | int]]:
        return [
            {"player": general.name, "race": general.race, "territories": ", ".join(general.lands)}
            | {
                key: "; ".join(value) if isinstance(value, tuple) else value
                for key, value in vars(state.army(general.name)).items()
            }
            for general in state.living
        ]


_NEWS = {
    "entitlements": "What territories add to an army has changed",
    "scenarios": "The campaign's scenarios have changed",
    "panel": "The Pools Panel has changed",
}


def _battle(state: State, words: Text) -> str:
    if state.month is None:
        raise Refusal("No battle is waiting for a result.")
    fixtures = state.month.unfought if state.asking is Asking.VOTE else state.month.waiting
    ruled, in_words = decree(fixtures, words)
    fixtures[:] = [ruled if fixture.number == ruled.number else fixture for fixture in fixtures]
    return f"Battle {ruled.number} is {in_words}"


def _transfer(state: State, words: Text) -> str:
    players = Names.of("a player in the campaign", (general.name for general in state.living))
    slots = {"territory": TERRITORIES, "loser": players, "gainer": players}
    found = match(words, _TRANSFERS, LadderDesk.examples[0], **slots)
    territory, loser, gainer = found["territory"], found.get("loser"), found.get("gainer")
    if loser:
        if territory not in state.generals[loser].lands:
            raise Refusal(f"{loser} holds no {territory}.")
        state.deprive(loser, territory)
    if not gainer:
        return f"{loser} loses their {territory}"
    state.give(gainer, territory)
    return f"{gainer} gains " + (f"{loser}'s {territory}" if loser else f"one {territory}")


def _check(state: State, was: Parsed, now: Parsed) -> None:
    complain, campaign = now.reader.complain, now.campaign
    if campaign.first_month != was.campaign.first_month:
        complain('The campaign has begun. Put "first month" back.', campaign.line("first_month"))
    if campaign.rules.months < state.turn:
        line = campaign.rules.line("months")
        complain(f"It is month {state.turn}. To end now: adjudicator finish", line)
    check_leavers((general.name for general in state.living), now.generals, now.reader)
    instead = {
        "race": "seat leave, and then seat join under a new name",
        "territories": 'rule "give TERRITORY to PLAYER"',
    }
    for name, entry in now.generals.items():
        if name in was.generals:
            for key in changed_keys(was.generals[name], entry):
                advice = f"Put it back, and use adjudicator {instead[key]}."
                complain(f'"{key}" says how {name} began. {advice}', entry.line(key))
        elif name in state.generals:
            complain(f"{name} has been in this campaign before. Choose another name.", entry.line())
    if now.reader.problems:
        raise BadFiles(now.reader.problems)
