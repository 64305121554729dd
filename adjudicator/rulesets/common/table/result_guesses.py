"""Words about a battle that may be meant another way, and so are only proposed."""

from adjudicator.rulesets.common.table.result_words import DICE, HOW, UNSAID_SUBJECTS, WIN

_ROLLED = "I took that for leaving it to the dice."
_BEAT = "I took that for a beating."
_NAMED, _WON = "I took that for the winner's name.", "I took that for a win."
_SCORED = "I went by the scores."
_HAD = "scored|got|had|on|:|-?"
_VP = "vp|vps|victory_points|points|pts?"
_FINAL, _YES, _NO = "Conceding is final.", "I took that for a yes.", "I took that for a no."
GUESSES = {
    **dict.fromkeys(UNSAID_SUBJECTS, "I took that to be said of you."),
    "^ {winner} {did} {loser} $": _BEAT,
    "^ {winner} {did} {loser} at|in|on {battle}": _BEAT,
    "^ {winner} {did} {loser} last_night|yesterday|tonight|today": _BEAT,
    f"^ {{winner}} {_HAD} {{ours_vp}} {_VP} ,|to|-|and|v|vs? {{loser}} {_HAD} {{theirs_vp}} {_VP} "
    "outscored=yes": _SCORED,
    f"^ {{winner}} {_HAD} {{ours_vp}} {_VP} to his|her|their {{theirs_vp}} outscored=yes": _SCORED,
    "{winner} took|held|captured|seized|takes|keeps {battle}": _WON,
    "^ took|held|captured|seized {battle} winner=me": _WON,
    "{winner} deserved|earned win|victory": _WON,
    "^ nothing_to_dispute|nothing_to_contest|nothing_to_argue_with|no_quarrel|no_disagreement"
    "|result_stands|not_going_to_argue|will_not_argue|not_arguing|verily|dead_on|seems_legit"
    "|quite_so|precisely|ditto|so_it_was|put_it_through|lock_it_in|let_it_stand"
    "|admit_it|fair_summary|no_reason_to_dispute|unfortunately_so|guilty"
    "|can_not_really_complain|no_changes|no_change|same_result said=confirm": _YES,
    "he|she|they? {against}? telling_it_straight|telling_it_right said=confirm": _YES,
    "will|can sign that|it|this $ said=confirm tense=now": _YES,
    "that|it|this did_not_happen said=dispute": _NO,
    "do_not_think|dont_think that|it|this right|correct|true said=dispute": _NO,
    "not_happy|unhappy with|about that|this|result|report said=dispute": _NO,
    "not_agreeing|not_accepting to|with? that|this|it said=dispute": _NO,
    "correct_it|correct_this|correct_the_result|correct_the_report said=dispute tense=now": _NO,
    "^ do_not_confirm|not_confirmed|not_confirming|refuse_to_confirm|will_not_confirm|reject|deny"
    "|rejected|denied that|it|this|result? $ said=dispute tense=now": _NO,
    "send|refer|pass|take this|it|that to referee|ref|umpire said=dispute tense=now": _NO,
    "gm|referee|ref|umpire|someone to? rule on it|this|that said=dispute tense=now": _NO,
    "have? no problem|issue|quarrel|quibble|argument with that|this|it|result|report "
    "said=confirm": _YES,
    "he|she? {against}? speaks|tells|telling truly|truth|true said=confirm": _YES,
    "that|it|this fair account|summary|report|result said=confirm": _YES,
    "same as {against} said|says|reported? $ said=confirm": _YES,
    "take|count|treat that|it|this as confirmed said=confirm tense=now": _YES,
    "not quite|exactly? how it went|ended|happened|finished said=dispute": _NO,
    "not recollection|memory|understanding said=dispute": _NO,
    "remember|recall|saw it|that|things differently|otherwise said=dispute": _NO,
    "have_to|must|'d? query|question|challenge that|this result|report? $ said=dispute "
    "tense=now": _NO,
    "that|there|must has? been|be? mistake $ said=dispute tense=now": _NO,
    "does_not|doesnt match|tally|square|agree with? notes|score|count|mine? said=dispute": _NO,
    "did_not|didnt|never agree|agreed that|this|it said=dispute": _NO,
    "do_not|dont recognise|recognize that|this result|score? said=dispute": _NO,
    "^ no_chance|far_from_it|pull_the_other_one|he_wishes|she_wishes|in_his_dreams|in_her_dreams "
    "$ said=dispute": _NO,
    "{against} not_wrong|not_lying $ said=confirm": _YES,
    "he|she not_wrong|not_lying $ said=confirm": _YES,
    "can_not confirm|accept|agree_with|agree_to|sign_off_on that|it|this|result said=dispute": _NO,
    "want|need|like|request|ask_for ruling|referee said=dispute tense=now": _NO,
    f"{{against}}? fine|happy|ok|okay with {DICE} deciding? said=paper tense=now": _ROLLED,
    "like|want it|this|ours auto_resolved|autoresolved|auto_-_resolved|diced|rolled|simulated "
    "said=paper tense=now": _ROLLED,
    "^ {did} him|her|them|em $ winner=me": _BEAT,
    "^ {loser} got|was|were {did} by {winner} $": _BEAT,
    "^ i|we? got {did} $ loser=me": _BEAT,
    "{winner} 's {men} {beat} {loser}": _BEAT,
    "{winner} 's {men} was|were {beat} {loser}": _BEAT,
    "{loser} 's {men} was|were|got {beat} $": _BEAT,
    "{loser} 's army|warband|lot|men broke|fled|ran|routed|bottled first|and_fled"
    "|and_ran? $": _BEAT,
    "^ lost to {winner} 's {men} $": _BEAT,
    "congrats|congratulations|well_done {winner} . {margin} $": _BEAT,
    "{winner} did_well|played_a_blinder|was_brilliant|deserved_it ,|-|. {margin} $": _BEAT,
    "^ {rough}? win|victory :|-|(|, {winner} 's? )? $": _NAMED,
    "^ {rough}? win|victory , alas|sadly? ,|but? for|to {winner} $": _NAMED,
    "^ great|good|nice|big win|victory from? {winner} $": _NAMED,
    "^ we split it $ drawn=yes": "I took that for a draw.",
    "{winner} has|have? taken|captured {battle}": _WON,
    "i kept {battle} $ winner=me": _WON,
    "let {against} have|take that_one said=concede tense=now": _FINAL,
    "give_up|giving_up on {against} game|battle said=concede tense=now": _FINAL,
    "leave it|this|ours|one with? {against}? to chance|fate|luck said=paper tense=now": _ROLLED,
    "^ my|our {men} {beat} {loser} winner=me": _BEAT,
    "^ my|our {men} carried_the_day|won|triumphed|prevailed winner=me": _BEAT,
    "^ his|her|their {men} {beat} {loser} winner=them": _BEAT,
    "^ my|our {men} got|was|were {beat} loser=me": _BEAT,
    f"congrats|congratulations|well_done|well_played|hats_off {{winner}} ,|on"
    f"|for? {HOW} {WIN}": _BEAT,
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
    "that|it|this about? the_size_of_it|what_happened|how_it_went|how_it_was|how_it_ended"
    "|the_result_we_got|how_i_remember_it"
    "|sums_it_up|covers_it|fair said=confirm": _YES,
    "wrong_way_round|wrong_way_around|other_way_round|other_way_around|back_to_front|backwards"
    "|mix_up|mixup|beg_to_differ|codswallop|cobblers|bollocks|baloney|bullshit|hogwash|porkies"
    "|i_object|objection|i_protest said=dispute": _NO,
    "that|it|this not result|score|outcome we|i? had|got|agreed|remember? said=dispute": _NO,
    "that|it|this|report|result 's|is wrong|false|mistaken|incorrect|a_lie said=dispute": _NO,
    "{against} 's|has|is? got_it|has_it? wrong|mistaken|lying|fibbing $ said=dispute": _NO,
    "you concede said=concede tense=now": _FINAL,
    "concede|conceding|forfeit :? {battle*} to? {against}? said=concede tense=now": _FINAL,
    "going_to|will|shall|like_to|will_have_to|going_to_have_to concede|forfeit battle|game? at? "
    "{battle}? to? {against}? said=concede tense=now": _FINAL,
    "give it|this_one|that_one to {against} i_concede|i_forfeit said=concede tense=now": _FINAL,
    "{winner} held_on_to|hung_on_to|held_onto {battle}": _WON,
    "have_to|must concede said=concede tense=now": _FINAL,
    "give_up this? game|battle said=concede tense=now": _FINAL,
    "^ not_having_that|not_having_it|can_not_be_right|cant_be_right said=dispute": _NO,
    "he|she|they did indeed $ said=confirm": _YES,
    "happy for that|it|this to_stand said=confirm tense=now": _YES,
    "^ fair_and_square|result_'s_good|cant_argue_with_that said=confirm": _YES,
    "have? no complaints|complaint about|with that|this|it? result? said=confirm": _YES,
    "dont agree|accept said=dispute": _NO,
    "^ it_is $ said=confirm": _YES,
    "^ no_dispute from_me|here said=confirm": _YES,
    "{winner} 's {men} scraped|squeaked|nicked|sneaked|got|took {margin}": _WON,
    "^ no_way $ said=dispute": _NO,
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
    "he|she|they can_have|can_take win|it|this_one|game|walkover|bye by_default? said=concede "
    "tense=now": _FINAL,
    "give {against} win|game|this_one said=concede tense=now": _FINAL,
    "concede|concedes|conceding|conceded|forfeit|forfeiting|surrender|yield said=concede "
    "tense=now": _FINAL,
}
CLUES = (
    "a_draw|a_tie drawn=yes",
    "{agrees} {opponent}? said=confirm",
    "{objects} {opponent}? said=dispute",
    f"{DICE}|roll|rolled|simulate|simulated let|leave|use|decide|settle|sort|resolve|agreed|please"
    "|instead|deciding|settling|sorting said=paper tense=now",
    "draw|drew|tie|tied|stalemate ended|finished|was|is|'s|call|called|came|make drawn=yes",
)
