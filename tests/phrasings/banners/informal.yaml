xalt:
  G'day, Sun Host to Oakvale thanks bud: Sun Host moves to Oakvale
  Sun Host to Oakvale thnaks: Sun Host moves to Oakvale
  Sun Host atacks Oakvale: "? Sun Host moves to Oakvale"
  Xalt offers alliance to Aldermark: Seek an alliance with Aldermark
  "Sun Host to Oakvale 😊 Also 10 Saurus (120)": Sun Host moves to Oakvale | Recruit 10 Saurus at Sunspire
  "Sun Host to Oakvale.\n\nStay warm,\nAnn": Sun Host moves to Oakvale
  Sun Host dont move: Sun Host holds
  march on oakvale I need the gold: Sun Host moves to Oakvale | unread
  We talked at the pub, and I would like to ally with Sue: Seek an alliance with Aldermark | unread
  Ally with Davvo: "? Seek an alliance with Nightreach"
