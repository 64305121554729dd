xalt:
  Give Old Scale the Jade Club: &club Buy Jade Club for Old Scale
  jade club for my general: *club
  Old Scale would like a Jade Club: *club
  Jade Club (Old Scale): *club
  It is written that the Jade Club belongs in the claws of Old Scale: "? Buy Jade Club for Old Scale"
  Old Scale's Jade Club was lost in the post: unread
