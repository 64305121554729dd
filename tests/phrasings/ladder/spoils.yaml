battle:
  Battle 1.1 was a win for Eastmark; for a win, you take the stake:
    &take Battle 1.1 was a win for Eastmark; for a win, you take the stake
  I won and I'll take his River: *take
  Beat Pete, taking the River: *take
  Victory! The River is mine.: *take
  Battle 1.1 was a win for Eastmark; for a win, you roll for a new territory:
    &roll Battle 1.1 was a win for Eastmark; for a win, you roll for a new territory
  I won, roll please: *roll
  I won. I'd rather roll than take his river.: *roll
  Won! Going to roll for a new territory instead of taking his: *roll
  Lost my Road to Pete: &lost Battle 1.1 was a win for Westmark
  Pete won, he can have my Road: *lost
  If you win this month, you roll for a new territory: &usual If you win this month, you roll for a new territory
  I'll roll if I win: *usual
  If you win this month, you take the stake: If you win this month, you take the stake
  Send it to the Pools Panel: "? Battle 1.1 is left to the dice, if your opponent agrees"
  Should I take his River?: unread
reported:
  You confirm that battle 1.1 was a win for Eastmark; for a win, you take the stake:
    You confirm that battle 1.1 was a win for Eastmark; for a win, you take the stake
