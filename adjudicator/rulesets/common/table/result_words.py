"""The patterns in which players tell who won a battle, by how much, and who fell."""

from adjudicator.rulesets.common.table.result_terms import WALLS

WIN = "win|victory|result"
LOSS = "loss|defeat"
_HOW = "{margin}? {rough}?"
_GOT = "got|get|gets|was|were|have|has|had|have_been|has_been|'ve_been"
_WON = (
    "won|wins|came_out_on_top|triumphed|prevailed|took_it|takes_it|carried_the_day|won_the_day"
    "|held_the_field|came_out_ahead|emerged_victorious|stand_victorious|stands_victorious"
    "|won_out|came_first|carried_it|came_through|took_the_day|took_the_honours|took_the_spoils"
    "|took_the_win"
    "|got_the_win|pulled_it_off|clinched_it|bagged_it|sealed_it|walked_it|romped_it|romped_home"
    "|aced_it"
    "|smashed_it|ran_away_with_it|cleaned_up|got_there_in_the_end|ran_out_winner|ran_out_winners"
    "|came_out_best|had_the_last_laugh|stole_it|pinched_it|shaded_it|came_good|triumphs|prevails"
)
_DREW = (
    "draw|drew|drawn|tie|tied|stalemate|all_square|dead_heat|honours_even|ended_level"
    "|finished_level|dead_level|a_wash|honors_even|deadlock|deadlocked|dead_even|level_pegging"
    "|even_stevens|even_steven|standoff|stand_off|shared_the_spoils|spoils_shared|shared_the_points"
    "|split_the_points|fought_to_a_standstill|ended_even|came_out_even|no_winner|nobody_won"
    "|no_one_won"
    "|neither_of_us_won|neither_side_won|ended_undecided|nothing_to_separate_us|nothing_between_us"
)
_BEATING = (
    "proper|good|right|real|sound|bit|bit_of_a? "
    "hiding|kicking|beating|pasting|thrashing|hammering|battering|mauling|drubbing|krumping|doing"
    "|spanking|walloping|whipping|whupping|shellacking|thumping|tonking|licking|shoeing|seeing_to"
)
_BACKSIDE = "arse|ass|butt|backside|behind|teeth|head"
_DICE = "dice|paper|auto_resolve|autoresolve|rng"
_DECIDE = "decide|settle|do|sort|sort_out|sort_it_out|handle|resolve|pick|have_it"
_GAINED = (
    "held_on_for|hung_on_for|clung_on_for|managed_to_sneak|managed_to_scrape|managed_to_get"
    "|managed_to_grab|managed_to_nick|claiming|chalked_up|racked_up|landed|salvaged"
)
_EJECTED = "drove|chased|ran|threw|kicked|chucked|booted|turfed|pushed|forced"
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
    "chalk|notch|score|mark one|it|this|that up|down? for|to {winner}",
    "one_nil|one_up|point|round|honours|honors|spoils|bragging_rights to|for {winner}",
    "it|that 's|is|was {winner} 's game|day|win|battle|victory|night",
    "^ {winner} 's game|day $",
    "{battle} went|goes|fell|falls|belongs to {winner}",
    f"{{winner}} bagged|notched|grabbed|nabbed|snatched|stole|pinched|earned|secured|picked_up"
    "|clinched"
    f"|pulled_off|pulled_out|eked_out|ground_out|came_away_with|walked_away_with {_HOW} {WIN}",
    "^ bagged|notched|grabbed|nabbed|snatched|earned|picked_up|clinched|eked_out|ground_out "
    f"{_HOW} {WIN} winner=me",
    "{loser} came_second|came_off_worse|came_off_worst|came_up_short|came_unstuck|came_a_cropper"
    "|took_the_l|took_an_l|blew_it|fell_short|went_down_fighting|went_down_in_flames|legged_it"
    "|ran_away|ran_for_it|turned_tail|quit_the_field|tapped_out|capitulated",
    "^ came_second|came_off_worse|came_off_worst|came_up_short|took_the_l|took_an_l|bottled"
    "|bottled_it"
    "|bottled_out|went_down_fighting $ loser=me",
    "{loser} failed|fluffed|flunked|blew his|her|their? rout|bottle test|check|roll",
    "^ failed|fluffed|flunked|blew my|our rout|bottle test|check|roll loser=me",
    "{loser} voluntarily routed",
    f"{{winner}} {_GAINED} {_HOW} {WIN}",
    f"{{winner}} {_GAINED} {{margin}}",
    f"^ about? {_GAINED} {_HOW} {WIN} winner=me",
    f"^ about? {_GAINED} {{margin}} winner=me",
    "{winner} was|were too_much|too_strong|too_good for {loser}",
    "like_to|want_to|wish_to|need_to|going_to|will_have_to dispute|contest|challenge|appeal|query "
    "this|that|it|result? said=dispute tense=now",
    "like_to|want_to|wish_to confirm this|that|it|result? said=confirm tense=now",
    "{winner} shot|tore|cut|ripped|blew|hacked|smashed {loser} to_bits|to_pieces|to_shreds"
    "|to_ribbons"
    "|apart|away rough=massacre",
    "{winner} cleaned|ate|had my clock|lunch loser=me",
    "i|we cleaned|ate his|her|their clock|lunch winner=me",
    "{winner} triumphant|on_top|for_the_win",
    "{winner} had_it $",
    "^ took_the_win|got_the_win|came_out_on_top|came_out_ahead|carried_the_day|pulled_it_off"
    "|prevailed "
    "winner=me",
    "{winner}? squeaked|eked|scraped|squeezed|ground out {margin}",
    "his|her|their? {winner} held $ held=yes",
    "his|her|their? {winner} held|stood firm|out|fast held=yes",
    "{winner} is|'s|was|were|are|am|'m|ran_out|emerged|ended_up|finished {rough}? winner|winners"
    "|victor"
    "|victors",
    "{winner} shot|blew|swept|wiped|drove|ran|blasted|chased {loser} off board|table|field "
    "rough=massacre",
    "{winner} did|had {loser} $",
    "{winner} had my number|measure loser=me",
    "i|we was|were? on wrong|receiving end of? {margin}? {rough}? loser=me",
    "{loser} never_got|did_not_get|could_not_get|failed_to_get in|inside|through|over_the_walls $ "
    "held=yes",
    f"{{winner}} stormed|breached|took|sacked|carried {WALLS}",
    "{winner} kept {loser} out held=yes",
    "{loser} lie|lies|lay|is|are {beat}",
    "{loser} no_match for {winner}",
    "{winner} took|sent {loser} to_the_cleaners|to_school|apart|to_pieces|home",
    f"{{winner}} kicked|whipped|whooped|whupped {{loser}} 's {_BACKSIDE} rough=solid",
    f"i|we kicked|whipped|whooped|whupped his|her|their {_BACKSIDE} winner=me rough=solid",
    f"{WIN} for {{winner}} over|against {{loser}}",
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
    f"{{winner}} {_EJECTED} {{loser}} out|out_of|from|back",
    f"^ {_EJECTED} {{loser}} out|out_of winner=me",
    "{winner} turned|did|rolled|worked|knocked|bowled {loser} over",
    "^ turned|did|rolled|worked|knocked|bowled {loser} over winner=me",
    "^ scraped|squeaked|nicked|sneaked|snuck {margin} winner=me",
    "{winner} ran_out|came_out|emerged|finished|was|were {margin} winner|winners|victors",
    "^ {winner} 1|one ,|-? {loser} 0|nil $",
    "^ {loser} 0|nil ,|-? {winner} 1|one $",
    "happy_to|glad_to|will sign_off|sign_off_on|accept|agree_with that|it|this|result "
    "said=confirm tense=now",
    "roll|dice {battle} for_us|for_me? $ said=paper tense=now",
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
    "=|means|makes_it|equals|is|was|'s {margin} for|to {winner}",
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
    "have_to|must? dispute|disputed|disputing|contest|contested|contesting|disagree|do_not_agree"
    "|do_not_accept|not_what_happened this? said=dispute",
    "have_to|must dispute|contest|disagree this|that|it? said=dispute tense=now",
    "roll|dice for_it|it|for_this_one|it_off|that_one|this_one $ said=paper tense=now",
    "let computer|judge|machine do|decide|settle|roll|sort it|it_out? said=paper tense=now",
    "let|leave|left|use|roll|rolled|do|settle|settled|resolve|go|put|ask it|that|this|ours? "
    f"{{battle}}? to|on|by|for|with? {_DICE} {_DECIDE}? it|ours|this? out? said=paper tense=now",
    f"let {_DICE} decide|settle|sort {{battle*}} them|em|out? said=paper tense=now",
    "^ auto|sim|simulate|autoroll|auto_roll it|this|ours $ said=paper tense=now",
    f"^ on? {_DICE} said=paper tense=now",
    f"{{battle}} on|by|to|left_to|:|-? {_DICE} said=paper tense=now",
)
_ROLLED = "I took that for leaving it to the dice."
_BEAT = "I took that for a beating."
_FINAL, _YES, _NO = "Conceding is final.", "I took that for a yes.", "I took that for a no."
GUESSES = {
    "^ {winner} {did} {loser} $": _BEAT,
    "^ {did} him|her|them|em $ winner=me": _BEAT,
    "^ {loser} got|was|were {did} by {winner} $": _BEAT,
    "^ i|we? got {did} $ loser=me": _BEAT,
    "{winner} 's {men} {beat} {loser}": _BEAT,
    "^ my|our {men} {beat} {loser} winner=me": _BEAT,
    "^ his|her|their {men} {beat} {loser} winner=them": _BEAT,
    "^ my|our {men} got|was|were {beat} loser=me": _BEAT,
    f"congrats|congratulations|well_done|well_played|hats_off {{winner}} ,|on"
    f"|for? {_HOW} {WIN}": _BEAT,
    "congrats|congratulations|well_done|hats_off {winner} ,|on|for? {margin}": _BEAT,
    "let fate|chance|luck|gods|dice_gods decide said=paper tense=now": _ROLLED,
    "resolve|roll|settle it|this|ours for_us|for_me said=paper tense=now": _ROLLED,
    "happy|fine|content|ok for|with? it|this_one|this|ours be rolled|diced|simulated said=paper "
    "tense=now": _ROLLED,
    "go_with|take what? {against} said|says|sent|reported|word|version said=confirm": _YES,
    "^ absolutely_not|certainly_not|definitely_not|not_a_chance|not_so $ said=dispute": _NO,
    "^ give_up|giving_up $ said=concede tense=now": _FINAL,
    "not how|what i|we? saw|remember|recall|had|agreed|scored|wrote_down|made it? "
    "said=dispute": _NO,
    "throw|throwing|chuck|chucking in_the_towel|the_towel_in said=concede tense=now": _FINAL,
    "wave|waving|raise|raising|hoist|hoisting white_flag said=concede tense=now": _FINAL,
    "give|giving|hand|handing|award|grant {against} walkover|bye|default|victory|points "
    "said=concede "
    "tense=now": _FINAL,
    "walkover|default_win|win_by_default to|for {against} said=concede tense=now": _FINAL,
    "let {against} have|take it|win|this_one said=concede tense=now": _FINAL,
    "let {against} have|take|keep {battle} said=concede tense=now": _FINAL,
    "^ cede|ceding|forfeiting|scoop|scooping|surrendering|yielding said=concede tense=now": _FINAL,
    "^ affirm|affirmative|roger|roger_that|copy_that|seconded|verified|checks_out|that_checks_out"
    "|that_tallies|tallies|bang_on|dead_right|too_right|right_enough|no_quibbles|no_quibble"
    "|no_dispute"
    "|no_issues|no_problem_with_that|guilty_as_charged|sad_but_true|all_true|all_in_order|concur"
    "|fraid_so|lgtm|legit|can_not_deny_it|can_not_complain|works_for_me|good_with_me|good_by_me "
    "said=confirm": _YES,
    "can? vouch_for|sign_off|sign_off_on|second|endorse|verify|stand_by|go_along_with|concur_with"
    "|happy_with|fine_with|good_with|agree_with|accept that|it|this|result|report "
    "said=confirm": _YES,
    "that|it|this about? the_size_of_it|what_happened|how_it_went|how_it_was|how_i_remember_it"
    "|sums_it_up|covers_it|fair said=confirm": _YES,
    "wrong_way_round|wrong_way_around|other_way_round|other_way_around|back_to_front|backwards"
    "|mix_up|mixup|beg_to_differ|codswallop|cobblers|bollocks|baloney|bullshit|hogwash|porkies"
    "|i_object|objection|i_protest said=dispute": _NO,
    "that|it|this not result|score|outcome we|i? had|got|agreed|remember? said=dispute": _NO,
    "that|it|this|report|result 's|is wrong|false|mistaken|incorrect|a_lie said=dispute": _NO,
    "{against} 's|has|is? got_it|has_it? wrong|mistaken|lying|fibbing $ said=dispute": _NO,
    "you concede said=concede tense=now": _FINAL,
    "concede|conceding|forfeit :? {battle*} to? {against}? said=concede tense=now": _FINAL,
    "have_to|must concede said=concede tense=now": _FINAL,
    "give_up this? game|battle said=concede tense=now": _FINAL,
    "^ no_way|not_having_that|not_having_it|can_not_be_right|cant_be_right said=dispute": _NO,
    "concede|conceding|forfeit game|battle|it? to {against} said=concede tense=now": _FINAL,
    "^ afraid_so|sadly_so|accurate|true|fine_by_me|all_fine|all_good|looks_fine"
    "|fair_enough|fair_cop|no_complaints|no_objection|no_objections|no_arguments|no_argument"
    "|accept|accepted"
    "|ok|okay|fine|all_correct|agreed|correct|matches|matches_my_notes|as_reported|what_he_said"
    "|what_she_said|he_did|she_did|they_did|can_not_argue|quite_right|about_right from_me|here? "
    "said=confirm": _YES,
    "{against} 's|has? got_it|report|reported_it|summed_it_up|is? right|correct|accurate $ "
    "said=confirm": _YES,
    "^ what|as {against} said|says|reported $ said=confirm": _YES,
    "^ that|this|it can? not quite? right|correct|true said=dispute": _NO,
    "{against} can have|keep {battle} said=concede tense=now": _FINAL,
    "^ not_how_i_remember_it|not_how_it_went|not_right|not_correct|not_true|incorrect|untrue"
    "|can_not_confirm|rubbish|nonsense $ said=dispute": _NO,
    "{against} can_have|gets|can_take win|it|this_one|game|walkover|bye by_default? said=concede "
    "tense=now": _FINAL,
    "{against} wins|takes_it by_default|by_forfeit said=concede tense=now": _FINAL,
    "give|giving|leave|cede this? battle|game|win|victory to {against} said=concede "
    "tense=now": _FINAL,
    "give {against} win|game|this_one said=concede tense=now": _FINAL,
    "concede|concedes|conceding|conceded|forfeit|forfeiting|surrender|yield said=concede "
    "tense=now": _FINAL,
}
_LOST = (
    "lost|lose|losing|removed|losses|loss|casualties|dead|cost|it_cost|it_only_cost|cost_of|minus"
    "|cost_me|cost_us|butcher_'s_bill|butchers_bill|toll|scratch|cross_off|knock_off|take_off"
    "|remove"
    "|strike_off|write_off|down|buried|goodbye|farewell"
)
_DIED = (
    "died|dead|fell|killed|removed|lost|down|gone|slain|wiped_out|destroyed|fled|carried_off"
    "|cut_down|taken_out|bit_the_dust|bought_it|snuffed_it|copped_it|perished|kia|did_not_make_it"
    "|went_down|run_down|eaten|squashed|toast|slaughtered|butchered|wiped|off_the_table|casualties"
)
CLUES = (
    "a_draw|a_tie drawn=yes",
    "{agrees} {against}? said=confirm",
    "{objects} {against}? said=dispute",
    f"{_DICE}|roll|rolled|simulate|simulated let|leave|use|decide|settle|sort|resolve|agreed|please"
    "|instead|deciding|settling|sorting said=paper tense=now",
    "draw|drew|tie|tied|stalemate ended|finished|was|is|'s|call|called|came|make drawn=yes",
)
LOSS_CLUE = f"{{troops+}} {_DIED}|lose|losing|losses|cost|minus"
DETAILS = (
    "battle|game|at|in|for|on|of|from? {battle}",
    "against|vs|v|versus|with|played|fought|faced|over {against}",
    "{against} and i|me played|fought|finished",
    "i|me and {against} played|fought|finished",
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
    "last_night|yesterday|today|tonight|earlier|last_week|at_the_weekend|at_the_club|in_the_end"
    "|fair_and_square|over_lunch|at_lunch|at_lunchtime|after_work|this_morning|this_afternoon",
    "on|last? mon|tues|wed|thurs|fri|sat|monday|tuesday|wednesday|thursday|friday|saturday|sunday "
    "night|evening?",
    "{ours_vp} vp|vps|points|pts|victory_points? to|-|v|vs {theirs_vp} vp|vps|points|pts?",
)
LOSSES = (
    f"{{whose}}? only? {_LOST} were|was|are|of|only|:|-? {{troops+}}",
    f"{{whose}}? had? {{troops+}} was|were|got|all? {_DIED}",
    "along_with|so_did|so_was|so_were|as_did|as_was|as_were|together_with {troops+}",
    "everyone|everybody|everything|rest else? made_it|survived|lived|fine|ok|okay|intact|unhurt",
    "cost_me|cost_us but|only|just {troops+}",
    "{whose}? took {troops+} off",
    "{whose}? took_off {troops+}",
    "{killer} killed|slew|got|took_out|destroyed|wiped_out {troops+}",
    "^ all? {troops+} bare=yes",
    "{whose}? no|zero losses|casualties troops=none",
    "{whose}? lost|losses|casualties|removed :|-? nothing|none|nobody|nil|no_one|no_models "
    "troops=none",
    "without {whose}? any|a_single? loss|losses|casualties troops=none",
    "{whose}? did_not|didnt|never lose|lost anything|anyone|a_model|a_single_model|a_man"
    "|any_models troops=none",
    "{whose} had nothing removed troops=none",
    "{whose}? lost no_character|no_characters troops=none",
    "nobody|no_one|no_character|no_characters fell|died troops=none",
)
HARMLESS = """put down margin battle battles game match it
this that was result results report reporting for on in at by
with as one overall ended ends finished final score both players sadly unfortunately afraid alas
agreed happily pleased have called call pretty very fairly quite really absolutely totally utterly
completely well and truly easily glorious famous great good proper right bloody hard fought earned
deserved lucky up nice fine resounding honest only hers his mine yes yeah yep yup
models model all outright clean closely cracking brilliant epic tough gruelling nail biter
wise outcome verdict went turned out has"""
