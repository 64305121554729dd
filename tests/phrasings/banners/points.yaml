in points:
  300 points for Sun Host: &three Recruit 300 troop points at Reedmere for Sun Host
  Recruit 300 points for Sun Host: *three
  "recruit: 300pts for Sun Host": *three
  Add 300 points to Sun Host please: *three
  Buy 300 points of troops for my army: *three
  Reinforce Sun Host with 300 pts: *three
  "recruit: 300 for Sun Host": *three
  Put 300 points into Sun Host: *three
  Top up Sun Host by 300 points: *three
  Recruit a Star Reader for Sun Host (90 points): Recruit 1 Star Reader at Reedmere for Sun Host
  Pay my losses in points: Pay for losses on the march in troops
  Sun Host gets 300 more points: *three
  Spend 300 gold on troops for Sun Host: *three
  25 Saurus for Sun Host: *three
  Raise 1,200 points at Sunspire: Recruit 1200 troop points at Sunspire
  Sun Host has 300 points: unread
  Send 50 points to scout Ashford for troops: Sun Host sends 50 troop points to scout the troops of Ashford
aldermark in points:
  Transfer 300 points from Crown Host to River Watch: &hands Crown Host hands 300 troop points to River Watch
  Crown Host gives 300 pts to River Watch: *hands
  Form a new banner called Third Host from Crown Host with Magister Oriel and 900 points: >-
    Third Host is formed from Crown Host, with Magister Oriel and 900 troop points
battle in points:
  I beat Nightreach, solid. Old Scale fell.: &own Battle 1.1 was a solid win for Xalt; you lost Old Scale
  Solid win for me, but I lost Old Scale: *own
  "result: 1.1 Xalt solid, Old Scale fell": *own
  I won, solid. Varesh died.: Battle 1.1 was a solid win for Xalt; they lost Varesh
  We drew. Old Scale and Varesh fell.: Battle 1.1 was a draw; you lost Old Scale; they lost Varesh
  We drew. Nobody fell.: Battle 1.1 was a draw; you lost no character
reported in points:
  Confirmed. Old Scale fell.: Battle 1.1 was a solid win for Nightreach; you lost Old Scale
