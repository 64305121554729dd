orders:
  In a random fixture, you stake your Town: &town In a random fixture, you stake your Town
  I'll put my Town up: *town
  Town if I get a random game: *town
  If I'm paired at random, use the Town: *town
  No challenge this month, I'll risk the Town: *town
  Challenge Tom for Bridge staking Road, otherwise stake Town:
    In a random fixture, you stake your Town | You challenge Northmark for their Bridge, staking your Road
  I won't stake the Town: unread
  The road to the club is shut: unread
  If you draw me against someone it's a village on the line: In a random fixture, you stake your Village
  Happy to be paired at random, I'll stake my Road: In a random fixture, you stake your Road
  No challenge from me this month, but if I get drawn against someone risk the Village: In a random fixture, you stake your Village
