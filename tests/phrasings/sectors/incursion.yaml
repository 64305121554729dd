daemons:
  Spearhead makes an incursion into Quill: &quill Spearhead makes an incursion into Quill
  Incursion! Throw Spearhead onto Quill: *quill
  Warp Spearhead to Quill for 15 tokens: *quill
  Daemonic incursion at Quill with Spearhead: *quill
  Spearhead to Quill by incursion: *quill
  Spend 15 tokens on an incursion, Spearhead to Quill: *quill
  Spearhead makes an incursion into Brand with bombardment: Spearhead makes an incursion into Brand with bombardment
  Incursion on Quill: "! That could mean more than one thing"
  No incursion into Quill this season: unread
