battle:
  I won, solid. Lost 12 Saurus: &lost Battle 1.1 was a solid win for Xalt; you had 12 Saurus removed
  "result: 1.1 Xalt solid\nLosses: 12 saurus": *lost
  Dave massacred me: &massacre Battle 1.1 was a massacre for Nightreach
  I was massacred by the Dark Elves: *massacre
  it was a draw: &draw Battle 1.1 was a draw
  Drew with Dave at Blackfen last night: *draw
  Minor win for Dave. He killed Old Scale and lost 10 corsairs:
    Battle 1.1 was a minor win for Nightreach; you had 1 Old Scale removed; they had 10 Corsairs removed
  "Played Dave\nlost, minor": Battle 1.1 was a minor win for Nightreach
  I won: &solid "? Battle 1.1 was a solid win for Xalt"
  "result: 1.1 Xalt major victory": *solid
  narrow win for me: "? Battle 1.1 was a minor win for Xalt"
  I got wiped out: "? Battle 1.1 was a massacre for Nightreach"
  we drew, no more than 50 points in it: "? Battle 1.1 was a draw"
  I concede: "? You concede battle 1.1"
  let the dice decide: Battle 1.1 is left to the dice, if your opponent agrees
  I lost 12 lizards: unread
  I won the roll for the first turn: unread
  I'll beat Dave on Tuesday: unread
  Dave didn't beat me: unread
  Dave thinks he won: unread
  If I beat Dave do I get Blackfen?: unread
  I saw Dave off, solid: Battle 1.1 was a solid win for Xalt
  "I can't make it this month, Dave can have the win": "? You concede battle 1.1"
  "I won, solid, and took 12 saurus off": *lost
  Dave and I drew: &level Battle 1.1 was a draw
  Me and Dave had a draw: *level
  "Dave had me fair and square, solid": Battle 1.1 was a solid win for Nightreach
  Dave gave me a proper hiding: "? Battle 1.1 was a solid win for Nightreach"
  Couldn't get over the walls, Dave won. Minor.: "? Battle 1.1 was a minor win for Nightreach"
  Black Guard won, solid: Battle 1.1 was a solid win for Nightreach
  It went Dave's way, minor: Battle 1.1 was a minor win for Nightreach
  I took the win, minor margin.: Battle 1.1 was a minor win for Xalt
  Put it down as a minor win for me: Battle 1.1 was a minor win for Xalt
  "I won, it was a massacre, sorry Dave!": Battle 1.1 was a massacre for Xalt
  Got my backside handed to me. Massacre.: Battle 1.1 was a massacre for Nightreach
  it was a minor win for Nightreach I lost 20 Saurus: "Battle 1.1 was a minor win for Nightreach; you had 20 Saurus removed"
  I beat Dave on Monday but that was only a practice game: unread
  Dave gubbed me, solid: Battle 1.1 was a solid win for Nightreach
  Dave discombobulated me. Massacre.: "? Battle 1.1 was a massacre for Nightreach"
  Dave texted me: unread
  It went Dave's way, minor victory: Battle 1.1 was a minor win for Nightreach
  I won, minor. Old Scale died and so did ten Skinks: Battle 1.1 was a minor win for Xalt; you had 1 Old Scale and 10 Skinks removed
  We can't find an evening, just let the dice sort it out: Battle 1.1 is left to the dice, if your opponent agrees | unread
  I'm throwing in the towel: "? You concede battle 1.1"
  The dice hated me: unread
  I won, solid. Oh wait, that was our practice game: unread
  Dave beat me to the last parking space: unread
  Took the W, solid: Battle 1.1 was a solid win for Xalt
  Just about held on for a minor win: Battle 1.1 was a minor win for Xalt
  Congrats to Dave on a solid win: "? Battle 1.1 was a solid win for Nightreach"
  Snatched a draw from the jaws of defeat: "? Battle 1.1 was a draw"
  Let fate decide: "? Battle 1.1 is left to the dice, if your opponent agrees"
  I won, solid. I lost 8 Saurus and no Skinks.: Battle 1.1 was a solid win for Xalt; you had 8 Saurus and no Skinks removed
  I won, solid. I lost 8 Saurus and about 10 Skinks.: "? Battle 1.1 was a solid win for Xalt; you had 8 Saurus and 10 Skinks removed"
  We drew. I lost none of my Skinks.: Battle 1.1 was a draw; you had no Skinks removed
  We drew. I lost half the Saurus and 3 models from the Skinks.: Battle 1.1 was a draw; you had 35 Saurus and 3 Skinks removed
  "result: 1.1 draw, removed 8 Saurus and no Skinks": Battle 1.1 was a draw; you had 8 Saurus and no Skinks removed
  Dave turned me down: unread
  We haven't played yet: unread
  We'll see who won when we play: unread
  Me and Dave played last night and I ran out solid winner: Battle 1.1 was a solid win for Xalt
  Solid win for the elves, Old Scale copped it: Battle 1.1 was a solid win for Nightreach; you had 1 Old Scale removed
  Solid win for the pointies: unread
  Dave was the one who won, solid: Battle 1.1 was a solid win for Nightreach
  The Dave game ended in a draw: *draw
  I forfeit, Dave gets the win: "? You concede battle 1.1"
  Dave beat me to it: unread
  Dave 1200, me 800: "? Battle 1.1 was a solid win for Nightreach"
  "We drew. I lost 3 Skinks, Old Scale survived": "? Battle 1.1 was a draw; you had 3 Skinks removed"
  We drew. The corsairs were wiped out: "? Battle 1.1 was a draw; they had 60 Corsairs removed"
  Dave handed me a solid defeat: Battle 1.1 was a solid win for Nightreach
  "Dave: minor win for me": Battle 1.1 was a minor win for Xalt
  We drew. The Saurus lost 12 models: Battle 1.1 was a draw; you had 12 Saurus removed
  We drew. I have 58 Saurus left: "? Battle 1.1 was a draw; you had 12 Saurus removed"
  Dave turned up late and won: unread
  Dave shot me to pieces and won. Massacre.: *massacre
  Dave deployed well and came out on top: unread
  "Dave turned up late and I won, minor": "? Battle 1.1 was a minor win for Xalt"
  Dave minor to me: Battle 1.1 was a minor win for Xalt
  Just to let you know Dave won, solid: Battle 1.1 was a solid win for Nightreach
  Dave's army got a well deserved solid win: Battle 1.1 was a solid win for Nightreach
  We drew. I lost all but 10 Saurus: "? Battle 1.1 was a draw; you had 60 Saurus removed"
  I have to win: unread
  I deserved the win: unread
  I'm all tied up: unread
  I replied to Dave: unread
  Nice win, Dave!: "? Battle 1.1 was a solid win for Nightreach"
  Dave to beat me: unread
  I lost a model: unread
  Dave has the result: unread
  A draw is fine: "? Battle 1.1 was a draw"
  Dave and I fought each other to a standstill: Battle 1.1 was a draw
  Beat Dave's elves, solid: Battle 1.1 was a solid win for Xalt
  It was a draw not an elf win: "? Battle 1.1 was a draw"
  We're both happy for you to just roll for Blackfen: Battle 1.1 is left to the dice, if your opponent agrees
  I won, solid. Lost 12 saurus, Old Scale is fine: "? Battle 1.1 was a solid win for Xalt; you had 12 Saurus removed"
  I won, solid. Sorry ignore that, wrong email: unread
  playing dave weds 7.30pm: "? Fix a date for battle 1.1"
  "Prediction: solid win for me": unread
  I won, solid! Only a warm up though: unread
  We drew. Would happily go again next month: Battle 1.1 was a draw | unread
  Played Dave last night and came away with a solid win: "? Battle 1.1 was a solid win for Xalt"
  I won, solid. Dave's prediction was way off.: Battle 1.1 was a solid win for Xalt | unread
  I won a solid victory. As it stands I lead the table.: Battle 1.1 was a solid win for Xalt | unread
  Our game on Friday is cancelled: unread
  The game shop is shut on Friday: unread
  Dave massacred me. Lost all the skinks and 20 saurus, old scale survived thank god: "? Battle 1.1 was a massacre for Nightreach; you had 20 Saurus and 30 Skinks removed"
