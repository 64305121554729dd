battle:
  The Rat Pack beat the Gutter Crows: &won Battle 1.1 was a win for Ambermarch
  Sent the Gutter Crows packing: *won
  1.1 Ambermarch: *won
  I bottled it: &lost Battle 1.1 was a win for Emberland
  Ann got me: *lost
  Ann got me a pint: unread
  "I'm ill and can't make it, I forfeit to Ann": "? You concede battle 1.1"
  "Result from Glass Garden: Rat Pack beat Gutter Crows": Battle 1.1 was a win for Ambermarch
  the win goes to Emberland: Battle 1.1 was a win for Emberland
  Took 3 of hers out but she took 6 of mine and won: unread
