entry:
  Start at Rookery, or else Old Mint: &two Start at Rookery, or else Old Mint
  start rookery then mint: *two
  I'd like to begin in the Rookery, or the Old Mint if that's gone: *two
  Begin at the Rookery or, if that is taken, the Old Mint: *two
  First choice Rookery, second Old Mint: *two
  "Starting locations in order:\n1. Rookery\n2. Old Mint": *two
  Start anywhere but the Rookery: unread
  The Rookery sounds grim: unread
  Start at the Rookery, no wait, the Old Mint: "? Start at Old Mint"
  I'd like the Old Mint: "? Start at Old Mint"
  "Starting place: 1. Rookery 2. Old Mint": Start at Rookery, or else Old Mint
  "start prefs\n1 rookery\n2 mint": "? Start at Rookery"
