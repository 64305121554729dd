week:
  Play Emberland: &ann Play Emberland
  Ann and I are playing on Thursday: *ann
  Put me down against the Gutter Crows: *ann
  I've pencilled in a game with Ann: *ann
  Play Emberland and Thornmark, or else anyone: Play Emberland and Thornmark, or else anyone
  ann or failing that anybody: Play Emberland, or else anyone
  I'll play Ann or Tom: "? Play Emberland and Thornmark"
  I'll play Ann or anyone: Play Emberland, or else anyone
  Playing Ann but happy to play anyone should that fall through: Play Emberland, or else anyone
  "\U0001F600ann or failing that anybody": "? Play Emberland, or else anyone"
  Ann for preference but anybody will do if she is busy: Play Emberland, or else anyone
  ill play whoever: &anyone Play anyone
  Find me a game please: *anyone
  Love the name Gutter Crows by the way.: "? Play Emberland"
  Ann is playing Tom: unread
  Anyone but Tom: unread
  Has anyone seen my dice: unread
  I can't play Ann: unread
  The Rat Pack are coming for the Crows: *ann
  "Pair me up with somebody, not fussed who": Play anyone
  Tom or Ann, don't mind which: "? Play Thornmark and Emberland"
  Put me against Tom if he's free: Play Thornmark
  I'm in: "? Play anyone"
  Play Ann, work is mad so be quick: Play Emberland | unread
  Tom at the Moth Library: "? Play Thornmark | ? Fight at Moth Library"
  Shame about Tom.: unread
  I'll take on whoever needs a game: Play anyone
  Away this week. Sitting out.: ""
  I'm playing Tom, for the Moth Library hopefully: Play Thornmark | Fight at Moth Library
  I'd like a game with Tom, but I will play anyone else who is free as well: Play Thornmark, or else anyone
  Busy this week. Play Tom.: Play Thornmark | unread
  Not fussed who or where: Play anyone
  I won't be able to play this week: ""
week with orders in:
  Sitting this week out: ""
