"""Everyday verbs that the phrasings of several rulesets share."""

import re


def verbs(text: str) -> str:
    """Each verb with its -s, -ing and -in' forms. In `fall_back`, the first word changes."""
    forms = []
    for verb in text.split():
        stem, joint, rest = verb.partition("_")
        third = stem + "es" if stem.endswith(("s", "sh", "ch", "o", "x", "z")) else stem + "s"
        third = "has" if stem == "have" else re.sub(r"([^aeiou])ys$", r"\1ies", third)
        doubles = re.fullmatch(r"[^aeiou]+[aeiou][^aeiouwxy]", stem)
        going = stem.removesuffix("e") + stem[-1] * bool(doubles) + "ing"
        forms += [form + joint + rest for form in (stem, third, going, going[:-1])]
    return "|".join(forms)


TRAVELS = verbs(
    """move go march advance head push walk roll drive send shift travel proceed return relocate
    redeploy deploy enter fall_back pull_back pull drop_back retreat bring press run stomp rush
    sweep
    fly expand reposition wander stroll amble saunter trundle trudge tramp plod slog trek hike yomp
    tab troop lumber shuffle shamble lurch drift swarm surge pour flood stream stampede thunder
    gallop canter trot ride race dash hurry hasten scurry scuttle scoot nip pop hop toddle pootle
    mosey bimble schlep hoof_it leg_it haul hustle barrel pile steam sail venture journey sally
    crusade converge shove shunt dispatch despatch direct steer swing veer set_off set_out
    strike_out
    make_for make_tracks make_a_beeline press_on carry_on continue make_its_way make_their_way
    make_my_way make_our_way double_back transit retire
    ooze slither crawl barge"""
)
"""To a place, or to send an army there. None may mean leaving a place or looking at it."""
ASSAILS = verbs(
    """attack assault invade hit strike storm charge raid besiege engage conquer retake recapture
    have_a_go have_a_crack have_a_pop have_a_bash lay_siege go_to_war get_stuck smash krump crush
    purge assail liberate reclaim take_back overrun sack batter bash clobber wallop hammer thump
    pillage ravage descend fall_upon fall_on break_through break_into lay_into wade_into tear_into
    pounce swoop blitz take_the_fight make_war wage_war"""
)
SEIZES = verbs(
    """claim take grab seize occupy secure capture annex nab nick pinch bag snag snatch snaffle
    take_possession take_control take_over plant_the_flag plant_a_flag plant_my_flag lay_claim"""
)
HALTS = verbs(
    """hold stay remain sit stand rest keep defend guard halt camp hunker_down hang_back hang_tight
    hang_about sit_tight stand_fast stand_firm stand_pat stand_guard hold_the_fort hold_the_line
    keep_watch linger bide tarry chill put_their_feet_up take_a_breather
    mind_the_shop mind_the_fort mind_the_store"""
)
PURCHASES = verbs(
    """buy purchase get add order acquire procure obtain requisition pick_up pay_for splash_out
    shell_out fork_out stump_up spring_for invest_in treat_myself commission"""
)
SPENDS = verbs("spend blow splash splurge invest lay_out fork_out shell_out stump_up sink drop")
PLACES = verbs("put stick chuck throw bung slap plonk whack toss pop sling lob shove drop")
BUILDS = verbs(
    """build construct erect put_up throw_up knock_up knock_together bolt_together cobble_together
    rig_up bolt set_up install establish found raise break_ground start_work begin_work"""
)
