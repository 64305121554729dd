xalt:
  G'day, Sun Host to Oakvale thanks bud: Sun Host moves to Oakvale
  Sun Host to Oakvale thnaks: Sun Host moves to Oakvale
  Sun Host atacks Oakvale: "? Sun Host moves to Oakvale"
  Xalt offers alliance to Aldermark: Seek an alliance with Aldermark
  "Sun Host to Oakvale.\n\nStay warm,\nAnn": Sun Host moves to Oakvale
  Sun Host dont move: Sun Host holds
  march on oakvale I need the gold: Sun Host moves to Oakvale | unread
  We talked at the pub, and I would like to ally with Sue: Seek an alliance with Aldermark | unread
  Ally with Davvo: "? Seek an alliance with Nightreach"
  Gies 10 saurus for Sun Host and send them tae Oakvale pal: Recruit 10 Saurus at Reedmere for Sun Host | Sun Host moves to Oakvale
  Sun Host bimbles ootae Oakvale: "? Sun Host moves to Oakvale"
  Due to my thesis I will march on Oakvale: Sun Host moves to Oakvale | unread
  There is no way I will march on Oakvale: unread
  "I shall send the Sun Host on to Oakvale, as I\ndo not care for the look of those Dark Elves.": Sun Host moves to Oakvale | unread
  I don't suppose I will march on Oakvale: unread
  march on Oakvale I don't think: unread
  "Sun Host to Oakvale.\n\nStay dry, everyone": Sun Host moves to Oakvale | unread
  I would also like to offer Dave an alliance: Seek an alliance with Nightreach
  I have thought it over and I want to march on Oakvale: Sun Host moves to Oakvale
  ugh nearly forgot, sun host to oakvale: Sun Host moves to Oakvale
  Lizards to Oakvale: Sun Host moves to Oakvale
  sun host stay put sorry on the bus: Sun Host holds | unread
  Sun Host to Oakvale, since nobody else can get near it: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale in case it comes to a fight: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale, which is not happening: "? Sun Host moves to Oakvale"
  Sun Host holds, I don't trust Dave an inch: Sun Host holds | unread
  I'll head for Oakvale rather than Thornwood as she wants that one: Sun Host moves to Oakvale | unread
  Could I have 10 Saurus for Sun Host? Thanks: Recruit 10 Saurus at Reedmere for Sun Host
  Could Sun Host actually take Oakvale with only 70 Saurus? Cheers: unread
  sun host to oakvale pls i dont trust dave: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale, just in case Dave gets ideas: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale so that I can bother Dave later on: Sun Host moves to Oakvale | unread
  "a) ally with Sue\nb) Sun Host to Oakvale": Seek an alliance with Aldermark | Sun Host moves to Oakvale
  10 Saurus for Sun Host (finally painted them): Recruit 10 Saurus at Reedmere for Sun Host | unread
  "Hello all-seeing GM,\nSun Host to Oakvale": Sun Host moves to Oakvale
a short first name:
  Attack Di at Blackfen: Sun Host moves to Blackfen
xalt at home:
  "Sun Host to Oakvale 😊 Also 10 Saurus (120)": Sun Host moves to Oakvale | Recruit 10 Saurus at Sunspire for Sun Host
  "- 10 Saurus (120)\n- 10 Skinks (60)\n- Jade Club for Old Scale (35)": Recruit 10 Saurus at Sunspire for Sun Host | Recruit 10 Skinks at Sunspire for Sun Host | Buy Jade Club for Old Scale
  and a couple of Kroxigor: Recruit 2 Kroxigor at Sunspire for Sun Host
  get me 10 saurus mate I haven't painted the rest: Recruit 10 Saurus at Sunspire for Sun Host | unread
  "Sun Host to Oakvale\nRecruit 10 Saurus (120g)\nTotal 120, leaves 180.": Sun Host moves to Oakvale | Recruit 10 Saurus at Sunspire for Sun Host | unread
  Too black to march. Buy 10 saurus: Recruit 10 Saurus at Sunspire for Sun Host | unread
aldermark:
  rw to blackfen: River Watch moves to Blackfen
