nightreach:
  Have Whisper do away with the wizard at Ashford: &hunt Whisper hunts a wizard in Ashford
  Send my assassin after Sue's wizard in Ashford: *hunt
  Whisper to Ashford to kill the mage: *hunt
  Assassin to go after Ann's lord in Reedmere: Whisper hunts a lord in Reedmere
  The wizard in Ashford must die: "? Whisper hunts a wizard in Ashford"
  Can Whisper kill a wizard in Ashford: unread
