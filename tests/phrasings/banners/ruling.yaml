ruling:
  Battle 1.1 is a solid win for Xalt, as Xalt reported it: &xalt Battle 1.1 is a solid win for Xalt, as Xalt reported it
  Ann's report stands: *xalt
  I'm going with Ann's version: *xalt
  Battle 1.1 is a minor win for Nightreach: &minor Battle 1.1 is a minor win for Nightreach
  Give Dave the win, but only a minor: *minor
  Battle 1.1 is a massacre for Xalt: Battle 1.1 is a massacre for Xalt
  Battle 1.1 is a draw: &draw Battle 1.1 is a draw
  I'm calling Blackfen a draw: *draw
  Battle 1.1 is left to the dice: &paper Battle 1.1 is left to the dice
  Let the dice sort it out: *paper
  Ann won: "? Battle 1.1 is a solid win for Xalt, as Xalt reported it"
  I don't believe Dave: unread
  Leaning towards upholding Xalt: unread
  Dave's story holds up better: "? Battle 1.1 is a solid win for Nightreach, as Nightreach reported it"
  Battle 1.1 is as Xalt reported it: *xalt
  Call it a minor win for Dave, and use Ann's figures for her own losses.: "? Battle 1.1 is a minor win for Nightreach"
  Call it a draw. I believe Ann.: "? Battle 1.1 is a draw"
  Dave loses by a massacre: "? Battle 1.1 is a massacre for Xalt"
  Overrule Dave: "? Battle 1.1 is a solid win for Xalt, as Xalt reported it"
  "Let's split the difference: solid win for Dave.": Battle 1.1 is a solid win for Nightreach
  Split the difference: unread
  Blackfen: unread
