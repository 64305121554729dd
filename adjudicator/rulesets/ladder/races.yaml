# The races of the Ladder, with the keys of "races:" in campaign.yaml.

- {name: Wood Elves, other names: [Wood Elf], needs: Forest}
- {name: Beastmen, other names: [Beastman, Beasts of Chaos, Chaos Beastmen], needs: Forest}
- {name: Bretonnia, other names: [Bretonnian, Bretonnians, Brettonia, Brettonians], needs: Village}
- {name: Chaos}
- {name: Chaos Dwarfs}
- {name: Dark Elves, other names: [Dark Elf]}
- {name: Dogs of War}
- {name: Dwarfs}
- {name: Empire}
- {name: High Elves, other names: [High Elf]}
- {name: Lizardmen}
- {name: Orcs and Goblins}
- {name: Skaven}
- {name: Tomb Kings}
- {name: Vampire Counts}
