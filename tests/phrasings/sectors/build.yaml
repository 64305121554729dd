orks:
  Build a force field at Kronos: &field Build a force field at Kronos
  Kronos gets a forcefield: *field
  Spend 20 tokens on a force field for Kronos: *field
  Protect Kronos with a force field (20): *field
  Stick a rocket battery and a rough defence on Kronos: Build a rocket battery at Kronos | Build a rough defence at Kronos
  Defences in the capital, rockets at Kronos: Build a rough defence at Vigil | Build a rocket battery at Kronos
  Spearhead to Kronos and build a force field there: Build a force field at Kronos | Spearhead moves to Kronos
  Buy a bombardment: &shell Buy a bombardment
  Buy a bombardment to keep for later: *shell
  Get me two bombardments: Buy a bombardment | Buy a bombardment
  Build a force field: "! Say where"
  There's a teleporter at Vigil: unread
  Dave has a force field at Brand: unread
  How much is a force field at Kronos?: unread
  Force feild at Vigil pls: "? Build a force field at Vigil"
  I want 2 rocket batteries at Kronos: "? Build a rocket battery at Kronos"
tau:
  Build a teleporter: Build a teleporter at Lament
