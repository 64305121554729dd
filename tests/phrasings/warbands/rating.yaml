battle:
  Rate the warband at 118: &rating Rate the warband at 118
  rating now 118: *rating
  My rating has gone up from 100 to 118: *rating
  I'm on 118 now: *rating
  I won, new rating 118: Battle 1.1 was a win for Ambermarch | Rate the warband at 118
  Rating up 18: "? Rate the warband at 118"
  Rating down by 6: "? Rate the warband at 94"
  Her rating is 130: unread
  Ann's rating is 130: unread
  Lost two henchmen so I drop to 91: "? Rate the warband at 91"
  Rating went up anyway, 112: "? Rate the warband at 112"
  won rating 118: "Rate the warband at 118 | ? Battle 1.1 was a win for Ambermarch"
  "Ann won, I'm on 96": "Battle 1.1 was a win for Emberland | ? Rate the warband at 96"
  I'm on 104 after the post game stuff: "? Rate the warband at 104"
  Say I lose but my rating goes up to 115, do I keep it?: unread
  Down to 94 after the injury rolls: Rate the warband at 94
