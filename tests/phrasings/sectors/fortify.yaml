templars:
  Iron Fist fortifies the tile that it stops on: &digs Iron Fist fortifies the tile that it stops on
  Iron Fist digs in: *digs
  Fortify Kronos: *digs
  Have Iron Fist dig in at Kronos: *digs
  Iron Fist stays put and fortifies: *digs
  Iron Fist builds its free rough defence: *digs
  Spearhead fortifies Ulmar: &ulmar Spearhead moves to Ulmar | Spearhead fortifies the tile that it stops on
  Spearhead to Ulmar and fortify it: *ulmar
  Fortify Vigil: "! Say which army"
  Should I fortify Kronos?: unread
  iron fist to lethe and fortify there spearhead to ulmar: Iron Fist moves to Lethe | Spearhead moves to Ulmar | Iron Fist fortifies the tile that it stops on
  iron fist dig in at kronos (the free fortify) spearhead to ulmar: Spearhead moves to Ulmar | Iron Fist fortifies the tile that it stops on
orks:
  Iron Fist fortifies Kronos: "! Black Templars only"
