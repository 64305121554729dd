xalt:
  help me please: "> help"
  status?: "> status"
  resign: "> resign"
  I'm afraid I have to drop out of the campaign: "? Tell the GM that you resign"
  And I'm quitting the campaign.: &resigns "? Tell the GM that you resign"
  Sorry all, new baby on the way so I'm going to have to drop out of the campaign.: *resigns
  It has been fun but I have to step away from the campaign: *resigns
  Work is mad but I'm not quitting the campaign: unread
  If this goes on then I'm quitting the campaign: unread
  Could we have a few more days?: "> more time"
  I don't need more time: unread
  "gm: I am away next week\n\nSun Host to Oakvale": Sun Host moves to Oakvale | > gm
