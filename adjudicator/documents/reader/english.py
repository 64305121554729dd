"""The closed lists of English words that the reader knows, each by the role that it plays."""

from enum import Enum, auto


class Role(Enum):
    FILLER = auto()
    """It changes nothing."""
    INTENT = auto()
    """It changes nothing in an order, and puts a result in the future."""
    WISH = auto()
    """It asks for something in a roundabout way, which is no doubt and no certainty."""
    COURTESY = auto()
    JOINER = auto()
    """It ends a clause."""
    NEGATION = auto()
    PAST = auto()
    OTHER_DAY = auto()
    """Another time for an order, though a game may well have been played then."""
    OTHER_TURN = auto()
    HEARSAY = auto()
    """What follows is someone's words, or is only supposed."""
    SOMEONE_ELSE = auto()
    CONDITION = auto()
    HEDGE = auto()
    ABSENCE = auto()
    """A denial, such as that the writer cannot come, which negates nothing beside it."""
    RETRACTION = auto()
    """A verb that takes back whatever it names."""
    SECOND_THOUGHT = auto()
    """It takes back what came before, with no more said."""


def _each(firsts: str, seconds: str) -> str:
    return ", ".join(f"{a} {b}" for a in firsts.split("|") for b in seconds.split("|"))


DAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
_TURN = "turn|season|round|go|month|year"
_CANNOT = "can not|cannot|cant|cannae|will not|wont|could not|couldnt"
_WELCOME = "my|lovely|great|nice|grand|good|ideal|perfect|brilliant|handy|ace|fab|appreciated"
_ALL_RIGHT = "ok|okay|alright|all right|clear|in time|not too late"
_LISTS = {
    Role.FILLER: f"""
        a, an, the, mr, mrs, ms, dr, my, our, my own, our own, i, we, me, us, 's, 'm, 're, 've,
        am, is, are, be, put me down for that, to, of, just, now,
        also, too, as well, again, instead, actually, right now, straight, straight away, directly,
        immediately, at once, ok, okay, right, alright, well, oh, ah, um, erm, anyway, finally,
        lastly, firstly, secondly, first of all, first off, first up, next up, after that,
        meanwhile, in the meantime, for now, for me, for the moment, for the time being, as usual,
        as before, obviously, definitely, absolutely, totally, utterly, completely, really,
        well and truly,
        somehow, simply, therefore, duly, hereby, officially, sadly, unfortunately, lol, haha, ha,
        obv, obvs, tbh, imo,
         of course, btw, ps, p s, fyi, nb, here, lot, lads, boys,
        please, pls, plz, kindly, if you please, if you would, if you could, if you can,
        if you do not mind, if that 's ok, if that 's okay, this one, that one,
        {_each("can|could|would|will", "you")}, may i, may we, i suppose,
        should like,
        if i can afford it, if i can afford them, if we can afford it, if that 's allowed,
        {_each("if he 's|if she 's|if they 're", "up for it|willing|game|happy")},
        ideally, from me, seems fair, seems right, its,
        if he will have me, if she will have me, either 's fine, either is fine,
        do not mind, dont mind, where else, forgot to say,
        is fine, if you dare, saving up, go on then, before i forget, forgot,
        ooh, ngl, tbf, rip, for sure, lmao, poor, mere, if poss, if possible, count me in,
        hope for the best, fingers crossed, for once, myself,
        naturally, wee, go on, for preference,
        {_each("let it be", "known|written|known that|written that|recorded that")},
        {_each("if hes|if shes", "up for it|willing|game|happy")},
        {_each("saving|save|banking", "my tokens|my gold|my money|the tokens|the gold|the rest")},
        are fine, by all means, oh and, m8, er, hmm, afraid, go ahead and, do not forget to,
        remember to,
        make sure, be sure to, {_each("this|for this", f"{_TURN}|week|time|time round")},
        {_each("as i|like i|as i 've|i already|i 've already", "said|told you|wrote")},
        {_each("as i already|like i already|i have already", "said|told you")}, i told you,
        i keep telling you, i repeat, that 's what i said, that is what i said,
        shopping list, order, orders,
        orders are, order is, here are, here 's, here is, plan, plans,
        put me down for, put me down as, put me down, with that, time to, for the record,
        {_each("put|mark|write|note", "it down|that down|it down as|that down as|this down as")},
        {_each("mark|record|log|count|chalk", "it as|that as|this as|it up as")}, chalk up,
        {_each("hate|sad|sorry|glad|pleased|happy|proud|delighted", "to say|to say it|to report")},
        {_each("should be|would be|'d be", "obliged|grateful|much obliged|most grateful")},
        {_each("if you", "will|would be so kind|would be so good|would kindly|do not mind")},
        {_each("be so kind|be so good", "as to")}, be a dear and, be a love and, do me a favour and,
        do us a favour and, do me a favor and, additionally, furthermore, moreover, in addition,
        at dawn, at first light, at daybreak, at sunrise, forthwith, post haste, asap, pronto,
        right away, with all speed, with all haste, at full speed, at the double, without delay,
        an aw, and aw, an all, as planned, as discussed, as agreed, on my tab, for a start,
        for starters,
        {_each("while|whilst", "you 're at it|you are at it|i 'm at it|we 're at it")},
        {_each("as a", "standing instruction|standing order")}, ftw, basically, honestly, literally,
        frankly, surely, old mate, good old, by the way, incidentally, at last, at long last,
        once more, once again, yet again, en masse, in force, from my side, on my side, on my part,
        for my part, on my behalf, for us, real quick, quickly, quietly, promptly, boldly, swiftly,
        gladly, formally, sign me up for, pencil me in for, nice and simple, simple as, job done,
        please note, please note that, note that, be advised, for your information, yeah so,
        so yeah, okey doke, righto, right then, alrighty, sod it, screw it, what the hell,
        what the heck, why not, go ahead, yolo, bloody, damn, flipping, blooming,
        {_each("have to|must|got to|i", "admit|confess")}, have to say, must say, got to say,
        with whatever 's left, with what 's left, with what is left, if that 's alright,
        if that 's all right, if that is ok,
        {_each("be a", "star and|pal and|mate and|gem and")}, when you get a chance,
        when you get a minute, when you have a moment, out of the change,
        {_each("make it", "official|happen|snappy|quick|count")}, i make it, my end, at my end,
        that 's your lot, from here on out, from here on, going forward, would you, will you,
        a scrap,
        by preference, at a push, on balance, feck it, stuff it, keep it under your hat, sob,
        {_each("if you 'd be|if you would be", "so kind|so good")}, do the needful, all above board,
        orders are following, orders are the following, between you and me,
        grudgingly, reluctantly, alas, ouch, oof, ugh, argh, woohoo, hooray, huzzah""",
    Role.INTENT: """
        will, shall, let, let 's, lets, going to, gonna, want, wants, wanna, wish, would like,
        i wish to, would love, 'd like, happy to, might as well, may as well, had better,
        would rather, would prefer,
        'd better, 'd love, like to, prepared to, intend,
        intends, decided to, plan is, need to,
        needs to, is to, are to, have resolved to, have decided to, have elected to, elect to,
        opt to, choose to, have chosen to, gotta, fixing to, aim to, aiming to, keen to, ready to,
        looking to, hoping to, am minded to, 'd best, had best, will have to, got to, 'm after,
        am after, 're after, are after,
        propose to, would like that, 'd like that, prefer that""",
    Role.WISH: f"""
        {_each("would be|'d be", _WELCOME)},
        {_each("would", "do nicely|suit|do me|do us|come in handy")},
        {_each("would not|wouldnt|will not", "go amiss|hurt|say no to|mind")}, could do with,
        could use,
        next stop, here we come, say hello, says hello, say hi, pay a visit, pays a visit,
        after much thought, after some thought, after a lot of thought, having thought about it,
        it is decided, mind is made up, made up my mind, can not resist, cant resist,
        can not wait to,
        would have to be, destination, it is time""",
    Role.COURTESY: f"""
        g day, gday, ciao, howdy, hola, ahoy, kia ora, salaam, namaste, bonjour, hallo,
        thank you so much, stay warm, stay safe,
        take care, howya, {_each("thanks a", "mill|million|bunch|ton")},
        that will do, that will do me,
        bud, buddy,
        big man, pal, dude, eh, {_each("great|fun|lovely|cracking|nice", "game")},
        hi, hello, hey, hiya, heya, yo, dear, greetings, hail, morning, evening, afternoon,
        {_each("good", "morning|evening|afternoon|day|luck|game|games|hunting")}, judge, gm, mate,
        folks, guys, for the greater good, for the emperor, for the lady, for sigmar, for glory,
        for the dark gods, oi,
        blood for the blood god, organiser, organizer, umpire, sir, nothing personal, no offence,
        never again,
        no hard feelings,
        {_each("hi|hello|hey|morning|evening|thanks|cheers|dear", "all|there|everyone")},
        thanks, thank you, thx, ty, ta, cheers, many thanks, thanks a lot, thanks very much,
        ta muchly,
        thank you very much, thanks so much, thanks in advance, much obliged, regards,
        kind regards, best regards, warm regards, best wishes, all the best, best, yours,
        sincerely, yours sincerely, yours faithfully, yours truly,
        bye, ttfn, love, xx, xxx, gg, sorry, oops, apologies,
        key, i mean it, i meant it, i did mean it, i really meant it, i do mean it, make it so,
        no problem, no worries, here goes, here you go,
        here they are, as follows, see below,
        see attached, attached, that 's all, that is all, that all,
        that 's all from me, that 's it for,
        that 's me, that 's me done, nothing else, that 's everything, that 's the lot,
        {_each("sorry|apologies", "for the delay|it 's late|this is late|these are late")},
        {_each("thanks for", "running this|running it|the report|organising|that")},
        see you soon, {_each("see you|see you on", DAYS)},
        {_each("hope that 's|hope this is|hope that is|hope it 's", _ALL_RIGHT)}, can not wait,
        cant wait, i think that 's everything, i think that 's it, i think that 's all,
        {_each("sorry for the|apologies for the|sorry about the", "late reply|wait|lateness")},
        {_each("quick|easy|simple|short", "one|one this time|one from me|turn|season")},
        {_each("keeping it|keep it", "simple|short|brief")}, short and sweet, decision made,
        nothing fancy, bring it on, game on, here we go, here goes nothing, onward and upward,
        onwards and upwards, nothing to add, that is it, that should do it, that will be all,
        yours ever, yours aye, as ever, with thanks, with best wishes, with kind regards,
        thanks ever so, ta very much, cheers mate, much appreciated, appreciate it, nice one,
        have a good one, talk soon, speak soon, toodles, cheerio, over and out, wish me luck,
        see you, see you at the club, see you all""",
    Role.JOINER: """
        and, then, plus, but, so, while, whilst, or, nor, because, though, although, full stop,
        comma""",
    Role.NEGATION: f"""
        not, no, never, nobody, neither, cannot, dont, wont, cant, didnt, havent, hasnt, isnt,
        doesnt, shouldnt, wouldnt, wasnt, avoid, stop, refuse, rather than, instead of,
        decided against, no longer, could not, couldnt, neither of us could,
        hold off, without, yet to, nope, nah, nae, cannae, dinnae, aint, arent, werent, hadnt,
        avoids, avoiding, steer clear, steers clear, well clear, clear of, sell, disband,
        mustnt, pas, nicht, forbid, forbidden, resist, gone off, fat chance, like hell, as if,
        ruled out,
        rule out, {_each("daft|mad|stupid|crazy|foolish|silly|suicide|madness", "to")}""",
    Role.PAST: """
        was, were, had, did, moved, marched, sent, went, attacked, took, recruited, bought, built,
        ordered, wanted, tried, challenged, played, chose, picked, used to, been, already, held,
        raised, hired, gave, offered, scouted, stayed, came, spent, staked""",
    Role.OTHER_DAY: f"""
        yesterday, earlier, {_each("last", "week|night")}, ago""",
    Role.OTHER_TURN: f"""
        {_each("next|last|previous|following|another|coming|future", f"{_TURN}|time|campaign")},
        {_each("last|previous", "years|seasons|turns")},
        {_each("next|following", "week|spring|summer|autumn|winter")}, later, later on, eventually,
        one day, someday, some day, sometime, at some point, tomorrow, soon, in future,
        {_each("turn|season|month|week", "after")}, in the future, long term, previously,
        originally, down the line, down the track, in due course, one of these days,
        some other time, another day, before long, after christmas, in the new year, roadmap,
        {_each("in a few|in a couple of|in two|in three", "turns|seasons|months|weeks")},
        {_each("other|another|different", "league|campaign")},
        friendly, practice, spring, summer, autumn, winter""",
    Role.HEARSAY: """
        say, says, said, saying, told, tell, telling, tells, tell me, wrote, write, writes, type,
        typed, asked,
        asks, suggest, suggests, suggested, reckons, thinks, thought, thinking, claims, claimed,
        heard, hear, rumour, rumor, apparently, suppose, supposing, imagine, hypothetically,
        wonder, wondering, wondered, whether, considering, tempted, toying, debating, example, e g,
        eg, would, could, might, should have, should 've, hope, hoping, hopefully, bet, expect,
        i wish, if only, nearly, almost, pretend, dream, fear, worried, leaning,
        planning, what if, hypothetical, mulling, pondering, contemplating, weighing up, rumoured,
        rumored, according to, suggestion, word is, sez, allegedly, supposedly, reminds,
        remembers""",
    Role.SOMEONE_ELSE: "he, she, someone, somebody, anyone",
    Role.CONDITION: """
        if, unless, only if, provided, providing, assuming, as long as, so long as, depending,
        depends, in case, on condition, otherwise, else, except, until, once, when, whenever,
        pending, subject to, failing that, alternatively""",
    Role.HEDGE: """
        maybe, perhaps, possibly, probably, may, think, guess, reckon, suppose so, unsure, not sure,
        provisional, provisionally, tentative, tentatively, draft, undecided, either, only,
        however, hang on, hold on, wait, or not, wrong, mistake, typo, meant""",
    Role.ABSENCE: f"""
        {_each(_CANNOT, "make it|make club|tell|face|find|be bothered|be arsed|remember")},
        {_each(_CANNOT, "get a game|get together|fit it in|get to the club|agree on a date")},
        no time to play, {_each("instead of|rather than|without", "playing|a fight|a game")},
        {_each("do not tell|dont tell", "anyone|him|her|them")}, only got, only have,
        no brainer, not half, no doubt,
        no question, no contest, no surprise, no surprises, no mercy, no quarter, no prisoners""",
    Role.RETRACTION: f"""
        scrap, scratch, scrub, forget, ignore, disregard, cancel, belay, undo, retract, rescind,
        do not count that, do not count this,
        delete, strike that, take that back, take it back, take back, call off, bin, drop that,
        {_each("wrong", "email|mail|thread|address|campaign|league|chat|window|person")},
        not meant for you, sent in error, sent by mistake""",
    Role.SECOND_THOUGHT: f"""
        never mind, nevermind, nvm, on second thoughts, on second thought, second thoughts,
        changed my mind, change of plan, change of plans, forget i spoke, change of heart,
        no wait, {_each("wait|hang on|hold on", "no")}, forget i said anything, forget i said that,
        actually no, no actually, just kidding, only kidding, kidding, just joking, only joking,
        joking, jk, make that, make it, i mean, i meant, correction, on reflection, edit,
        {_each("hmm|hm|um|erm|er", "no")}, hold that thought, actually leave it,
        actually leave that""",
}
ROLES: dict[tuple[str, ...], Role] = {
    tuple(phrase.split()): role for role, phrases in _LISTS.items() for phrase in phrases.split(",")
}
LONGEST_PHRASE = max(map(len, ROLES))

