regrouping:
  Abandon Pawnbrokers' Alley: &alley Abandon Pawnbrokers' Alley
  ill give up the alley to get the garden: *alley
  Let the Alley go: *alley
  I'll sacrifice my one location: *alley
  Drop everything: *alley
  Keeping what I've got, Ann can have it: ""
  I'll keep the Alley: ""
  Not worth giving up the Alley: unread
  Not worth it, keeping what I've got. Ann can hang on to her flowers: ""
  Give up the Alley. Ann can keep the Garden: "? Abandon Pawnbrokers' Alley"
  Giving up the Alley to get to 100: Abandon Pawnbrokers' Alley
  Give up the Alley. Nah, not worth it.: unread
