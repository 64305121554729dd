week:
  Attack when the game is at a location of yours: &attack Attack when the game is at a location of yours
  If it's at my place I'd rather attack than defend: *attack
  If it ends up at the Alley I want to be the attacker: *attack
  Defend when the game is at a location of yours: &defend Defend when the game is at a location of yours
  I'll defend: *defend
  Tom always attacks: unread
  If it ends up at the Alley I'd rather attack than defend: Attack when the game is at a location of yours
