"""The closed lists of English words that the reader knows, each by the role that it plays."""

from enum import Enum, auto

from adjudicator.documents.reader import fillers
from adjudicator.documents.reader.fillers import TURN, each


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


_CANNOT = "can not|cannot|cant|cannae|will not|wont|could not|couldnt"
_RECORDS = "|".join(
    f"{verb} {what}"
    for verb in ("count", "enter", "record", "log", "use", "submit", "process", "act on")
    for what in ("that", "this", "it", "those", "these", "anything", "any of")
)
_LISTS = {
    Role.FILLER: fillers.FILLER,
    Role.INTENT: fillers.INTENT,
    Role.WISH: fillers.WISH,
    Role.COURTESY: fillers.COURTESY,
    Role.JOINER: """
        and, then, plus, but, so, while, whilst, or, nor, because, though, although, full stop,
        however, comma""",
    Role.NEGATION: f"""
        not, no, never, nobody, neither, cannot, dont, wont, cant, didnt, havent, hasnt, isnt,
        doesnt, shouldnt, wouldnt, wasnt, avoid, stop, refuse, rather than, instead of,
        decided against, no longer, could not, couldnt, neither of us could,
        hold off, without, yet to, nope, nah, nae, cannae, dinnae, aint, arent, werent, hadnt,
        avoids, avoiding, steer clear, steers clear, well clear, clear of, sell, disband,
        mustnt, pas, nicht, forbid, forbidden, resist, gone off, fat chance, like hell, as if,
        nothing was, nothing has been,
        ruled out, rule out, {each("daft|mad|stupid|crazy|foolish|silly|suicide|madness", "to")}""",
    Role.PAST: """
        was, were, had, did, moved, marched, sent, went, attacked, took, recruited, bought, built,
        ordered, wanted, tried, challenged, played, chose, picked, used to, been, already, held,
        raised, hired, gave, offered, scouted, stayed, came, spent, staked""",
    Role.OTHER_DAY: f"""
        yesterday, earlier, {each("last", "week|night")}, ago""",
    Role.OTHER_TURN: f"""
        {each("next|last|previous|following|another|coming|future", f"{TURN}|time|campaign")},
        {each("last|previous", "years|seasons|turns")},
        {each("next|following", "week|spring|summer|autumn|winter")}, later, later on, eventually,
        one day, someday, some day, sometime, at some point, tomorrow, soon, in future,
        {each("turn|season|month|week", "after")}, in the future, long term, previously,
        originally, down the line, down the track, in due course, one of these days,
        some other time, another day, before long, after christmas, in the new year, roadmap,
        {each("in a few|in a couple of|in two|in three", "turns|seasons|months|weeks")},
        {each("other|another|different", "league|campaign")},
        {each("learning|teaching|warm up|demo", "game")}, come fall, in the fall, this fall,
        next fall, friendly, practice, spring, summer, autumn,
        winter""",
    Role.HEARSAY: f"""
        say, says, said, saying, told, tell, telling, tells, tell me, wrote, write, writes, type,
        typed, asked,
        asks, suggest, suggests, suggested, reckons, thinks, thought, thinking, claims, claimed,
        heard, hear, rumour, rumor, apparently, suppose, supposing, imagine, hypothetically,
        wonder, wondering, wondered, whether, considering, tempted, toying, debating, example, e g,
        eg, would, could, might, should have, should 've, hope, hoping, hopefully, bet, expect,
        i wish, if only, nearly, almost, pretend, dream, fear, worried, leaning,
        planning, what if, hypothetical, mulling, pondering, contemplating, weighing up, rumoured,
        rumored, according to, suggestion,
        {each("wants|expects|urging|urges|begging|nagging|on at", "me to|us to")}, would have me,
        prediction,
        convinced, believes, assumes, predicts, my guess is, muttered, word is, sez, allegedly,
        supposedly, reminds,
        remembers""",
    Role.SOMEONE_ELSE: "he, she, someone, somebody, anyone",
    Role.CONDITION: f"""
        if, unless, only if, provided, providing, assuming, as long as, so long as, depending,
        depends, in case, on condition, otherwise, else, except, until, once, when, whenever,
        pending, subject to, failing that, alternatively,
        {each("before i|before we", "agree|confirm|commit|decide|accept")}""",
    Role.HEDGE: """
        maybe, perhaps, possibly, probably, may, think, guess, reckon, suppose so, unsure, not sure,
        provisional, provisionally, tentative, tentatively, draft, undecided, either, only,
        to be confirmed, tbc, tbd, leave it with me, yeah right,
        hang on, hold on, wait, or not, wrong, mistake, typo, meant""",
    Role.ABSENCE: f"""
        {each(_CANNOT, "make it|make club|tell|face|find|be bothered|be arsed|remember")},
        {each(_CANNOT, "get a game|get together|fit it in|get to the club|agree on a date")},
        no way of telling, no way of knowing, no way i 'm, no problem with, no time to play,
        {each("instead of|rather than|without", "playing|a fight|a game")},
        do not tell, dont tell, not a word, not fussed, not bothered, cba, only got, only have,
        no brainer, not half, no doubt,
        no question, no contest, no surprise, no surprises, no mercy, no quarter, no prisoners""",
    Role.RETRACTION: f"""
        scrap, scratch, scrub, forget, ignore, disregard, cancel, belay, revert, withdraw that,
        undo, retract,
        rescind,
        delete, strike that, strike it, treat this as not sent, treat that as not sent,
        take that back, take it back,
        take back, call off, bin, drop that,
        {each("wrong", "email|mail|thread|address|campaign|league|chat|window|person")},
        {each("do not|dont", "put that down|write that down|put me down for anything")},
        {each("do not|dont", _RECORDS)},
        {each("take|cross|strike|scrub", "that off|it off|that out|those off|them off")},
        {each("none of", "the above|that stands|this stands")}, hold that, hold fire,
        {each("do not put|dont put|do not write|dont write", "anything down")}, wipe that,
        unconfirm, unchoose, unsend, that was meant for, all of the above is wrong,
        not meant for you, sent in error, sent by mistake""",
    Role.SECOND_THOUGHT: f"""
        never mind, nevermind, nvm, on second thoughts, on second thought, second thoughts,
        changed my mind, sorry no, change of plan, change of plans,
        forget i spoke, change of heart,
        {each("no", "wait|hang on|hold on|sorry|make that|make it")},
        {each("wait|hang on|hold on|oops|ope", "no")},
        forget i said anything, forget i said that,
        actually no, no actually, just kidding, only kidding, kidding, just joking, only joking,
        joking, jk, make that, make it, i mean, i meant, correction, on reflection, edit,
        {each("hmm|hm|um|erm|er", "no")}, hold that thought, april fool, no i will not,
        no i do not, no i dont,
        back to the drawing board, yeah nah, actually leave it,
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
    """old mighty trusty glorious brave valiant noble loyal fearless gallant dread beloved plucky
    lovely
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
PARTICIPLES = words("built moved marched sent recruited bought raised hired held scouted staked")
HOBBY = words(
    """paint paints painted painting primed undercoated basing regluing varnish glue glued
    superglue ebay
    sprue sprues resin plastic metal kitbashed kitbash printed shelf cabinet tenner fiver quid bucks
    scenery bases online amazon darts terrain mat photo photos pics album pint pints raffle
    miniatures minis"""
)
RESULTS = words("won lost beat drew drawn tied")
OUTCOMES = words("draw win loss minor solid massacre")
TWO_LETTERS = words(
    "be bf bc do dm eg fb gf gl go he hm hr ie it ma np op ox pa pc pm rn sh th tv up wp ya"
)
"""With those that have a role, the everyday words that are as short as an army's initials."""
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
GREETINGS = words("hi hello hey hiya dear morning evening greetings alright")
ANNOUNCING = words("order orders here plan")
DANGLING = LINKS | words("a an the my our i we that is are be please do have of , 's")
"""A line that ends in one of these goes on in the next."""
NEVER_LAST = words(
    "'s a an the my our their its any every I we they he she of into onto if If unless"
)
SUBORDINATES = words("when as since before where who which")
"""After an order, what follows one of these is a remark, and its doubts are its own."""
REPORTING = words("say says said told tell tells write wrote heard hear reckons thinks claims")
REASONS = words("because since having seeing")
EXPLAINS = REASONS | words("as so which before")
"""After an order, a clause that opens with one of these only says why."""
ADVERBS = words("also then now most really just very much quite definitely rather")
"""They may stand within a phrase, as in "would also like"."""
INDEFINITES = words(
    "anyone anybody anything anywhere everyone everybody everything nobody nothing one someone "
    "somebody something somewhere what where who whoever"
)
"""After one of these, "else" is no condition."""
COSTS = words("know pay paying cost costs stump spent gold tokens afford")
WAVERING = words("going gonna tempted torn thought considered nearly almost toyed dithered forth")
"""In the past and before a "but", these tell what was not chosen."""
UNSETTLED = words("confirm confirmed follow decide decided check think discuss consider ask")
URGING = words("urge urges urging nagging talked persuaded")
FOUND_OUT = words(
    "seen saw spoke spoken talked added counted checked looked measured slept "
    "totted went redone finished chatted telephoned phoned rang promised"
)
IDLE_HEDGES = words("think guess reckon either")
"""They unsettle an order only in a later sentence that points back at it."""
WARINESS = words("trust like fancy doorstep")
"""With a rival's name, these tell why: "I do not trust Dave an inch"."""
MISTAKEN = words("wrong backwards mixed muddled swapped mistake")
FOLLY = words(
    "suicide madness mad daft stupid silly crazy nonsense fool idiot dead body likely "
    "chance way think so"
)
"""Beside an order, these may scoff at it."""
MONEY = words("gold g tokens")
OF_TIME = words("until when once")
"""Within a remark, these only say when."""
REMARKS = words("as at while whilst like")
"""After a comma, they begin one: "as you suggested", "at least he turned up"."""
MODALS = words("would could might")
SURVIVED = words("survived lived escaped alive unhurt unharmed safe")
MOTIVES = words("purely mainly mostly partly suits love hate")
"""They begin a reason that has no subject: "mostly for the hats"."""
REGRETS = words("lied lie lying misread miscounted mistyped confused dreaming changed undecided")
TALK = words("shout yell holler know tell ring text send sorry apologies correct ask follow")
"""Before an "if", one of these shows that the condition is about the mail, and not the game."""
REAL_LIFE = words(
    """work working busy kids ill sick poorly flu covid holiday hols wedding family baby exams wife
    husband inlaws travelling abroad manic hectic swamped shifts overtime rushed hurry typing bus
    grandchildren grandkids lecture lectures revision dissertation train commute meeting lunch
    patients smoko phone"""
)
SWORN_BY = words("beard beards gods god sigmar grungni ancestors lady blood hammer throne")
OTHERS = words("he she they hes shes theyve")
AGAIN = words("another one at in")
"""They may stand within a list, as in "a wall at Quill and another at Styx"."""
TURNS_BACK = words("actually instead hmm hm wait rather update although")
"""In unread words below an order, these may begin a change of mind."""
STUMBLES = words("sorry oops whoops er erm um rather")
PAUSES = words("wait hang hold on")
POINTERS = words("that this it those these them above which")
AFTER_A_RETRACTION = words(
    """as yet till until please then for i we at actually sorry and but so mail email message whole
    last one two three order orders move of those that it this them above want lol
    stand stands count counts apply applies"""
)
"""After "ignore that", any other word is what is to be ignored: "ignore that photo"."""
EVERYTHING = words("all both everything above whole lot")
EARLIER_MAIL = words("last previous earlier mail email message sent yesterday old")
ADDING = words("also another additional additionally add too extra well further")
ASKING = words("what why how when where who which whose whats")
AUXILIARIES = words(
    "can could should shall would will may might do does did is are am was were has"
)
OF_THE_RULES = words(
    """still even allowed legal legally rules rule same both afford or if when once after before
    only actually away reach here far enough yet without ever question query"""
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
w=with wi=with wiv=with tae=to intae=into ma=my wis=was woz=was iz=is dat=that dey=they dis=this
dem=them em=them
hame=home hoose=house owt=anything nay=no gi=give xfer=transfer doon=down oot=out ower=over
gie=give gies=get
deid=dead nowt=nothing tho=though
any1=anyone sry=sorry fer=for
drawed=drew fwd=forward frm=from thru=through unto=to cuppla=couple gunna=gonna"""
INFORMAL = dict(pair.split("=") for pair in _INFORMAL.split())
"""Spellings from phones, dialects and orcs, each with the word that it stands for."""

CLIPPED_NAMES = {
    "goblins": ("gobbos", "gobbo"),
    "company": ("co", "coy"),
    "captain": ("capt", "cpt"),
    "crossbowmen": ("xbows", "xbowmen"),
    "wizards": ("wiz",),
    "mountain": ("mtn", "mt"),
    "gaol": ("jail",),
    "street": ("st",),
}
"""How a word within a name is cut short."""

ARMY_SLANG = {
    "orc": ("greenskins",),
    "ork": ("greenskins",),
    "goblin": ("greenskins", "gobbos"),
    "dwarf": ("stunties",),
    "lizardmen": ("lizards",),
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
