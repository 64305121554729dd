xalt:
  I'd like to ally with Dave: &ally Seek an alliance with Nightreach
  Tell Dave I'm up for an alliance if he is: *ally
  Offer the Dark Elves an alliance: *ally
  alliance with Mr Webb: *ally
  Dave is a terrible ally: unread
  I'd like to ally with Dave's elves: *ally
  Me and Sue have agreed to ally so put that down: Seek an alliance with Aldermark
  "Ally with Aldermark (Sue)": Seek an alliance with Aldermark
  Team me up with Sue: Seek an alliance with Aldermark
  Teaming up with Sue, she should be naming me too: Seek an alliance with Aldermark
  Had a word with Sue at the club and we're going to be allies: Seek an alliance with Aldermark | unread
  Ally with Dave's elves: Seek an alliance with Nightreach
  Pay me 500 gold and I will ally with Sue: "? Seek an alliance with Aldermark"
allied:
  Renounce our alliance: &end Renounce the alliance with Aldermark
  I'm ending the alliance with Sue: *end
  I'm betraying Sue: "? Betray Aldermark"
  "alliance: betray": Betray Aldermark
  I'm giving notice on our alliance: Renounce the alliance with Aldermark
  Should I give notice on the alliance?: unread
  I want to end my alliance with Sue: Renounce the alliance with Aldermark
  I'm stabbing Sue in the back: "? Betray Aldermark"
