"""The words and patterns in which players tell who won a battle, by how much, and who fell."""

MARGINS: dict[str, str | tuple[str, ...]] = {
    "minor|minor win|minor victory": "minor",
    "solid|solidly|solid win|solid victory": "solid",
    "massacre|massacre win|massacre victory": "massacre",
}
ROUGH: dict[str, str | tuple[str, ...]] = {
    "narrow|narrowly|close|barely|only just|marginal|marginally|slight|slim|small|tight|pyrrhic"
    "|by a whisker|by a hair|by a nose|skin of my teeth|skin of "
    "his teeth|not by much|scrappy": "minor",
    "major|comfortable|comfortably|convincing|convincingly|decisive|decisively|clear|clearly|big"
    "|soundly|easily|easy|handily|decent|comprehensive|comprehensively"
    "|heavily|heavy|badly": "solid",
    "crushing|total|complete|utter|overwhelming|huge|massive|wipeout|wipe out|rout|slaughter"
    "|bloodbath|landslide|whitewash|annihilation|tabling|thrashing|hammering": "massacre",
}
BEAT: dict[str, str | tuple[str, ...]] = {
    "beat|beaten|defeated|bested|overcame|saw off|seen off|outplayed|outfought|held off|drove off"
    "|driven off|repelled|outmanoeuvred|did for|done over|too good for|too strong for"
    "|sent packing|got the better of|won against|won over|won vs|won v"
    "|triumphed over|prevailed over|prevailed against|vanquished|outscored|threw back|thrown back"
    "|turned back|drove back|driven back|got up over"
    "|chased off|ran off|repulsed|outdid|did over": "",
    "massacred": "massacre",
    "edged|edged out|pipped|scraped past|squeaked past|nicked it from|outlasted": "?minor",
    "thrashed|hammered|trounced|battered|mauled|thumped|whipped|walloped"
    "|broke|stuffed|spanked|ran all over|walked all over|ran over|rolled over|ran rings round"
    "|clobbered|duffed up|schooled|owned|bashed|beat up|beaten up|scattered|humbled": "?solid",
    "tabled|wiped out|crushed|smashed|destroyed|annihilated|slaughtered|routed|obliterated|stomped"
    "|wrecked|flattened|steamrolled|steamrollered|pasted|demolished|overran|butchered|krumped"
    "|wiped the floor with|murdered|wiped|shot to bits|shot off the "
    "table|took apart|taken apart|snuffed out|purged|exterminated|decimated|overrun|overwhelmed"
    "|tore apart|torn apart|tore through|cut to pieces|cut to ribbons|mullered|rinsed": "?massacre",
}
WIN = "win|victory|result"
LOSS = "loss|defeat"
_HOW = "{margin}? {rough}?"
_GOT = "got|get|gets|was|were|have|has|had|have_been|has_been|'ve_been"
_WON = (
    "won|wins|came_out_on_top|triumphed|prevailed|took_it|takes_it|carried_the_day|won_the_day"
    "|held_the_field|came_out_ahead|emerged_victorious|stand_victorious|stands_victorious"
    "|won_out|came_first|carried_it|came_through"
)
_DREW = (
    "draw|drew|drawn|tie|tied|stalemate|all_square|dead_heat|honours_even|ended_level"
    "|finished_level|dead_level|a_wash"
)
_BEATING = (
    "proper|good|right|real|sound|bit|bit_of_a? "
    "hiding|kicking|beating|pasting|thrashing|hammering|battering|mauling|drubbing|krumping"
)
_BACKSIDE = "arse|ass|butt|backside|behind|teeth|head"
_DICE = "dice|paper|auto_resolve|autoresolve"
PATTERNS = (
    f"{{winner}} has|have? {{rough}}? {_WON}",
    "{winner} win",
    f"{{winner}} gave {{loser}} {_BEATING} rough=solid",
    f"^ gave {{loser}} {_BEATING} winner=me rough=solid",
    f"{{loser}} took|got {_BEATING} from|off? {{winner}}? rough=solid",
    f"^ took|got {_BEATING} from|off? {{winner}}? loser=me rough=solid",
    f"{{winner}} kicked|handed_me my {_BACKSIDE} in? loser=me rough=solid",
    f"^ kicked his|her|their {_BACKSIDE} in? winner=me rough=solid",
    f"^ kicked {{loser}} 's {_BACKSIDE} in? winner=me rough=solid",
    f"^ got|had my {_BACKSIDE} kicked|handed_to_me by? {{winner}}? loser=me rough=solid",
    "it? went {winner} 's way",
    "it? went my|our way winner=me",
    "it? went his|her|their way loser=me",
    "day|field|victory|game|win belongs|belonged to {winner}",
    "day|field|game|win is|was ours|mine winner=me",
    "day|field|victory|game|win is|was his|hers|theirs loser=me",
    "{loser} was|were|am loser|losers",
    "{loser} went_down|fell to {winner}",
    "^ went_down to {winner}",
    "{loser} conceded|gave_up|surrendered|fled_the_field|threw_in_the_towel",
    "^ {battle} :|-|,? {margin} {winner} $",
    "happy_to|glad_to|can|i_can confirm said=confirm",
    "won by {winner}",
    "win|victory|game|battle goes|went to {winner}",
    "{winner} was|were fortunate_enough|lucky_enough|able to win",
    "{winner}? managed to win",
    "{winner} is winner",
    "confirm same said=confirm",
    "{winner} came_out winner|winners|victorious",
    "^ {battle} is|was ours|mine winner=me",
    "victory is ours|mine winner=me",
    "^ i_agree|agree $ said=confirm",
    "no that not_what_happened said=dispute",
    "^ got|managed|pulled_off|scored|took|secured {margin} winner=me",
    "^ got|managed|pulled_off|scored|took|secured {rough}? win|victory winner=me",
    "{winner} did win",
    "^ {rough}? won|victorious winner=me",
    "i|we win {loser} winner=me",
    f"my|our {_HOW} victory|win winner=me",
    "^ {margin} winner=me unsure=yes nameless=yes",
    f"{{winner}} {_GOT}|scored|took|managed|claim|claims|claimed {{rough}}? {WIN}|victorious"
    "|winner|winners",
    f"{{winner}} {_GOT}|scored|took|managed|claim|claims|claimed {{margin}}",
    f"{{winner}}? scraped|squeaked|edged|nicked|sneaked|snuck it|through|{WIN} rough=minor",
    "{winner} has|have? {rough}? {beat} {loser}",
    "^ {rough}? {beat} {loser} winner=me",
    "{winner} saw|drove|fought|held {loser} off",
    "{winner} drove|chased|ran|threw|kicked {loser} out|out_of|from|back",
    "{winner}? scraped|squeaked|nicked|sneaked|snuck {margin}",
    "^ saw|drove|fought|held {loser} off winner=me",
    "{winner} got|had me|us fair_and_square? $ loser=me",
    "{loser} routed first? $",
    "{loser} bottled|bottled_it|bottled_out|failed_the_rout_test|failed_my_rout_test",
    "{winner}? sent|had {loser} running|packing|fleeing",
    "^ result|results? {battle} {winner} $",
    f"{{loser}} {_GOT} {{rough}}? {{beat}}",
    f"{{loser}} {_GOT} {{rough}}? {{beat}} by {{winner}}",
    f"^ {_GOT}? {{rough}}? {{beat}} by {{winner}}",
    "^ got|was {rough}? {beat} loser=me",
    "{loser} has|have? {rough}? lost|loses|lose",
    "{loser} has|have? {rough}? lost|loses|lose to|against {winner}",
    f"{{loser}} {_GOT}|took|suffered {_HOW} {LOSS}",
    f"^ {{rough}}? lost|{LOSS} loser=me",
    "^ lost {battle} loser=me",
    f"^ {{margin}} {LOSS} loser=me",
    "^ {rough}? lost to|against {winner}",
    f"^ {_HOW} {LOSS} to {{winner}}",
    f"{_HOW} {LOSS} for {{loser}}",
    f"^ {{rough}}? {WIN}|went|goes for|to|by {{winner}}",
    "{margin} for|to {winner} $",
    "^ {margin} for|to|by {winner}",
    "{margin} in {winner} favour|favor",
    "winner|victor :|was|=|-? {winner}",
    "{winner} :|-|,? {margin}",
    f"{{winner}} {{rough}}? {WIN}",
    # Of patterns that fit equally the first is taken, so this follows those that name a winner.
    "^ {rough}? victory|win winner=me nameless=yes",
    f"{_DREW} drawn=yes",
    f"{{against}} and i|me had|got|played? {_DREW} drawn=yes",
    f"i|me and {{against}} had|got|played? {_DREW} drawn=yes",
    "confirm|confirms|confirmed|confirming said=confirm",
    "confirm|confirms|confirmed :? {battle*} said=confirm",
    "you? confirm that? battle? {battle}? was {margin}? win? for {winner} said=confirm",
    "you? confirm that? battle? {battle}? was draw drawn=yes said=confirm",
    "you dispute your opponent 's report said=dispute",
    "dispute|disputing :? {battle*} said=dispute",
    "paper :? {battle*} said=paper tense=now",
    "have_to|must? dispute|disputed|disputing|contest|contested|disagree|do_not_agree"
    "|do_not_accept|not_what_happened this? said=dispute",
    "have_to|must dispute|contest|disagree this|that|it? said=dispute tense=now",
    "roll|dice for_it|it|for_this_one|it_off|that_one|this_one $ said=paper tense=now",
    "let computer|judge|machine do|decide|settle|roll|sort it|it_out? said=paper tense=now",
    "let|leave|left|use|roll|rolled|do|settle|settled|resolve|go|put|ask it|that|this|ours? "
    f"{{battle}}? to|on|by|for|with? {_DICE} decide|settle|do? said=paper tense=now",
    f"let {_DICE} decide|settle {{battle*}} them|em? said=paper tense=now",
    f"^ on? {_DICE} said=paper tense=now",
    f"{{battle}} on|by|to|left_to|:|-? {_DICE} said=paper tense=now",
)
GUESSES = {
    "you concede said=concede tense=now": "Conceding is final.",
    "concede|conceding|forfeit :? {battle*} to? {against}? said=concede "
    "tense=now": "Conceding is final.",
    "have_to|must concede said=concede tense=now": "Conceding is final.",
    "give_up this? game|battle said=concede tense=now": "Conceding is final.",
    "^ no_way|not_having_that|not_having_it|can_not_be_right|cant_be_right "
    "said=dispute": "I took that for a no.",
    "concede|conceding|forfeit game|battle|it? to {against} said=concede "
    "tense=now": "Conceding is final.",
    "^ afraid_so|sadly_so|accurate|true|fine_by_me|all_fine|all_good|looks_fine"
    "|fair_enough|fair_cop|no_complaints|no_objection|no_objections|no_arguments|no_argument|accept|accepted"
    "|ok|okay|fine|all_correct|agreed|correct|matches|matches_my_notes|as_reported|what_he_said"
    "|what_she_said|he_did|she_did|they_did|can_not_argue|quite_right|about_right from_me|here? "
    "said=confirm": "I took that for a yes.",
    "{against} 's|has? got_it|report|reported_it|summed_it_up|is? right|correct|accurate $ "
    "said=confirm": "I took that for a yes.",
    "^ what|as {against} said|says|reported $ said=confirm": "I took that for a yes.",
    "^ that|this|it can? not quite? right|correct|true said=dispute": "I took that for a no.",
    "{against} can have|keep {battle} said=concede tense=now": "Conceding is final.",
    "^ not_how_i_remember_it|not_how_it_went|not_right|not_correct|not_true|incorrect|untrue"
    "|can_not_confirm|rubbish|nonsense $ said=dispute": "I took that for a no.",
    "{against} can_have|gets|can_take win|it|this_one|game said=concede "
    "tense=now": "Conceding is final.",
    "give {against} win|game|this_one said=concede tense=now": "Conceding is final.",
    "concede|concedes|conceding|conceded|forfeit|forfeiting|surrender|yield said=concede "
    "tense=now": "Conceding is final.",
}
_LOST = (
    "lost|lose|losing|removed|losses|loss|casualties|dead|cost|it_cost|it_only_cost|cost_of|minus"
)
_DIED = (
    "died|dead|fell|killed|removed|lost|down|gone|slain|wiped_out|destroyed|fled|carried_off"
    "|cut_down|taken_out"
)
DETAILS = (
    "battle|game|at|in|for|on|of|from? {battle}",
    "against|vs|v|versus|with|played|fought|faced|over {against}",
    "{against} and i|me played|fought|finished",
    "played|fought|done|finished",
    "well played {against}?",
    "in|on|at last|final turn|round",
    "after|in|on three|four|five|six|3|4|5|6 turns|rounds",
    "if your? opponent|he|she|they agrees|agree",
    "not a? minor|solid|massacre|draw",
    "by|margin|with? :? {margin}",
    "by|margin|with? :? {rough}",
    "{margin} margin",
    "{rough} margin",
    "sorry|unlucky|bad_luck|hard_luck|thanks|good_game|gg {against}",
    "{against} will|can|should|to confirm",
    "it|that|result|margin? was|ended {margin}",
    "which|that makes it {margin}",
    "it|that|result|margin? was|ended {rough}",
    "last_night|yesterday|today|tonight|earlier|last_week|at_the_weekend|at_the_club|in_the_end|fair_and_square",
    "on|last? mon|tues|wed|thurs|fri|sat|monday|tuesday|wednesday|thursday|friday|saturday|sunday "
    "night|evening?",
    "{ours_vp} vp|vps|points|pts|victory_points? to|-|v|vs {theirs_vp} vp|vps|points|pts?",
)
LOSSES = (
    f"{{whose}}? only? {_LOST} were|was|are|of|only|:|-? {{troops+}}",
    f"{{whose}}? had? {{troops+}} was|were|got|all? {_DIED}",
    "along_with {troops+}",
    "{whose}? took {troops+} off",
    "{whose}? took_off {troops+}",
    "{killer} killed|slew|got|took_out|destroyed|wiped_out {troops+}",
    "^ all? {troops+} bare=yes",
    "{whose}? no|zero losses|casualties troops=none",
    "{whose}? lost|losses|casualties|removed :|-? nothing|none|nobody|nil|no_one|no_models "
    "troops=none",
    "without {whose}? any|a_single? loss|losses|casualties troops=none",
    "{whose}? did_not lose anything|anyone|a_model|a_single_model|any_models troops=none",
    "{whose} had nothing removed troops=none",
    "{whose}? lost no_character|no_characters troops=none",
    "nobody|no_one|no_character|no_characters fell|died troops=none",
)
HARMLESS = """battle battles game match it
this that was result results report reporting for on in at by
with as one overall ended ends finished final score both players sadly unfortunately afraid alas
agreed happily pleased have called call pretty very fairly quite really absolutely totally utterly
completely well and truly easily glorious famous great good proper right bloody hard fought earned
deserved lucky up nice fine resounding honest only hers his mine yes yeah yep yup
models model all"""
