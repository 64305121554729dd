xalt:
  if Nightreach moves to Ashford then Sun Host to Blackfen: &if If Nightreach moves to Ashford, Sun Host moves to Blackfen
  If Dave's lot attack Ashford, march on Blackfen instead: *if
  Sun Host to Blackfen if the Dark Elves go to Ashford: *if
  "Sun Host to Oakvale\nif Dave moves to Ashford then Sun Host to Blackfen":
    Sun Host moves to Oakvale | If Nightreach moves to Ashford, Sun Host moves to Blackfen
  Go to Oakvale, but if anyone moves into Reedmere stay put:
    Sun Host moves to Oakvale | If anyone moves to Reedmere, Sun Host holds
  Sun Host to Ashford if no castle in Ashford: &none If there is no castle in Ashford, Sun Host moves to Ashford
  unless there's a castle in Ashford, attack it: *none
  If Dave doesn't move to Ashford, hold: If Nightreach does not move to Ashford, Sun Host holds
  If Ashford has more gold than Oakvale then go to Ashford: If Ashford has more gold than Oakvale, Sun Host moves to Ashford
  If it rains, Sun Host to Oakvale: unread
  March Sun Host to Oakvale, please. If Nightreach moves to Ashford, send Sun Host to Blackfen instead.: Sun Host moves to Oakvale | If Nightreach moves to Ashford, Sun Host moves to Blackfen
  Sun Host to Oakvale and if Dave attacks Reedmere then stay put: Sun Host moves to Oakvale | If Nightreach moves to Reedmere, Sun Host holds
  Sun Host to Oakvale, unless somebody moves on Reedmere in which case they stay put: Sun Host moves to Oakvale | If anyone moves to Reedmere, Sun Host holds
  going for ashford if theres a castle in ashford go to oakvale: "? If there is a castle in Ashford, Sun Host moves to Ashford | ? Sun Host moves to Oakvale"
aldermark:
  if Nightreach moves to Ashford then Crown Host to Blackfen: '! "conditional" is for Lizardmen only'
