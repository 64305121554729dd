orks:
  Teleport Spearhead to Kronos: &jump Teleport Spearhead to Kronos
  Use the teleporter to send Spearhead to Kronos: *jump
  Spearhead jumps to Kronos: *jump
  Spearhead to Kronos via the teleporter: *jump
  Beam Vashti over to Iron Fist: "! would take Iron Fist over 1,000"
  Can the teleporter send Spearhead to Kronos?: unread
  Teleport Spearhead across to join Iron Fist: Teleport Spearhead to Kronos
