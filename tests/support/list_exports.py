"""Invented army lists, in the shape of each builder's text export."""

from typing import NamedTuple


class Export(NamedTuple):
    text: str
    name: str
    stated: int | None
    units: list[tuple[str, str, int, int, str]]
    """Name, kind, models, points and wargear."""


def _stats(name, figures):
    names = ("M", "WS", "BS", "S", "T", "W", "I", "A", "Ld")
    pairs = zip(names, figures, strict=True)
    return f"[{name}] " + "\xa0".join(f"{stat}({figure})" for stat, figure in pairs)


_REEVE = "Boat hook, Oilskin coat, General, Wizard [Level 2 Wizard]"
_PIKES = "Eel pikes, Drilled (0-1 per 1000 points), Standard bearer [Old Sail]"
_FENS = [
    ("Reeve of the Outer Marshes (Bailiff)", "Characters", 1, 210, _REEVE),
    ("Fen Pikemen", "Core Units", 20, 165, _PIKES),
    ("Punt Guns", "Core Units", 2, 90, "Duck shot"),
]
_ENDING = '---\nCreated with "Old World Builder"\n\n[https://old-world-builder.com]'

EXPORTS = {
    "old world regular": Export(
        f"""\
===
The Fen Levy [465 pts]
Some Game, Marsh Folk, Open War + Long Night
===

++ Characters [210 pts] ++

Reeve of the Outer Marshes (Bailiff) [210 pts]\x20
- Boat hook
- Oilskin coat
- General
- Wizard [Level 2 Wizard]
Special Rules: Wader, Sure of Foot (2), Knows the Tides

{_stats("Bailiff", "463443428")}
{_stats("Pony", "73-3--21-")}

++ Core Units [255 pts] ++

20 Fen Pikemen [165 pts]\x20
- Eel pikes
- Drilled (0-1 per 1000 points)
- Standard bearer [Old Sail]

2 Punt Guns [90 pts]\x20
- Duck shot

{_ENDING}""",
        "The Fen Levy",
        465,
        _FENS,
    ),
    "old world compact, in German": Export(
        f"""\
++ Charaktere [210 Pkte.] ++
Reeve of the Outer Marshes (Bailiff) [210 Pkte.]\x20
({_REEVE})

++ Kerneinheiten [255 Pkte.] ++
20 Fen Pikemen [165 Pkte.]\x20
({_PIKES})

2 Punt Guns [90 Pkte.]\x20
(Duck shot)

{_ENDING.replace("Created with", "Erstellt mit")}""",
        "",
        None,
        [(u[0], "Kerneinheiten" if u[2] > 1 else "Charaktere", *u[2:]) for u in _FENS],
    ),
    "old world markdown": Export(
        f"""\
## The Fen Levy [465 pts]
Some Game, Marsh Folk, Open War

### Characters [210 pts]
- Reeve of the Outer Marshes (Bailiff)  [210 pts]\x20
 -# ({_REEVE})
 - __Special Rules:__ *Wader, Sure of Foot (2), Knows the Tides*
 - {_stats("Bailiff", "463443428")}
### Core Units [255 pts]
- 20 Fen Pikemen [165 pts]\x20
 -# ({_PIKES})
- 2 Punt Guns [90 pts]\x20
 -# (Duck shot)

*Created with "Old World Builder"* - https://old-world-builder.com""",
        "The Fen Levy",
        465,
        _FENS,
    ),
    "old world simple": Export(
        f"""\
Reeve of the Outer Marshes (Bailiff), {_REEVE} - 210
20 Fen Pikemen, {_PIKES} - 165
2 Punt Guns, Duck shot - 90

{_ENDING}""",
        "",
        None,
        [(u[0], "" if u[2] > 1 else "Character", *u[2:]) for u in _FENS],
    ),
    "battlescribe": Export(
        """\
++ Patrol (Salt Miners) [61 PL, 1,240pts] ++

+ Configuration +

Size of Game: 2. Raid (1500 Point limit)

+ HQ +

Pit Overseer [5 PL, -1CP, 104pts]: 2x Hand Lamp, Long Handled Mattock [10pts]
. Heirlooms: Grandfather's Whistle [15pts]

+ Troops +

Brine Watchmen [50 PL, 1,016pts]: 16x Brine Watchman, 16x Shovel, Musician

Blasting Party [6 PL, 120pts]
. 4x Sapper [80pts]: 4x Fuse, 8x Keg
. Sapper Foreman [40pts]: Match

++ Total: [61 PL, 1,240pts] ++

Created with BattleScribe (https://battlescribe.net)""".replace("\n", "\r\n"),
        "",
        1240,
        [
            (
                *("Pit Overseer", "HQ", 1, 104),
                "2x Hand Lamp, Long Handled Mattock; Heirlooms: Grandfather's Whistle",
            ),
            ("Brine Watchmen", "Troops", 16, 1016, "16x Brine Watchman, 16x Shovel, Musician"),
            (
                "Blasting Party",
                "Troops",
                5,
                120,
                "4x Sapper: 4x Fuse, 8x Keg; Sapper Foreman: Match",
            ),
        ],
    ),
    "new recruit": Export(
        """\
Drifters - Comet Clans - Long Way Round - [395 pts]

# ++ Army Roster ++ [395 pts]
## Configuration
Size of Game: Raid (500 Point limit)

## Character [195 pts]
Navigator in Pressure Suit [95 pts]: Warlord, Sextant [5 pts], Brass Flare Pistol [10 pts]
Old Pilot [100 pts]

## Infantry [200 pts]
Ice Haulers [65 pts]:
• 1x Gaffer [11 pts]: Ice saw, Flare pistol
• 9x Hauler w/ long-handled hook: Hook, Rope
Tug [135 pts]: 2x Winch""",
        "Drifters - Comet Clans - Long Way Round",
        395,
        [
            (
                "Navigator in Pressure Suit",
                "Character",
                1,
                95,
                "Warlord, Sextant, Brass Flare Pistol",
            ),
            ("Old Pilot", "Character", 1, 100, ""),
            (
                *("Ice Haulers", "Infantry", 10, 65),
                "1x Gaffer: Ice saw, Flare pistol; 9x Hauler w/ long-handled hook: Hook, Rope",
            ),
            ("Tug", "Infantry", 1, 135, "2x Winch"),
        ],
    ),
    "new recruit tournament": Export(
        """\
+++++++++++++++++++++++++++++++++++++++++++++++
+ FACTION KEYWORD: Drifters - Comet Clans
+ TOTAL ARMY POINTS: 380pts
+
+ ENHANCEMENT: Star Chart (on Char1: Navigator)
+ NUMBER OF UNITS: 3
+++++++++++++++++++++++++++++++++++++++++++++++

Char1: 1x Navigator (125 pts): Warlord, Sextant
Enhancement: Star Chart (+30 pts)

6x Ice Haulers (120 pts): 6 with Hook, Rope
1x Tug (135 pts): Plated hull, 2x Winch

Created with newrecruit.eu v1.2""",
        "",
        380,
        [
            (
                "Navigator",
                "Character",
                1,
                125,
                "Warlord, Sextant; Enhancement: Star Chart (+30 pts)",
            ),
            ("Ice Haulers", "", 6, 120, "6 with Hook, Rope"),
            ("Tug", "", 1, 135, "Plated hull, 2x Winch"),
        ],
    ),
    "app": Export(
        """\
Long Way Round (295 Points)

Comet Clans
Small Raid (500 Points)
Salvage Crew

CHARACTERS

Navigator in Pressure Suit (95 Points)
    • Warlord
    • 1x Sextant

OTHER DATASHEETS

Ice Haulers (65 points)
    • 1x Sledge
    • 1x Gaffer
        • 1x Ice saw
          1x Flare pistol
    • 9x Hauler
        • 9x Hook

Tug (135 Points)
    • 2x Winch
      1x Plated hull

Exported with App Version: v1.2.0 (3), Data Version: v45""",
        "Long Way Round",
        295,
        [
            ("Navigator in Pressure Suit", "Characters", 1, 95, "Warlord, 1x Sextant"),
            (
                *("Ice Haulers", "Other datasheets", 10, 65),
                "1x Sledge, 1x Gaffer, 1x Ice saw, 1x Flare pistol, 9x Hauler, 9x Hook",
            ),
            ("Tug", "Other datasheets", 1, 135, "2x Winch, 1x Plated hull"),
        ],
    ),
}
