orks:
  Iron Fist moves to Lethe: &lethe Iron Fist moves to Lethe
  iron fist > lethe: *lethe
  Iron Fist - Lethe: *lethe
  Push the Fist forward into Lethe please: *lethe
  Iron Fist moves in and claims Lethe: *lethe
  Move Iron Fist to Lethe and claim it: *lethe
  I'll take Lethe with Iron Fist: *lethe
  Claim Lethe: *lethe
  Iron Fist attacks Lethe: *lethe
  Odo's mob to Lethe: *lethe
  The army at Kronos goes to Lethe: *lethe
  Iron Fist from Kronos to Lethe: *lethe
  Send Old Odo to Lethe: "? Iron Fist moves to Lethe"
  Pull Iron Fist back to the capital: Iron Fist moves to Vigil
  HG to Ulmar: Home Guard moves to Ulmar
  Home Guard and Spearhead both to Kronos: Home Guard moves to Kronos | Spearhead moves to Kronos
  Iron Fist to Lethe, everyone else stays put: *lethe
  Iron Fist holds Kronos, Spearhead grabs Ulmar: Spearhead moves to Ulmar
  Spearhead to Kronos and hold there: Spearhead moves to Kronos
  Leave Home Guard where it is: ""
  Iron Fist to Brand: "? Iron Fist challenges for Brand"
  Spearhead to Lethe: "! Lethe is not next to Vigil"
  IRON FIST IZ GOIN TO LETHE: *lethe
  Iron Fist in Lethe: "? Iron Fist moves to Lethe"
  Iron Fist is in Kronos: unread
  Don't move Iron Fist to Lethe: unread
  Dave is going to take Lethe: unread
  Should Iron Fist go to Lethe?: unread
  iron fist lethe: *lethe
  "Spearhead +100, Home Guard +100. Both to Ulmar": Reinforce Spearhead with 100 points | Reinforce Home Guard with 100 points | Spearhead moves to Ulmar | Home Guard moves to Ulmar
  "Iron Fist to Styx\nbuild a shrine at Vigil\n\nwait ignore all that, ill send orders tomorrow": unread
  Iron Fist to Styx. Other two both go to Ulmar.: Iron Fist moves to Styx | Home Guard moves to Ulmar | Spearhead moves to Ulmar
  iron fist styx home guard ulmar: Iron Fist moves to Styx | Home Guard moves to Ulmar
  Iron Fist goes to Styx an da Home Guard goes to Ulmar: Iron Fist moves to Styx | Home Guard moves to Ulmar
  Thanks for running it: ""
  Iron Fist to Styx and Spearhead to Ulmar... no wait. Spearhead to Malach: Iron Fist moves to Styx | Spearhead moves to Malach
  "- Build: force field at Vigil\n- Iron Fist -> Styx": Build a force field at Vigil | Iron Fist moves to Styx
  Everything in Vigil relocates to Kronos: Home Guard moves to Kronos | Spearhead moves to Kronos
  I want Spearhead moved to Ulmar: Spearhead moves to Ulmar
  Spearhead out of Ulmar: unread
  Spearhead north to Malach, Home Guard too: Spearhead moves to Malach | Home Guard moves to Malach
  Spearhead to Ulmar. Same for Home Guard.: "Spearhead moves to Ulmar | ? Home Guard moves to Ulmar"
  Move Home Guard up to join Iron Fist: "? Home Guard moves to Kronos"
  Iron Fist defends Kronos against Dave: ""
battle:
  Spearhead to Kronos: "? Spearhead consolidates to Kronos"
