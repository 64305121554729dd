week:
  Fight at Rookery, or else Old Mint: &two Fight at Rookery, or else Old Mint
  If I win the roll-off I'd like the Rookery, otherwise Old Mint: *two
  Fight at Rookery, or else Old Mint, Moth Library, Glass Garden: Fight at Rookery, or else Old Mint, Moth Library, Glass Garden
  Rookery then Mint: *two
  Rookery, no wait, Old Mint: Fight at Old Mint
  I want the Rookery. Second choice Old Mint.: *two
  Game with Tom at the Moth Library: Play Thornmark | Fight at Moth Library
  Tom's Moth Library won best terrain: unread
  Emberland and I are going to play in week 3, probably at the Glass Garden.: unread
  I'm after the Old Mint, otherwise Rookery: Fight at Old Mint, or else Rookery
