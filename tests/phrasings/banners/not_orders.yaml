xalt:
  "Do NOT\nmove Sun Host to Oakvale\nit's a trap": unread
  "Last turn I sent\nSun Host: Oakvale": unread
  "what happens if I write\nrecruit: 20 Saurus": unread
  "Orders for turn 2\nSun Host to Oakvale": unread
  Don't move Sun Host to Oakvale and recruit 10 Saurus: unread
  Sun Host to Oakvale, not: unread
  Keep Sun Host out of Oakvale: "! Sun Host stands in Reedmere"
  Ne pas envoyer Sun Host à Oakvale: unread
  "| move: Sun Host to Oakvale": unread
  "Next turn:\nrecruit 10 Saurus\n\nThis turn:\nSun Host holds": Sun Host holds | unread
  "story: Sun Host marched.\n\nSun Host to Ashford\nend story": "> story"
  "Story of battle 1.1: Sun Host to Ashford, and glory.": "> story"
  "write-up:\nmove: Sun Host to Ashford\nend write-up": "> story"
  "story: We marched at dawn.\n\nSun Host to Ashford": "? Publish this story"
  "story: none": ""
  "gm: is this legal?\nSun Host to Oakvale\nend gm": "> gm"
  "letter to Dave:\nPeace?\n\nI will move Sun Host to Oakvale if you agree.": "? Send this letter"
  "++ Core ++\n20 Saurus [240 pts]\n10 Skinks [60 pts]": unread
  "70 Saurus (840 pts)\n30 Skinks (180 pts)\n4 Kroxigor (220 pts)": unread
  "Thanks!\n\nAnn Price\nSent from my iPhone": ""
  Sun Host to Oakvale, but that is for next turn: unread
  Yes I meant it: ""
  I was sure of it: unread
  Caption for the photo. "Sun Host marches on Oakvale". Mind the toaster: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale. That's what all the sheep will put: "? Sun Host moves to Oakvale"
  "Sun Host to Oakvale\n\nor Thornwood": "? Sun Host moves to Oakvale"
  Dave's list for me reads as follows. Sun Host to Oakvale: "? Sun Host moves to Oakvale"
  Was going to send Sun Host to Oakvale. Leave it with me: unread
  Dave wants me to move Sun Host to Oakvale: unread
  Sun Host to Oakvale (still deciding): "? Sun Host moves to Oakvale"
  Sun Host to Oakvale (to be confirmed): "? Sun Host moves to Oakvale"
  Sun Host to Oakvale, in case of a draw.: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale, which Sue has talked me out of.: "? Sun Host moves to Oakvale"
  Only with Sue's blessing. Sun Host to Oakvale: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale... did you get that out of a crossword?: "? Sun Host moves to Oakvale"
  Come fall Sun Host goes to Oakvale: unread
  Dave keeps on at me to march Sun Host to Oakvale: unread
  "Sun Host moves to Oakvale\".": unread
  Dave is convinced I'm going to attack Blackfen: unread
  Part of me wants Sun Host in Oakvale. Still dithering: unread
xalt at home:
  "70 saurus!! I own about 40.": "? Recruit 70 Saurus at Sunspire for Sun Host"
aldermark:
  "Which is better?\na) River Watch to Millbrook\nb) Recruit 10 Swordsmen": unread