HARMLESS = frozenset({Role.FILLER, Role.INTENT, Role.COURTESY, Role.JOINER, Role.SECOND_THOUGHT})
_ALWAYS = {Role.NEGATION, Role.OTHER_TURN, Role.HEARSAY, Role.RETRACTION}
LEADS_ON = frozenset({Role.NEGATION, Role.PAST, Role.HEARSAY, Role.CONDITION, Role.INTENT})
"""A line that ends in one of these goes on in the next."""
DOUBTS_AN_ORDER = frozenset({*_ALWAYS, Role.PAST, Role.OTHER_DAY, Role.SOMEONE_ELSE})
DOUBTS_A_RESULT = frozenset({*_ALWAYS, Role.INTENT, Role.CONDITION})


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


LINKS = words("to for at in on into onto by with from of against vs via through after as -> : - =")
"""They join names, and do not show by themselves that an order is meant."""
SMALL_TALK = LINKS | words("a an the and or then i we my you is are it")
ORNAMENTS = words(
    """mighty trusty glorious brave valiant noble loyal fearless gallant dread beloved plucky lovely
    shiny proudly bravely gloriously valiantly merrily happily grimly cautiously carefully steadily
    cheerfully triumphantly menacingly"""
)
IN_ANY_ORDER = ORNAMENTS | words("you have get can could should must on for it go do first")
"""Harmless in an order of any kind, though not in a result."""
STATES = words("is are am 's 're 'm have 've has got there")
"""With no verb of an order beside them, these only say how things stand."""
STATING = STATES | words("needs need looks look sounds seems beats deserves deserve hate hates")
OF_AN_ORDER = words(
    "order orders plan plans idea option options joke off example dream dreams sarcasm pretend "
    "twice each double advice bluff"
)
WANTING = words("please pls plz ideally preferably prefer fancy gimme")
TOWARDS = words("to into onto towards toward upon unto ->")
AT_SOMEONE = LINKS | words("before batter bash hit attack fight annoy visit surprise stop beat the")
"""After one of these, a rival is the object of the clause, and not the one who acts."""
IRREGULAR_PAST = words(
    "saw met made found kept left lost won beat brought caught fell ran rang knew stood began ate"
)
HOBBY = words(
    """paint paints painted painting primed undercoated basing regluing varnish glue glued
    superglue ebay
    sprue sprues resin plastic metal kitbashed kitbash printed shelf cabinet tenner fiver quid bucks
    scenery bases online amazon darts terrain mat photo photos pics album pint pints raffle
    miniatures minis"""
)
OWNS = words("have 've has got own")
WISHES = words("can could may will shall")
"""After one of these, "have" asks for something."""
REVERSES = words("from out away off past around leave leaves leaving abandon than instead")
"""Left over just before a name, one of these may turn the order round."""
BEFORE_A_NAME = words("the my 's")
BEFORE_AN_OBJECT = words("played playing fought faced against vs v versus with by beat")
PLAIN_KEYS = words("form type start where play rule choose results losses paper")
"""Keys of orders that are too common in chat to show that an order is meant."""
HEADINGS = words("move moves movement recruits recruitment purchases shopping buys spending")
ADDRESSING = words("hi hello hey hiya dear morning evening thanks cheers ta you sorry")
"""In a courtesy, one of these may be followed by any word for the reader: "thanks bud"."""
ANNOUNCING = words("order orders here plan")
DANGLING = LINKS | words("a an the my our i we that is are be please do have of , 's")
"""A line that ends in one of these goes on in the next."""
SUBORDINATES = words("when as since before where who which")
"""After an order, what follows one of these is a remark, and its doubts are its own."""
REPORTING = words("say says said told tell tells write wrote heard hear reckons thinks claims")
REASONS = words("because since having seeing")
WAVERING = words("going gonna tempted torn thought considered nearly almost toyed dithered forth")
"""In the past and before a "but", these tell what was not chosen."""
UNSETTLED = words("confirm confirmed follow decide decided check think discuss consider ask")
FOUND_OUT = words("seen saw spoke spoken talked added counted checked looked measured slept")
MISTAKEN = words("wrong backwards mixed muddled swapped mistake")
REMARKS = words("as at while whilst")
"""After a comma, they begin one: "as you suggested", "at least he turned up"."""
MOTIVES = words("purely mainly mostly partly suits love hate")
"""They begin a reason that has no subject: "mostly for the hats"."""
REGRETS = words("lied lie lying misread miscounted mistyped confused dreaming changed undecided")
TALK = words("shout yell holler know tell ring text send sorry apologies correct ask follow")
"""Before an "if", one of these shows that the condition is about the mail, and not the game."""
REAL_LIFE = words(
    """work working busy kids ill sick poorly flu covid holiday hols wedding family baby exams wife
    husband travelling abroad manic hectic swamped shifts overtime rushed hurry typing"""
)
SWORN_BY = words("beard beards gods god sigmar grungni ancestors lady blood hammer throne")
OTHERS = words("he she they hes shes theyve")
OWN_BUSINESS = words("i me my we us our it that this which what")
AGAIN = words("another one at in")
"""They may stand within a list, as in "a wall at Quill and another at Styx"."""
TURNS_BACK = words("actually instead hmm hm wait rather update although")
"""In unread words below an order, these may begin a change of mind."""
STUMBLES = words("sorry oops whoops er erm um rather")
PAUSES = words("wait hang hold on")
POINTERS = words("that this it those these them above which")
EVERYTHING = words("all everything above whole lot")
EARLIER_MAIL = words("last previous earlier mail email message sent yesterday old")
ADDING = words("also another additional additionally add too extra well further")
ASKING = words("what why how when where who which whose whats")
AUXILIARIES = words(
    "can could should shall would will may might do does did is are am was were has"
)
OF_THE_RULES = words(
    """still even allowed legal legally rules rule same both afford or if when once after before
    away reach here far enough yet without ever question query"""
)
"""With one of these, "can I...?" asks what is possible."""
SUBJECTS = words("i we it he she they there that this you my the a anyone")
SEASONS = words("spring summer autumn winter")
TURN_WORDS = words("turn season round week month year")
ABBREVIATIONS = words("st mr mrs dr vs v p s e g approx lt sgt capt incl inc")
CLIPPED = words("pts pt ea locs loc bal max min mon tue tues wed thu thur thurs fri sat sun")
"""With a full stop, these may end a sentence or only be shortened."""

