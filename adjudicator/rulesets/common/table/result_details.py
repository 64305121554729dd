"""What players say beside a result: which battle, when, the score, and who fell."""

_SCORE = "vp|vps|points|pts|victory_points|kill_points|objectives|objective"
_LOST = (
    "lost|lose|losing|dead_pile|removed|losses|loss|casualties|dead|cost|it_cost|it_only_cost"
    "|cost_of|minus"
    "|cost_me|cost_us|butcher_'s_bill|butchers_bill|toll|scratch|cross_off|knock_off|take_off"
    "|remove"
    "|deduct|subtract|strike_off|write_off|down|mourn|sacrificed|suffered|short|price_was|buried"
    "|goodbye|farewell"
)
_DIED = (
    "died|dead|fell|killed|removed|lost|down|gone|slain|wiped_out|destroyed|fled|carried_off"
    "|cut_down|taken_out|bit_the_dust|bought_it|bit_it|carked_it|snuffed_it|copped_it|perished"
    "|gave_their_lives"
    "|ate_dirt|no_more|lie_dead|need_crossing_off|kia|did_not_make_it"
    "|went_down|run_down|eaten|squashed|toast|slaughtered|butchered|wiped|ran_off_the_board"
    "|ran_off|a_casualty|off_the_table|casualties"
)
LOSS_CLUE = f"{{troops+}} {_DIED}|lose|losing|losses|cost|minus"
DETAILS = (
    "battle|game|at|in|for|on|of|from? {battle}",
    "against|vs|v|versus|with|played|fought|faced|over {against}",
    "{against} game|battle|match|one|fixture",
    "at_the_hands_of|off {against}",
    "did better|worse against|vs|v {against}",
    "^ {against} :|-",
    "{against} and i|me played|fought|finished",
    "^ {against} and i|me",
    "between? i|me and {against}",
    "full|total|complete|proper {margin}",
    "nothing|nobody else",
    "i|me and {against} played|fought|finished",
    "played|fought|done|finished",
    "game with {later} has|is still|yet to_be_played|to_play tense=now",
    "other game|one not_played yet? tense=now",
    "other game|one still? to_come|to_play tense=now",
    "caught_up|met_up|met|got_a_game_in|got_my_game_in|got_our_game_in|had_a_game with? {against}",
    "which? he|she|they thoroughly|fully|richly? deserved it?",
    "have|still? not_played|yet_to_play|havent_played|still_got_to_play"
    "|got_to_play {later} yet? tense=now",
    "believe_it_or_not|it_pains_me_to_say|no_bother|as_expected|early",
    "on points|vp|vps|victory_points",
    "knackered|soz|innit|gutted|chuffed|phew|yay|hurrah|boo|sigh",
    "to_let_you_know|letting_you_know|to_tell_you|to_inform_you|so_you_know|needless_to_say"
    "|write_to_inform_you|writing_to_inform_you|writing_to_tell_you|writing_to_say|write_to_say"
    "|wanted_to_let_you_know|wanted_to_say|long_story_short|turns_out|for_your_records"
    "|thought_you_should_know|thought_you_'d_like_to_know|to_say|have_to_tell_you|like_to_report"
    "|want_to_report|wish_to_report|would_like_to_report|to_update_you",
    "well played {against}?",
    "in|on|at last|final turn|round",
    "after|in|on|inside|within {turn} turns|rounds",
    "after|in|on|by|at? end_of|start_of|top_of|bottom_of? turn|round {turn}",
    "after|in|on|by first|second|third|fourth|fifth|sixth|2nd|3rd|4th|5th|6th turn|round",
    "it? went|came_down|went_down to last|final turn|roll|round|dice",
    "by|at very? end|finish|close|death",
    "on_the_night|on_the_day|for_a_change|in_the_process|in_total|all_told|altogether",
    "nobody|no_one|neither_of_us|neither_side|before_either_of_us|before_anyone had? routed"
    "|bottled|broke",
    "we? ran_out_of_time|shook_hands|got_done|got_our_game_in|got_it_played|got_it_done",
    "not_going_to|will_not_be_able_to|not_able_to make_it tense=now",
    "not_going_to|will_not|can_not get this|it|ours played tense=now",
    "that was it|all|lot",
    "{ours_vp} quarters|quarter to {theirs_vp}",
    "{ours_vp} quarters|quarter to nil|none",
    "{ours_vp} quarters|quarter each|apiece",
    "last|other|fourth one|quarter? was? tied|drawn|contested|empty|level",
    "one quarter? was? contested|empty",
    f"by about|around|over|only|roughly|under? {{ours_vp}} {_SCORE}",
    "if your? opponent|he|she|they agrees|agree",
    "not a? minor|solid|massacre|draw",
    "by|margin|with? :? {margin}",
    "by|margin|with? :? {rough}",
    "{margin} margin",
    "{rough} margin",
    "sorry|unlucky|bad_luck|hard_luck|thanks|good_game|gg {against}",
    "{against} will|can|should|to confirm",
    "it|that|result|margin? was|were|ended only? {margin}",
    "from last_night|yesterday|tonight",
    f"there_was|only? {{ours_vp}} {_SCORE} in_it",
    "which|that makes it {margin}",
    "which i make {margin}",
    "not one|a_single model lost troops=none",
    "it|that|result|margin? was|ended {rough}",
    "last_night|yesterday|today|tonight|earlier|last_week|at_the_weekend|at_the_club|in_the_end"
    "|fair_and_square|over_lunch|at_lunch|at_lunchtime|after_work|this_morning|this_afternoon",
    "on|last? mon|tues|wed|thurs|fri|sat|monday|tuesday|wednesday|thursday|friday|saturday|sunday "
    "night|evening?",
    f"{{ours_vp}} {_SCORE}? to|-|v|vs {{theirs_vp}} {_SCORE}?",
)
_UNHURT = "{unhurt} and? {unhurt_too}?"
LOSSES = (
    f"{{whose}}? only? {_LOST} were|was|are|of|only|:|-|came_to|about|around? {{troops+}}",
    "{whose}? left {troops+} on_the_field|behind|on_the_battlefield",
    "{troops+} came|come|went off_the_table|off",
    "{troops+} will_not|did_not be_coming|come home|back",
    f"^ {{whose}}? {_UNHURT} all|both? survived|lived|made_it|got_away|legged_it|escaped"
    "|pulled_through",
    f"^ {{whose}}? {_UNHURT} is|was|are|were fine|ok|okay|alive|unhurt|unharmed|untouched|safe",
    f"^ {{whose}}? {_UNHURT} ok|okay|fine|alive|safe $",
    "it? was only|just {troops+}",
    f"{{whose}}? had? {{troops+}} was|were|got|all? {_DIED}",
    "along_with|so_did|so_was|so_were|as_did|as_was|as_were|together_with {troops+}",
    "everyone|everybody|everything|rest else? made_it|survived|lived|fine|ok|okay|intact|unhurt",
    "{whose}? lost all_but|all_bar|all_except {unhurt}",
    f"{{whose}}? {_LOST} {{troops+}} ,|but|and {_UNHURT} is|was|are|were fine|ok|okay",
    "{whose}? {unit} lost|took|suffered {count} casualties|losses|men?",
    f"^ {{whose}}? has|have|had|with? only? {_UNHURT} left|remain|remaining|left_standing",
    "from {whose} army|list|roster|banner|total|totals",
    "in combat|challenge|melee|close_combat|duel",
    "it? cost_me|cost_us but|only|just {troops+}",
    "{whose}? took {troops+} off",
    "{whose}? took_off {troops+}",
    "{killer} killed|slew|shot|accounted_for|got|took_out|destroyed|wiped_out {troops+}",
    "his|her|their {men} killed|slew|shot|accounted_for|got|took_out|wiped_out {troops+} whose=me",
    "^ all? {troops+} bare=yes",
    "{whose}? no|zero losses|casualties troops=none",
    "{whose}? lost|losses|casualties|removed :|-? nothing|none|nobody|nil|no_one|no_models "
    "troops=none",
    "without {whose}? any|a_single? loss|losses|casualties troops=none",
    "{whose}? did_not|didnt|never lose|lost anything|anyone|even_one_model|a_model|a_single_model"
    "|a_man"
    "|any_models troops=none",
    "{whose} had nothing removed troops=none",
    "{whose}? did_not|didnt have|take|suffer any casualties|losses troops=none",
    "{whose}? lost no_character|no_characters troops=none",
    "nobody|no_one|no_character|no_characters fell|died troops=none",
)
HARMLESS = """put down margin battle battles game match it ours
this that was result results report reporting on in at by
with as one overall ended ends finished final score both players sadly unfortunately afraid alas
agreed happily pleased have called call pretty very fairly quite really absolutely totally utterly
completely well and truly easily glorious famous great good proper right bloody hard fought earned
deserved lucky up nice fine resounding honest only hers his mine yes yeah yep yup
models model all outright clean closely cracking brilliant epic tough gruelling nail biter
cheeky jammy splendid record log enter register
wise outcome verdict went turned out has another voluntarily"""
