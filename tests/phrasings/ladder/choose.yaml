choice:
  You choose the Temple: &temple You choose the Temple
  Temple please: *temple
  I'd like a temple as my third territory: *temple
  Let's go with the Temple: *temple
  Temple it is: *temple
  the pass please: You choose the Mountain Pass
  Wizards tower obvs: You choose the Wizard's Tower
  I was going to have a Town, but I'll take the Temple: You choose the Temple | unread
  I'm out of town until Sunday: unread
  Is the Temple any good?: unread
  Pete has a Forest: unread
  another temple ta: *temple
  Temple 👍: *temple
  "A temple, for us. How very typical": "? You choose the Temple"
  Was tempted by the Gold Mine but I have painted a giant so it has to be the Mountain.: You choose the Mountain | unread
  The Mountain Pass would be lovely: "? You choose the Mountain Pass"
  Already got a road and a forest: unread
  Forest to go with my Road and Town: You choose the Forest
  I'll have the one that gives me a battle standard bearer: You choose the Shrine
  The one that adds 100 points please: You choose the Mountain Pass
