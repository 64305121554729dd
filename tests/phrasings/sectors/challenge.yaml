orks:
  Iron Fist challenges for Brand: &brand Iron Fist challenges for Brand
  Attack Brand: *brand
  Attack Dave: *brand
  Iron Fist vs Brand: *brand
  I'm challenging Dave for Brand with Iron Fist: *brand
  Iron Fist takes Brand off Dave: *brand
  Iron Fist attacks Dave's Reserve at Brand: *brand
  Launch an assault on Brand from Kronos using Iron Fist: *brand
  Send Iron Fist to attack Brand, no bombardment: *brand
  Iron Fist challenges for Brand with bombardment: &shelled Iron Fist challenges for Brand with bombardment
  Iron Fist hits Brand + bombardment (10 tokens): *shelled
  Iron Fist attacks Brand. Bombard it first.: *shelled
  Bombard Brand, then attack with Iron Fist: *shelled
  Buy a bombardment for Iron Fist's attack on Brand: *shelled
  Buy a bombardment and use it on Iron Fist's challenge at Brand: *shelled
  Spearhead attacks Brand via Kronos: &via Spearhead moves to Kronos | Spearhead challenges for Brand
  "move: Spearhead to Kronos and attack Brand": *via
  Spearhead to Kronos, then challenge Brand: *via
  Spearhead and Home Guard move to Kronos and attack Brand: Spearhead moves to Kronos | Home Guard moves to Kronos | Spearhead challenges for Brand | Home Guard challenges for Brand
  Spearhead attacks Brand: "! Brand is not next to Vigil"
  Dave attacks Kronos: unread
  If Dave leaves Brand I might attack it: unread
  What do I need to roll to challenge Brand?: unread
  "Iron Fist has a go at Dave in Brand, and\nI'll pay for the bombardment": Iron Fist challenges for Brand with bombardment
  Iron Fist assaults Brand, and I'll pay for a bombardment to help: Iron Fist challenges for Brand with bombardment
  Iron Fist attacks Brand. I'd like some artillery support for that: *shelled
  Iron Fist to Brand, with a bombardment: "? Iron Fist challenges for Brand with bombardment"
  Spearhead up to Kronos and have them challenge Brand from there: Spearhead moves to Kronos | Spearhead challenges for Brand
  "Send the Iron Fist in to attack Dave at Brand. I'll\nfork out for the bombardment.": Iron Fist challenges for Brand with bombardment
  Buy a bombardment and attack Brand with Iron Fist: Iron Fist challenges for Brand with bombardment
  Buy a bombardment. Iron Fist attacks Brand.: "? Iron Fist challenges for Brand with bombardment"
  Attack Brand with Iron Fist, buy the +1 bombardment: Iron Fist challenges for Brand with bombardment
daemons:
  Iron Fist challenges for Brand with bombardment and prayer: Iron Fist challenges for Brand with bombardment and prayer
  Iron Fist prays and attacks Brand: &prayed Iron Fist challenges for Brand with prayer
  Attack Brand, praying at the shrine: *prayed
  Pray at the shrine and attack Brand with Iron Fist: Iron Fist challenges for Brand with prayer
