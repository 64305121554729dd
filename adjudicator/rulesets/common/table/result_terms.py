"""The everyday words for a margin, for a beating, and for agreeing with a report or not."""

MARGINS: dict[str, str | tuple[str, ...]] = {
    "minor|minor win|minor victory": "minor",
    "solid|solidly|solid win|solid victory": "solid",
    "massacre|massacre win|massacre victory": "massacre",
}
ROUGH: dict[str, str | tuple[str, ...]] = {
    "narrow|narrowly|close|barely|only just|marginal|marginally|slight|slim|small|tight|pyrrhic"
    "|by a whisker|by a hair|by a nose|skin of my teeth|skin of "
    "his teeth|not by much|smallest margin|by one quarter|by a quarter|scrappy": "minor",
    "major|comfortable|comfortably|convincing|convincingly|decisive|decisively|clear|clearly|big"
    "|soundly|easily|easy|handily|decent|comprehensive|comprehensively"
    "|heavily|heavy|badly|miserably|horribly|hands down": "solid",
    "crushing|total|complete|utter|overwhelming|huge|massive|wipeout|wipe out|rout|slaughter"
    "|bloodbath|landslide|whitewash|annihilation|tabling|thrashing|hammering": "massacre",
}
BEAT: dict[str, str | tuple[str, ...]] = {
    "beat|beaten|defeated|bested|overcame|saw off|seen off|outplayed|outfought|held off|drove off"
    "|driven off|repelled|outmanoeuvred|did for|done over|too good for|too strong for"
    "|sent packing|got the better of|won against|won over|won vs|won v"
    "|triumphed over|prevailed over|prevailed against|vanquished|outscored|threw back|thrown back"
    "|turned back|drove back|driven back|got up over|got past"
    "|chased off|ran off|repulsed|outdid|did over|outgunned|outmaneuvered|outfoxed|outsmarted"
    "|outwitted|outclassed|outshot|conquered|toppled|downed|dispatched|despatched|took down"
    "|taken down"
    "|knocked off|knocked out|beat back|fended off|fought off|got one over on|got the best of"
    "|got the win over|got the win against|had the better of|had the beating of|did a number on"
    "|too much for|put to flight|licked|worsted|turned over|done in|sorted out": "",
    "massacred": "massacre",
    "edged|edged out|pipped|scraped past|squeaked past|nicked it from|outlasted": "?minor",
    "thrashed|hammered|trounced|battered|mauled|thumped|whipped|walloped"
    "|broke|stuffed|spanked|ran all over|ran right over|rolled right over|went straight through"
    "|walked all over|ran over|rolled over|ran rings round"
    "|clobbered|duffed up|schooled|owned|bashed|beat up|beaten up|scattered|humbled|gubbed|humped"
    "|skelped|leathered|tonked|twatted|pummelled|pummeled|drubbed|whupped|whooped|creamed|smoked"
    "|spanked|caned|tanned|thrashed|belted|panned|roasted|shellacked|waxed|clattered|lamped|rolled"
    "|flogged|slapped|smacked|dominated|bullied|bulldozed|pwned|took to the cleaners"
    "|taken to the cleaners|made short "
    "work of"
    "|ran rings around|ran circles around|kicked in|stomped on|sat on|dunked on": "?solid",
    "tabled|wiped out|crushed|smashed|destroyed|annihilated|slaughtered|routed|obliterated|stomped"
    "|wrecked|flattened|steamrolled|steamrollered|pasted|demolished|overran|butchered|krumped"
    "|wiped the floor with|murdered|wiped|shot to bits|shot off the "
    "table|took apart|taken apart|snuffed out|purged|exterminated|decimated|overrun|overwhelmed"
    "|tore apart|torn apart|tore through|cut to pieces|cut to ribbons|mullered|rinsed"
    "|marmalised|pulverised|pulverized|vaporised|vaporized|eviscerated|shredded|minced|mulched"
    "|nuked"
    "|deleted|erased|squashed|trampled|buried|blitzed|dismantled|devoured|humiliated|whitewashed"
    "|rekt"
    "|curb stomped|blew away|blown away|mopped the floor with|made mincemeat of|ripped apart"
    "|ripped to shreds|torn to shreds|chewed up|put to the sword|ate alive|eaten "
    "alive": "?massacre",
}
NO_BEATING = frozenset(
    """texted phoned called emailed mailed messaged pinged contacted thanked owed hosted joined
    visited missed congratulated helped reminded invited answered warned teased faced engaged
    charged cheated rescheduled cancelled canceled postponed ghosted ignored surprised impressed
    spotted noticed collected dropped fetched greeted annoyed bored amused underestimated chased
    pestered""".split()  # noqa: SIM905
)
ARMY = "army|force|forces|host|horde|herd|legion|throng|warband|gang|crew|lot|lads|boys|boyz|men"
ARMY += "|guys|side|troops"
WRITER = "i|we|me|us|da boyz|the boyz|the lads|mine|myself|self|yours truly|" + "|".join(
    f"{whose} {army}" for whose in ("my", "our") for army in ARMY.split("|")
)
OPPONENT = (
    "he|she|they|him|her|them|em|my opponent|opponent|other side|other lot|other guy|other team"
    "|enemy|foe|opposition|"
) + "|".join(f"{whose} {army}" for whose in ("his", "her", "their") for army in ARMY.split("|"))
WALLS = "walls|castle|gates|garrison|defenders|defences|defenses"
AGREES = (
    "he's right|she's right|what happened|no argument|fair enough|nothing wrong|yes|yep|yeah|yup"
    "|aye|agree|agreed|is right|'s right|looks right"
    "|sounds right|seems "
    "right|about right|correct"
    "|accurate|true|is fine|'s fine|looks fine|looks good|sounds good|spot on|that's the one"
    "|confirm|vouch"
    "|tallies|matches|checks out|accept|rubber stamp|sign it off|sign off|approve|approved"
    "|no quarrel|no disagreement|thumbs up|telling the truth|tells the truth|is the truth"
    "|has reason"
)
OBJECTS = (
    "never played|never finished|never even finished|did not finish|never happened|wrong"
    "|incorrect|inaccurate|untrue|false|mistaken|error|take issue|object|protest|disagree"
    "|dispute"
    "|contest|challenge that|appeal|nonsense|rubbish|having a laugh|pulling your leg|making it up"
    "|contesting|disputing|not accepting|not agree|have not played|have not even played"
    "|havent played|havent even played|never even played"
    "|miscounted|misreported|fiction|lies"
)
