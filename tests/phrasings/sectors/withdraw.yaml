orks:
  "Withdraw from a fight for an unowned tile: if outnumbered": &weaker "Withdraw from a fight for an unowned tile: if outnumbered"
  Give way only if I'm outnumbered: *weaker
  If outnumbered, pull back: *weaker
  Don't withdraw unless outnumbered: *weaker
  Back off if they're bigger: *weaker
  Run away if anyone bigger shows up: *weaker
  If someone else turns up with more than me, back off: *weaker
  Set withdraw to if outnumbered: *weaker
  "Withdraw from a fight for an unowned tile: always": &always "Withdraw from a fight for an unowned tile: always"
  Always give way: *always
  Give way if a rival enters the same tile: *always
  "Withdraw from a fight for an unowned tile: never": ""
  Never retreat, even if outnumbered: ""
  We're outnumbered: unread
  If Dave turns up there with more than me back off: "? Withdraw from a fight for an unowned tile: if outnumbered"
  If anybody else wants it we will never back down: ""
  If I run into a bigger army, retreat: "Withdraw from a fight for an unowned tile: if outnumbered"
  If someone else shows up, only back off if we're outnumbered: "Withdraw from a fight for an unowned tile: if outnumbered"
