xalt:
  help me please: "> help"
  status?: "> status"
  resign: "> resign"
  I'm afraid I have to drop out of the campaign: "? Tell the GM that you resign"
  Could we have a few more days?: "> more time"
  I don't need more time: unread
  "gm: I am away next week\n\nSun Host to Oakvale": Sun Host moves to Oakvale | > gm