with figures in:
  I also lost 3 Skinks: "? Battle 1.1 was a draw; you had 8 Saurus and 3 Skinks removed; they had nothing removed"
  I lost 9 Saurus: "? Battle 1.1 was a draw; you had 9 Saurus removed; they had nothing removed"
  No. It was a draw, we counted it twice.: unread
reported:
  Confirmed: &confirm You confirm that battle 1.1 was a solid win for Nightreach
  Confirm. I lost 20 Saurus: Battle 1.1 was a solid win for Nightreach; you had 20 Saurus removed
  Please correct it.: "? You dispute your opponent's report of battle 1.1"
  I dispute that: You dispute your opponent's report of battle 1.1
  Before I agree to that win, do I lose the castle?: unread
  "confirm: 1.1 but it was minor": "? Battle 1.1 was a minor win for Nightreach"
  I dispute this: You dispute your opponent's report of battle 1.1
  No arguments from me: "? You confirm that battle 1.1 was a solid win for Nightreach"
  I agree: *confirm
  "That's wrong, it was only a minor win": &lesser "? Battle 1.1 was a minor win for Nightreach"
  "No, it was a minor win": *lesser
  "No, I won, minor": &mine Battle 1.1 was a minor win for Xalt
  Minor win for me against Dave at Blackfen.: *mine
  Minor win for Ann: *mine
  "It's my win, minor": *mine
  Happy to confirm: You confirm that battle 1.1 was a solid win for Nightreach
  That's not how I remember it: "? You dispute your opponent's report of battle 1.1"
  Not agreeing to that: "? You dispute your opponent's report of battle 1.1"
  Dave's report is fine: "? You confirm that battle 1.1 was a solid win for Nightreach"
  I'm afraid I must take issue with that: "? You dispute your opponent's report of battle 1.1"
  I'd like to contest that: You dispute your opponent's report of battle 1.1
  Other way round! I won that, solid: Battle 1.1 was a solid win for Xalt
  I can't say that is accurate: unread
  I'm not sure that's correct: unread
  We haven't played yet: "? You dispute your opponent's report of battle 1.1"
  I'm not contesting that: unread
  He's not telling the truth: unread
  No. It was a draw, we both agreed: Battle 1.1 was a draw
  I make it a minor: *lesser
  Nothing to dispute: "? You confirm that battle 1.1 was a solid win for Nightreach"
  "No, it was me who won, minor": *mine
  Solid my foot! Dave won but by one quarter, which is only a minor.: "? Battle 1.1 was a minor win for Nightreach"
  I don't accept that, Dave's list was 150 points over: "? You dispute your opponent's report of battle 1.1"
  Dave didn't win, I did!: "? Battle 1.1 was a solid win for Xalt"
  I lost, solid. 12 saurus dead, Old Scale ok: "? Battle 1.1 was a solid win for Nightreach; you had 12 Saurus removed"
