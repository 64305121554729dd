battle:
  You report a further battle with Northmark that you won, staking your Town against their Bridge:
    &won You report a further battle with Northmark that you won, staking your Town against their Bridge
  I also beat Tom for his Bridge, staking my Town: *won
  Played Tom on Sunday too. I won, his Bridge against my Town.: *won
  I won, against Tom, my Town for his Bridge: *won
  "Extra game: lost to Tom, my Town for his Forest":
    You report a further battle with Northmark that you lost, staking your Town against their Forest
  Played Pete again and drew, his Village against my Town:
    You report a further battle with Westmark that was drawn, staking your Town against their Village
  Pete won. I beat Tom for his Bridge, staking Town, and I'll roll for that one:
    Battle 1.1 was a win for Westmark | You report a further battle with Northmark that you won, staking
    your Town against their Bridge; for a win, you roll for a new territory
  You agree to a further battle with Northmark on paper, staking your Town against their Bridge:
    You agree to a further battle with Northmark on paper, staking your Town against their Bridge
  I beat Pete for his Village: "? Battle 1.1 was a win for Eastmark"
  Saw Tom and we had a knockabout. I lost.: "? Battle 1.1 was a win for Westmark"
  I beat Tom: "! Say what you fight for"
  Tom beat Pete: unread
bye:
  I beat Pete for his River, staking my Forest:
    You report a further battle with Westmark that you won, staking your Forest against their River
offered:
  I confirm the extra game with Tom:
    You report a further battle with Northmark that you lost, staking your Town against their Bridge
  You decline a further battle with Northmark: You decline a further battle with Northmark
