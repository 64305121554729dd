xalt:
  Give Old Scale the Jade Club: &club Buy Jade Club for Old Scale
  jade club for my general: *club
  Old Scale would like a Jade Club: *club
  Jade Club (Old Scale): *club
  It is written that the Jade Club belongs in the claws of Old Scale: "? Buy Jade Club for Old Scale"
  Old Scale's Jade Club was lost in the post: unread
nightreach:
  Send my assassin after the lord in Ashford, and give him the cloak of dusk: Whisper hunts a lord in Ashford | Buy Cloak of Dusk for Whisper
  Whisper fancies the Cloak of Dusk, get him that: Buy Cloak of Dusk for Whisper
