# What each territory usually adds to an army. The capital's row is what every army has.
Capital:
  points: 1500
  characters: 1
  special: 2
  rare: 1
  war_machines: 1
  monsters: 1
  magic_items: 3
  magic_points: 100
Wizard's Tower: {wizards: 1}
Sacred Grove: {rare: 1}
Shrine: {battle_standards: 1}
Temple: {wizard_lords: 1}
Village: {special: 1}
Town: {non_wizards: 1}
Road: {points: 25}
River: {points: 25}
Bridge: {points: 75}
Silver Mine: {magic_items: 1, magic_points: 50}
Gold Mine: {magic_items: 1, magic_points: 100}
Mountain Pass: {points: 100}
Mountain: {skirmishers: 1, monsters: 1}
Forest: {skirmishers: 1, war_machines: 1}
Ruins: {magic_items: 2, magic_points: 100}