_INFORMAL = """im=i id=i ill=will ive=i theyre=they thats=that u=you ur=your wk=week nite=night
tonite=tonight cos=because coz=because cuz=because bc=because rly=really ya=yes yeh=yes naw=no
w=with wi=with wiv=with tae=to intae=into ma=my wis=was woz=was iz=is dat=that dis=this dem=them
doon=down oot=out ower=over gie=give gies=get deid=dead nowt=nothing tho=though
drawed=drew fwd=forward frm=from thru=through unto=to cuppla=couple gunna=gonna"""
INFORMAL = dict(pair.split("=") for pair in _INFORMAL.split())
"""Spellings from phones, dialects and orcs, each with the word that it stands for."""

ARMY_SLANG = {
    "orc": ("greenskins",),
    "ork": ("greenskins",),
    "goblin": ("greenskins", "gobbos"),
    "dwarf": ("stunties",),
    "skaven": ("rats", "ratmen"),
    "beastmen": ("beasts", "goats"),
    "bretonnia": ("brets", "bretonnians"),
    "necron": ("crons",),
    "tyranid": ("nids", "bugs"),
    "daemon": ("demons",),
}
"""What players call an army whose name has this in it."""

_UNITS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: number for number, word in enumerate(_UNITS.split(), 1)} | {
    **{word: 10 * number for number, word in enumerate(_TENS.split(), 2)},
    "zero": 0,
    "dozen": 12,
    "hundred": 100,
    "thousand": 1000,
}
