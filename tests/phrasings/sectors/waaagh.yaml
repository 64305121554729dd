orks:
  Waaagh! Spearhead goes for Ulmar: &ulmar Waaagh! Spearhead goes for Ulmar
  Call a Waaagh and send Spearhead into Ulmar: *ulmar
  Spearhead waaaaghs into Ulmar: *ulmar
  Spearhead to Ulmar with the waaagh (10 tokens): *ulmar
  Waaagh with Spearhead to Ulmar and Home Guard to Malach: Waaagh! Spearhead goes for Ulmar | Waaagh! Home Guard goes for Malach
  WAAAGH! Iron Fist attacks Brand: "? Iron Fist challenges for Brand"
  WAAAGH!: unread
  Spearhead to Kronos, and afterwards I'm calling a Waaagh to carry them on to Lethe: Spearhead moves to Kronos | Waaagh! Spearhead goes for Lethe
  Spearhead to Kronos. After the fighting, waaagh them into Lethe.: Spearhead moves to Kronos | Waaagh! Spearhead goes for Lethe
  Waaagh time. Iron Fist moves to Lethe, then I'll waaagh Spearhead into Ulmar: Waaagh! Spearhead goes for Ulmar | ? Iron Fist moves to Lethe
  I'm calling a Waaagh so Spearhead can seize Ulmar: Waaagh! Spearhead goes for Ulmar
battle:
  Waaagh! Iron Fist goes for Brand with bombardment: Waaagh! Iron Fist goes for Brand with bombardment
  I'm calling a Waaagh! Spearhead seizes Ulmar.: *ulmar
  Spearhead grabs Ulmar: "? Waaagh! Spearhead goes for Ulmar"
