"""How stakes and spoils are put in sentences, for challenges and for results alike."""

from adjudicator.core.phrasings import OneOf
from adjudicator.rulesets.ladder.territories import CAPITAL, KINDS

CARDS = OneOf([*KINDS, CAPITAL])
THEIR = "his|her|their|there"
STAKING = (
    "stake|stakes|staking|staked|wager|wagers|wagering|wagered|bet|bets|betting|risk|risks|risking"
    "|risked|offer|offers|offering|offered|put_up|puts_up|putting_up|put_in|ante|ante_up|gamble"
    "|gambling|throw_in|chuck_in|pledge|pledging|use|using|hazard|venture|lay_down|stump_up"
)
AT_STAKE = (
    "staked|wagered|at_stake|on_the_line|as_stake|as_my_stake|as_the_stake|as_its_stake"
    "|as_our_stake|up_for_grabs|up"
)
_AGAINST = "for|against|vs|v|versus|over"
TERMS = (
    f"{_AGAINST}|with|being {THEIR}? {{prize}}",
    f"{_AGAINST}|with my|our {{stake}}",
    f"playing|fighting|going|was|were|it_was|was_playing for|after|over {THEIR}? {{prize}}",
    f"{THEIR} {{prize}} was|is? {AT_STAKE}?",
    f"{THEIR}|he|she|they {STAKING} was|is? {THEIR}? {{prize}}",
    "prize|target|for was|:|-|=? {prize}",
    f"my|our|your {{stake}} was|is? {AT_STAKE}?",
    f"had? {STAKING} was|:|-|=? your|one_of? {{stake}} "
    f"{AT_STAKE}|on_it|upon_it|in_return|against_it|on_the_outcome|upon_the_outcome?",
    f"put|puts|putting|had? {{stake}} was|is? {AT_STAKE}",
    "{stake} is|was my|the stake",
    "he|she|they|you can have|take my|our? {stake} if_i_lose|if_we_lose|if_they_win|if_he_wins"
    "|if_she_wins?",
    "put|puts|putting {stake} up|in_play against_it|for_it|in_return?",
    "win his|her|their|one_of? {prize}",
    f"stakes were|:|-? my {{stake}} {_AGAINST}|and {THEIR} {{prize}}",
    f"stakes were|:|-? {THEIR} {{prize}} {_AGAINST}|and my {{stake}}",
)
"""Details that give the opponent's stake as `prize`, and the writer's as `stake`."""

_TAKE = "take|takes|taking|took|claim|claiming|grab|grabbing|nick|nicking|pinch|pinching|seize"
_TAKE += "|help_myself_to|helping_myself_to|relieve_him_of|relieve_her_of|annex|bag"
_ROLL = "roll|rolls|rolling"
_NEW = "new|random|fresh|another|something_new|something_else"
_LAND = "territory|one|card|land|lands?"
_RATHER = "rather_than|than|instead_of|not|,_not"
_THEIRS = "stake|territory|card|land|theirs|hers|his"
PICKS = (
    f"rather|prefer? {_TAKE}|have|having|want|like {THEIR}? {{won}} pick=take",
    f"rather|prefer? {_TAKE} {THEIR}? {_THEIRS} pick=take",
    f"rather|prefer? {_TAKE}|have {THEIR}? {{won}}? {_RATHER} {_ROLL} pick=take",
    f"{_TAKE}|have {{named}} 's {{won}} pick=take",
    f"{THEIR}? {{won}} is mine pick=take",
    f"rather|prefer? {_ROLL}|go|going|try|want|like|take|have|gamble for|up|on? {_NEW} {_LAND} "
    "pick=roll",
    f"rather|prefer? {_ROLL} for|on? territory|spoils|table|chart|territory_table pick=roll",
    f"rather|prefer? {_ROLL} for? {_NEW}? {_LAND} {_RATHER} "
    f"{_TAKE}? {{named}}? {THEIR}? {_THEIRS}? {{won}}? pick=roll",
    f"{_RATHER} {_TAKE} {THEIR}? {_THEIRS}? {{won}}? ,? {_ROLL} for? {_NEW}? {_LAND} pick=roll",
    f"rather|prefer|chance? {_ROLL}|gamble|take_my_chances|try_my_luck on|with dice|table|chart "
    "pick=roll",
    f"do_not want|need|fancy {THEIR}? {{won}} ,|so|,_so? {_ROLL} for? {_NEW}? {_LAND} pick=roll",
    "spoils :|-? take pick=take",
    "spoils :|-? roll pick=roll",
    "put? spoils down_as|as|to roll not_take? pick=roll",
    "put? spoils down_as|as|to take not_roll? pick=take",
)
"""What a winner does about the spoils."""
