aldermark:
  "Shopping list for River Watch:\n10 halberdiers\nthats all": Recruit 10 Halberdiers at Ashford for River Watch
  "For the River Watch:\n- 10 halberdiers\n- 5 more halberdiers": Recruit 10 Halberdiers at Ashford for River Watch | Recruit 5 Halberdiers at Ashford for River Watch
  "River Watch:\n- move to Oakvale\n- recruit 10 halberdiers\n\nCrown Host:\n- hold": River Watch moves to Oakvale | Recruit 10 Halberdiers at Ashford for River Watch | Crown Host holds
  "River Watch\nmove to Oakvale\nrecruit 10 halberdiers": River Watch moves to Oakvale | Recruit 10 Halberdiers at Ashford for River Watch
  River Watch holds and recruits 10 halberdiers: River Watch holds | Recruit 10 Halberdiers at Ashford for River Watch
  River Watch needs beefing up. Buy 10 halberdiers.: "? Recruit 10 Halberdiers at Ashford for River Watch"
  "Dave's orders:\nRiver Watch to Oakvale": "? River Watch moves to Oakvale"
  "Next turn, River Watch:\n- move to Oakvale\n- recruit 10 halberdiers": unread
  "10 halberdiers for the Rivr Watch": "? Recruit 10 Halberdiers at Ashford for River Watch"
  "a. River Watch to Oakvale\nb. Crown Host to Redwater": River Watch moves to Oakvale | Crown Host moves to Redwater
