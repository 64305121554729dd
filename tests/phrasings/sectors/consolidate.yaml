orks:
  Spearhead consolidates to Kronos: &kronos Spearhead consolidates to Kronos
  After the fighting, move Spearhead to Kronos: *kronos
  Move Spearhead to Kronos after the battles: *kronos
  Once the battles are done, bring Spearhead to Kronos: *kronos
  Consolidation - Spearhead to Kronos: *kronos
  Iron Fist attacks Brand and afterwards falls back to Vigil: Iron Fist challenges for Brand | Iron Fist consolidates to Vigil
battle:
  Win or lose, consolidate Spearhead into Kronos: *kronos
  Spearhead stays where the fighting leaves it: ""
  Can Spearhead still consolidate to Kronos?: unread