two battles:
  "Beat Sue, minor. Lost to Ann, massacre.":
    &two Battle 1.1 was a minor win for Nightreach | Battle 1.2 was a massacre for Xalt
  "1.1 won, minor\n1.2 lost, massacre": *two
  I won, solid: "! That could mean more than one thing"
  "Both played. Ashford: minor win for Sue, I removed 4 corsairs. Blackfen: solid win to me.": Battle 1.1 was a minor win for Aldermark; you had 4 Corsairs removed | Battle 1.2 was a solid win for Nightreach
  "Ann: minor win": unread
  Drew with Sue and Ann: Battle 1.1 was a draw | Battle 1.2 was a draw
  Second battle was a draw: Battle 1.2 was a draw
  Paper for both please: Battle 1.1 is left to the dice, if your opponent agrees | Battle 1.2 is left to the dice, if your opponent agrees
siege:
  It was a draw, I just didn't get over the wall. I lost 30 saurus: Battle 2.1 was a draw; you had 30 Saurus removed
  Dave kept me out. We drew: Battle 2.1 was a draw
  We drew. Like I said, I lost 3 skinks: Battle 2.1 was a draw; you had 3 Skinks removed
  Dave and I are not playing on Tuesday: unread
  Dave won: "? Battle 2.1 was a massacre for Nightreach"
  Dave massacred me: Battle 2.1 was a massacre for Nightreach
  The walls held! I lost 8 saurus: "? Battle 2.1 was a draw; you had 8 Saurus removed"
  Dave held the walls! I couldn't get in.: "? Battle 2.1 was a draw"
  I stormed the walls: "? Battle 2.1 was a massacre for Xalt"
