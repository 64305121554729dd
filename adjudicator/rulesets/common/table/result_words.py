"""The patterns in which players tell who won a battle and by how much, or answer a report."""

import re

from adjudicator.rulesets.common.table.result_terms import ARMY, WALLS

WIN = "win|victory|result"
LOSS = "loss|defeat"
_PRAISE = (
    "deserved|well_deserved|well_-_deserved|well_earned|hard_fought|hard_-_fought|hard_won|lucky"
    "|jammy|cheeky|glorious|famous|splendid|fine|good|nice|lovely|great|proper|rare|surprise"
    "|bloody|costly|respectable|modest|tidy|very|fairly|pretty|thoroughly_deserved|fair|full|clean"
)
HOW = f"{_PRAISE}? {{margin}}? {{rough}}?"
_ADVERB = (
    "has|have|thoroughly|deservedly|promptly|duly|ultimately|still|only|fairly|pretty|very"
    "|quite|properly|proper|well|flat_out|straight_up|unexpectedly|surprisingly|predictably"
)
_GOT = "got|get|gets|was|were|have|has|had|have_been|has_been|'ve_been"
_WON = (
    "won|wins|came_out_on_top|triumphed|prevailed|took_it|takes_it|carried_the_day|won_the_day"
    "|held_the_field|came_out_ahead|emerged_victorious|stand_victorious|stands_victorious"
    "|won_out|came_first|carried_it|came_through|took_the_day|took_the_honours|took_the_spoils"
    "|took_the_win"
    "|got_the_win|pulled_it_off|clinched_it|bagged_it|sealed_it|walked_it|romped_it|romped_home"
    "|aced_it"
    "|smashed_it|ran_away_with_it|cleaned_up|got_there_in_the_end|ran_out_winner|ran_out_winners"
    "|came_out_best|had_the_last_laugh|stole_it|pinched_it|shaded_it|came_good|came_away_with_it"
    "|just_about_won|got_up|went_and_won|defended_successfully|triumphs|prevails"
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
DICE = "dice|paper|auto_resolve|autoresolve|rng"
_DECIDE = "decide|settle|do|sort|sort_out|sort_it_out|handle|resolve|pick|have_it"
_GAINED = (
    "held_on_for|hung_on_for|clung_on_for|managed_to_sneak|managed_to_scrape|managed_to_get"
    "|managed_to_grab|managed_to_nick|claiming|chalked_up|racked_up|landed|salvaged|achieved"
    "|recorded|gained"
    "|came_out_with|ended_up_with|finished_with"
)
_EJECTED = "drove|chased|ran|threw|kicked|chucked|booted|turfed|pushed|forced"
_DID = "managed_to|did|was_able_to|went_on_to"
_WHO = "who|that|wot"
_NO_RESULTS = (
    "{whose}? has|have|had|deserve|deserved|got? to_win|to_lose|to_draw|to_victory|to_a_win",
    "{whose}? has|have|had|got? to_beat {loser}",
    "i|we deserved win|victory|draw",
    "{whose}? lost one|one_of|all? model|models|report|result|score|record|log|battle_report",
    "{whose}? lost_one|won_a_model",
    f"let? {DICE} can? do|sort|settle|decide|roll rest|points|casualties|losses|figures|that_bit",
    "tied_up|'m_lost|am_lost|drew_up|draw_up|drawn_up|draw_is_out",
    "{against} beat_me_to_it|is_solid|took_it_well|took_it_very_well|took_it_badly",
    "did_not|didnt count|keep_track up? of? losses|survivors|points? so? roll for_it",
    "^ {whose} {did} to {against} $",
    f"{WIN}|minor|solid|massacre for|to old|big|little? {{men}}",
)
"""Words that would otherwise pass for a result."""
_LUCKY = "lucky|fortunate|pleased|happy|glad|managed|did_well"
_PATTERNS = (
    # These come before the patterns that would give the battle to the wrong side.
    "{against} ,|:|-? {margin} for|to {winner}",
    f"{{against}} ,|:|-? {{rough}}? {WIN} for|to {{winner}}",
    f"{{winner}} was|were? {_LUCKY} to_win",
    f"{{winner}} was|were? {_LUCKY} to_beat {{loser}}",
    f"{_LUCKY} to_draw drawn=yes",
    *(f"{pattern} idle=yes" for pattern in _NO_RESULTS),
    "draw is_fine|is_ok|is_okay drawn=yes unsure=yes",
    "{winner} for_the_win unsure=yes",
    f"his|her|their {HOW} {LOSS} winner=me unsure=yes",
    f"{LOSS} is|was his|hers|theirs winner=me",
    "i_make_it|i_made_it|i_call_it|i_had_it|i_scored_it|we_scored_it|we_made_it {margin} $",
    f"{{winner}} {_ADVERB}? {{rough}}? {_WON}",
    f"{{winner}} was|were? one|ones {_WHO} won",
    f"it was|'s|is {{winner}} {_WHO} won",
    f"{{loser}} was|were? one|ones {_WHO} lost|routed|bottled|ran|conceded",
    f"it was|'s {{loser}} {_WHO} lost|routed|bottled|ran|conceded",
    "{loser} was|were? one|ones getting|being|who_got|that_got|who_was {beat}",
    f"{{winner}} {_DID} {{beat}} {{loser}}",
    f"^ {_DID} {{beat}} {{loser}} winner=me",
    "{winner} ended_up|wound_up winning",
    "^ ended_up|wound_up winning winner=me",
    "{loser} ended_up|wound_up losing",
    "^ ended_up|wound_up losing loser=me",
    "{winner} ended_up|wound_up beating {loser}",
    "^ ended_up|wound_up beating {loser} winner=me",
    "{winner} took|takes|carried|edged|nicked|shaded game|battle|match|this_one|that_one|field",
    "{winner} was|were better general|player|side|man on_the_day|on_the_night",
    "{winner} ran|rolled|steamrolled {loser} over",
    "{winner} {beat} living_daylights|daylights|hell|crap|stuffing|snot out_of {loser}",
    "{winner} got|had me|us in_the_end loser=me",
    "{loser} did_not|didnt win ,|- {winner} did",
    "{loser} did_not|didnt win_,_i_did|win_i_did|win_,_we_did winner=me",
    "{margin} w for|to {winner}",
    "{loser} lost battle|game? {battle} to|against {winner}",
    "{loser} came_off|was|were|came second_best",
    "{loser} had_to rout|bottle|bottle_out|run|flee|retreat",
    "{loser} routed|bottled|bottled_out first|voluntarily|not_me|not_us",
    "{loser} routed on|in|at? turn|round {turn}",
    "win|victory|game is|was|'s {winner} 's $",
    "^ win|victory|game is|was|'s his|hers|theirs loser=me",
    "in his|her|their favour|favor loser=me",
    "in my|our favour|favor winner=me",
    "{margin} ,|and|but? not_in_my_favour|not_in_my_favor|the_wrong_way|against_me|against_us"
    "|over_me|over_us "
    "loser=me",
    "^ his|her|their way $ loser=me",
    "{margin} his|her|their way loser=me",
    "{margin} ,? my|our way winner=me",
    f"his|her|their {HOW} victory|win loser=me",
    f"{HOW} {WIN} was|is? his|hers|theirs $ loser=me",
    "{winner} held {loser} to draw drawn=yes",
    "{against} held me|us to draw drawn=yes",
    "fought each_other|one_another? to standstill drawn=yes",
    "could_not be_separated|be_split|separate_us drawn=yes",
    "ended|finished|wound up? even|level|square|equal $ drawn=yes",
    "ended|finished|wound up? in|as? draw|tie|tied|drawn|stalemate drawn=yes",
    "{margin} at|in|on {battle} ,? for|to {winner}",
    "{margin} last_night|yesterday|tonight|in_the_end|overall|this_time for|to {winner}",
    "{margin} .|,|- for|to {winner} $",
    "{margin} , {winner} 's $",
    "{margin} ,|but? not_mine|not_for_me|not_ours loser=me",
    "{margin} for|to {winner} ,? not_me|not_us",
    "{margin} for|to me|us ,? not {against} winner=me",
    f"{{winner}} gave|handed|dealt {{loser}} {HOW} {LOSS}|beating|thrashing|kicking",
    f"^ gave|handed|dealt {{loser}} {HOW} {LOSS}|beating|thrashing|kicking winner=me",
    "{winner} gave|handed|dealt {loser} massacre margin=massacre",
    "^ gave|handed|dealt {loser} massacre margin=massacre winner=me",
    f"{{winner}} inflicted {HOW} {LOSS}? on|upon {{loser}}",
    f"^ inflicted {HOW} {LOSS}? on|upon {{loser}} winner=me",
    "{loser} suffered {margin}",
    "^ suffered {margin} loser=me",
    f"^ regret_to_report|regret_to_say|must_report|have_to_report {HOW} {LOSS} loser=me",
    "^ shot|blew|swept|wiped|blasted {loser} off board|table|field rough=massacre winner=me",
    "could only draw|manage_a_draw|get_a_draw drawn=yes",
    "by_my_count|by_my_reckoning|i_thought_we_agreed|we_agreed it_was? draw drawn=yes",
    f"{{winner}} {_GOT}|scored|took|won {HOW} {WIN} over|against {{loser}}",
    f"{{winner}} {_GOT}|scored|took|won {{margin}} over|against {{loser}}",
    "^ got shot|torn|cut|ripped|blown to_bits|to_pieces|to_shreds|apart loser=me rough=massacre",
    "^ got shot|blown|swept|wiped|blasted off board|table|field by? {winner}? loser=me "
    "rough=massacre",
    "^ shot|tore|cut|ripped|blew|smashed {loser} to_bits|to_pieces|to_shreds|apart winner=me "
    "rough=massacre",
    f"^ took|suffered {HOW} {LOSS} to|from|against {{winner}}",
    "^ tied|drew {against} drawn=yes",
    "{winner} finished|ended|came_out|was|were {ours_vp} vp|vps|points|victory_points ahead|up",
    "{winner} did {loser} at|in {battle}",
    "{margin} for|to {winner} over|against {loser}",
    "happy|fine|content for you|computer|judge|machine to? roll|decide|settle for? it|this|ours? "
    "{battle}? said=paper tense=now",
    "roll it|this|ours out|off on_paper? said=paper tense=now",
    "roll for {battle} said=paper tense=now",
    "is|was|'s win|victory for|to {winner}",
    "^ w for {winner}",
    f"{{winner}} take|takes {WIN}",
    "{winner} got|had me|us bottled|routed loser=me",
    "happy|content|glad for it|this|ours be decided|settled|resolved|done on|by|with "
    f"{DICE} said=paper tense=now",
    f"{{winner}} was|were awarded {HOW} {WIN}",
    "{winner} came_away|walked_away winner|winners|victor|victorious",
    "{winner} stand|stands triumphant",
    "put|mark|write {winner} down as winner|victor",
    "it|that was my|our day|night winner=me",
    "that 's|is one to {winner}",
    "^ smashed_it|walked_it|aced_it|romped_it|romped_home $ winner=me",
    "^ w {margin} winner=me",
    "^ l for {loser}",
    "{loser} resigned|fled|broke_first|ran_first|broke_and_fled|broke_and_ran|chose_to_rout $",
    "{loser} resigned|fled|broke|ran on|in turn|round {turn}",
    "{loser} took|made|chose voluntary rout",
    "{loser} failed his|her|their? first|second? rout|bottle test|check|roll? first? $",
    "^ failed my|our? first|second? rout|bottle test|check|roll? $ loser=me",
    "^ had_to rout|bottle|bottle_out|leg_it|flee loser=me",
    "{winner} made|forced {loser} rout|bottle|flee|run",
    "{winner} ran|chased|sent {loser} off $",
    "{winner} was|were last man|one|warband standing",
    "^ {loser}? got done by {winner}",
    "honours|honors were|are even|shared drawn=yes",
    "all|it_was|we_were|scores_were level drawn=yes",
    "nobody|no_one|neither_of_us|neither_side came_out_on_top|came_out_ahead|could_win drawn=yes",
    "resolve|settle|decide|do it|this|ours automatically said=paper tense=now",
    "let computer|judge|machine fight|play it|this|ours? out? said=paper tense=now",
    "take|accept|have paper|dice result said=paper tense=now",
    "^ simulate|sim|auto_resolve|autoresolve {battle} said=paper tense=now",
    "^ {ours_vp} vp|vps|points? -|to {theirs_vp} vp|vps|points? to|for {winner} $",
    "^ {battle} :|-|/|=|, {winner} :|-|/|, {margin} $",
    "^ {battle} :|-|/|= {margin} {winner} $",
    "^ {winner} d|def|bt .? {loser}",
    "^ {ours_vp} -|to {theirs_vp} to|for {winner} at|in|on {battle}",
    "{loser} succumbed|surrendered|yielded|bowed|capitulated|crumbled to {winner}",
    f"{WIN} for|to {{winner}} ,? not_me|not_us",
    "^ loser|loss :|= {loser} $",
    f"{LOSS} is|was {{loser}} 's $",
    f"{{loser}} takes {LOSS}",
    "^ beaten|defeated again $ loser=me",
    "drew with|against both? {against*} drawn=yes",
    "drew at|in both? {battle*} drawn=yes",
    "{winner} win",
    f"{{winner}} gave {{loser}} {_BEATING} rough=solid",
    f"^ gave {{loser}} {_BEATING} winner=me rough=solid",
    f"{{loser}} took|got {_BEATING} from|off? {{winner}}? rough=solid",
    f"^ took|got {_BEATING} from|off? {{winner}}? loser=me rough=solid",
    f"{{winner}} kicked|handed_me my {_BACKSIDE} in? loser=me rough=solid",
    f"^ kicked his|her|their {_BACKSIDE} in? winner=me rough=solid",
    f"^ kicked {{loser}} 's {_BACKSIDE} in? winner=me rough=solid",
    f"^ got|had my {_BACKSIDE} kicked|handed_to_me by? {{winner}}? loser=me rough=solid",
    "chalk|notch|score|mark up? one|it|this|that|another one? up|down? for|to {winner}",
    "one_nil|one_up|point|round|honours|honors|spoils|bragging_rights to|for {winner}",
    "it|that 's|is|was {winner} 's game|day|win|battle|victory|night",
    "^ {winner} 's game|day $",
    "fight goes|went to {winner}",
    "{battle} went|goes|fell|falls|belongs to {winner}",
    f"{{winner}} bagged|notched|grabbed|nabbed|snatched|stole|pinched|earned|secured|picked_up"
    "|clinched"
    f"|pulled_off|pulled_out|eked_out|ground_out|came_away_with|walked_away_with {HOW} {WIN}",
    "^ bagged|notched|grabbed|nabbed|snatched|earned|picked_up|clinched|eked_out|ground_out "
    f"{HOW} {WIN} winner=me",
    "{loser} came_second|came_off_worse|came_off_worst|came_up_short|came_unstuck|came_a_cropper"
    "|took_the_l|took_an_l|blew_it|fell_short|went_down_fighting|went_down_in_flames|legged_it"
    "|ran_away|ran_for_it|turned_tail|quit_the_field|tapped_out|capitulated",
    "^ came_second|came_off_worse|came_off_worst|came_up_short|took_the_l|took_an_l|bottled"
    "|bottled_it"
    "|bottled_out|went_down_fighting $ loser=me",
    "{loser} failed|fluffed|flunked|blew his|her|their? rout|bottle test|check|roll first?",
    "^ failed|fluffed|flunked|blew my|our rout|bottle test|check|roll loser=me",
    "{loser} voluntarily routed",
    f"{{winner}} {_GAINED} {HOW} {WIN}",
    f"{{winner}} {_GAINED} {_PRAISE}? {{margin}}",
    f"^ about? {_GAINED} {HOW} {WIN} winner=me",
    f"^ about? {_GAINED} {_PRAISE}? {{margin}} winner=me",
    "{winner} was|were too_much|too_strong|too_good for {loser}",
    "like_to|want_to|wish_to|need_to|going_to|will_have_to dispute|contest|challenge|appeal|query "
    "this|that|it|result? said=dispute tense=now",
    "like_to|want_to|wish_to confirm this|that|it|result? said=confirm tense=now",
    "{winner} shot|tore|cut|ripped|blew|hacked|smashed {loser} to_bits|to_pieces|to_shreds"
    "|to_ribbons"
    "|apart|away rough=massacre",
    "{winner} cleaned|ate|had my clock|lunch loser=me",
    "i|we cleaned|ate his|her|their clock|lunch winner=me",
    "{winner} triumphant|on_top",
    "{winner} had_it $",
    "^ took_the_win|got_the_win|came_out_on_top|came_out_ahead|carried_the_day|pulled_it_off"
    "|prevailed "
    "winner=me",
    "{winner} squeaked|eked|scraped|squeezed|ground out {margin}",
    "^ squeaked|eked|scraped|squeezed|ground out {margin} winner=me",
    "his|her|their? {winner} held $ held=yes",
    "his|her|their? {winner} held|stood firm|out|fast held=yes",
    "{winner} is|'s|was|were|are|am|'m|ran_out|emerged|ended_up|finished {rough}? winner|winners"
    "|victor"
    "|victors",
    "{winner} shot|blew|swept|wiped|drove|ran|blasted|chased {loser} off board|table|field "
    "rough=massacre",
    "{winner} did|had {loser} $",
    "{winner} had my number|measure loser=me",
    "{loser} was|were? on wrong|receiving end of? {margin}? {rough}?",
    "{loser} never_got|did_not_get|could_not_get|failed_to_get in|inside|through|over_the_walls $ "
    "held=yes",
    f"{{winner}} stormed|breached|took|sacked|carried {WALLS}",
    "{winner} kept {loser} out held=yes",
    "{loser} lie|lies|lay|is|are {beat}",
    "{loser} no_match for {winner}",
    "{winner} took|sent {loser} to_the_cleaners|to_school|apart|to_pieces",
    "{winner} sent {loser} home",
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
    f"my|our {HOW} victory|win winner=me",
    "^ {margin} winner=me unsure=yes nameless=yes",
    "so that 's|is|makes_it {margin} $ winner=me unsure=yes nameless=yes",
    f"{{winner}} {_GOT}|scored|took|managed|claim|claims|claimed {_PRAISE}? {{rough}}? win|victory"
    f"|victorious"
    "|winner|winners",
    f"{{winner}} {_GOT}|scored|took|managed|claim|claims|claimed {_PRAISE}? {{margin}}",
    f"{{winner}}? scraped|squeaked|edged|nicked|sneaked|snuck it|through|{WIN} rough=minor",
    f"{{winner}} {_ADVERB}? {{rough}}? {{beat}} {{loser}}",
    "^ {rough}? {beat} {loser} winner=me",
    "{winner} saw|drove|fought|held {loser} off",
    f"{{winner}} {_EJECTED} {{loser}} out|out_of|from|back",
    f"^ {_EJECTED} {{loser}} out|out_of winner=me",
    f"{{winner}} {_EJECTED} {{loser}} out_of {{men}}",
    f"^ {_EJECTED} {{loser}} out_of {{men}} winner=me",
    "{winner} turned|did|rolled|worked|knocked|bowled {loser} over",
    "^ turned|did|rolled|worked|knocked|bowled {loser} over winner=me",
    "^ scraped|squeaked|nicked|sneaked|snuck {margin} winner=me",
    "{winner} ran_out|came_out|emerged|finished|was|were {margin} winner|winners|victors",
    "^ {winner} 1|one ,|-? {loser} 0|nil $",
    "^ {loser} 0|nil ,|-? {winner} 1|one $",
    "happy_to|glad_to|will sign_off|sign_off_on|accept|agree_with that|it|this|result "
    "said=confirm tense=now",
    "roll|dice {battle} for_us|for_me? $ said=paper tense=now",
    "roll {battle} off? with|on dice $ said=paper tense=now",
    "{winner} scraped|squeaked|nicked|sneaked|snuck {margin}",
    "^ saw|drove|fought|held {loser} off winner=me",
    "{winner} got|had me|us fair_and_square? $ loser=me",
    "{loser} routed first? $",
    "{loser} bottled|bottled_it|bottled_out|failed_the_rout_test|failed_my_rout_test",
    "{winner}? sent|had {loser} running|packing|fleeing",
    "^ result|results? {battle} :|->? {winner} $",
    "^ {battle} :|-|-> agreed|confirmed|correct $ said=confirm",
    f"{{loser}} {_GOT} {_ADVERB}? {{rough}}? {{beat}}",
    f"{{loser}} {_GOT} {_ADVERB}? {{rough}}? {{beat}} by {{winner}}",
    f"^ {_GOT}? {{rough}}? {{beat}} by {{winner}}",
    "^ got|was {rough}? {beat} loser=me",
    "{loser} has|have? {rough}? lost|loses|lose",
    "{loser} has|have? {rough}? lost|loses|lose to|against {winner}",
    f"{{loser}} {_GOT}|took|suffered {HOW} {LOSS}",
    f"^ {{rough}}? lost|{LOSS} loser=me",
    "^ lost {battle} loser=me",
    f"^ {{margin}} {LOSS} loser=me",
    "^ {rough}? lost to|against {winner}",
    f"^ {HOW} {LOSS} to {{winner}}",
    f"{HOW} {LOSS} for {{loser}}",
    f"^ {{rough}}? {WIN}|went|goes for|to|by {{winner}}",
    "{margin} for|to {winner} $",
    "^ {margin} for|to|by {winner}",
    "=|means|makes_it|equals|is|was|'s {margin} for|to {winner}",
    "{margin} in {winner} favour|favor",
    "{margin} in_favour_of|in_favor_of {winner}",
    "{winner} won fight|scrap|skirmish",
    "^ finished|ended {ours_vp} vp|vps|points|victory_points ahead|up winner=me",
    "ended with {winner} {ours_vp} vp|vps|points|victory_points ahead|up",
    "after {beat} {loser} winner=me",
    "after thrashing|beating|tabling {loser} winner=me",
    "{winner} made bits|mincemeat of {loser}",
    "finished|ended without winner drawn=yes",
    "winner|victor :|was|=|-? {winner}",
    "{winner} ,? {margin}",
    "{winner} :|- {margin} heading=yes",
    "{winner} {rough}? win|victory",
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
    "|cannot_agree|can_not_agree|cannot_accept|hate_to_disagree|do_not_accept|not_what_happened "
    "this? said=dispute",
    "have_to|must dispute|contest|disagree this|that|it? said=dispute tense=now",
    "roll|dice for_it|it|for_this_one|it_off|that_one|this_one $ said=paper tense=now",
    "let computer|judge|machine do|decide|settle|roll|sort it|it_out? said=paper tense=now",
    "let|leave|left|use|roll|rolled|do|settle|settled|resolve|go|put|ask it|that|this|ours? "
    f"{{battle}}? to|on|by|for|with? {DICE} {_DECIDE}? it|ours|this? out? said=paper tense=now",
    f"let {DICE} decide|settle|sort {{battle*}} them|em|out? said=paper tense=now",
    "^ auto|sim|simulate|autoroll|auto_roll it|this|ours $ said=paper tense=now",
    f"^ on? {DICE} said=paper tense=now",
    f"{{battle}} on|by|to|left_to|:|-? {DICE} said=paper tense=now",
    f"{DICE} for {{battle*}} said=paper tense=now",
    f"roll {DICE} for mine|ours said=paper tense=now",
    "^ w v|vs|against|over {loser} winner=me",
    "^ l v|vs|against|to {winner}",
)


def _ways(pattern: str) -> tuple[str, ...]:
    """A subject may be "Dave's army". With none it is the writer, but perhaps not after "and"."""
    pattern = re.sub(r"^\{(winner|loser)\} ", rf"\g<0>{ARMY}? ", pattern)
    slot = re.search(r"(winner|loser)=me", pattern)
    if not (slot and pattern.startswith("^")) or "nameless" in pattern:
        return (pattern,)
    return f"and {pattern[2:]} joined={slot[1]}", pattern


PATTERNS = tuple(way for pattern in _PATTERNS for way in _ways(pattern))
UNSAID_SUBJECTS = tuple(
    way
    for pattern in _PATTERNS
    if (found := re.fullmatch(r"\{(winner|loser)\} ((?!was|is|'s)[a-z_|]+ (?!.*=me).*)", pattern))
    for way in _ways(f"^ {found[2]} {found[1]}=me")
    if way not in PATTERNS
)
"""The same with no subject, as in "played Dave and came away with a win"."""
