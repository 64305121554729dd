xalt:
  20 Saurus for Sun Host: &twenty Recruit 20 Saurus at Reedmere for Sun Host
  Add twenty saurus to my army: *twenty
  "Sun Host gets 20 Saurus": *twenty
  "Saurus x20 (Sun Host)": *twenty
  Buy 20 Saurus. Put them in Sun Host.: *twenty
  "recruit: 20 Saurus\nfor Sun Host": *twenty
  "recruit: 10 saurus, 5 skinks": Recruit 10 Saurus at Sunspire | Recruit 5 Skinks at Sunspire
  10 saurus and 5 skinks for the Host:
    Recruit 10 Saurus at Reedmere for Sun Host | Recruit 5 Skinks at Reedmere for Sun Host
  Recruit a Star Reader called Old Wise Eye at Reedmere: Recruit 1 Star Reader named Old Wise Eye at Reedmere
  buy 900 Saurus: "! That costs 10,800 gold"
  10 Saurus or 20 Skinks: unread
  I have 70 Saurus in Sun Host: unread
  Sun Host lost 10 Saurus: unread
  Could I have 20 Saurus for Sun Host please?: *twenty
  20 Saurus for the Sun lot if I can afford it: *twenty
  "Could I get 10 saurus for the host?": "? Recruit 10 Saurus at Reedmere for Sun Host"
  "12 saurus sun host": Recruit 12 Saurus at Reedmere for Sun Host
  Let's beef up the Host with a dozen saurus: Recruit 12 Saurus at Reedmere for Sun Host
  Chuck in 10 saurus: Recruit 10 Saurus at Reedmere for Sun Host
  Hire 10 saurus for the Host, then on to Oakvale: Recruit 10 Saurus at Reedmere for Sun Host | Sun Host moves to Oakvale
  Can I buy 10 saurus and still build a castle?: unread
  Behold my 70 Saurus: unread
  Just got 60 saurus off ebay: unread
  2 krox for Sun Host: Recruit 2 Kroxigor at Reedmere for Sun Host
  20 saurus for Sun Host, which comes to 240: Recruit 20 Saurus at Reedmere for Sun Host | unread
  Buy 10 saurus: Recruit 10 Saurus at Reedmere for Sun Host
  I adore my Kroxigor. Add three to Sun Host: "? Recruit 3 Kroxigor at Reedmere for Sun Host"
  Buy 10 saurus. Think that's 120.: Recruit 10 Saurus at Reedmere for Sun Host | unread
  With what's left, 10 saurus for the Sun Host: Recruit 10 Saurus at Reedmere for Sun Host
  Ha, 70 saurus in Reedmere. That is a lot of scales.: "? Recruit 70 Saurus at Reedmere"
  Spend the lot on saurus: Recruit 250 Saurus at Reedmere for Sun Host
  get some saurus for the sun host: "? Recruit 1 Saurus at Reedmere for Sun Host"
  "70 saurus in each banner lol. I own about 40.": "? Recruit 70 Saurus at Reedmere for Sun Host"
  Recruit 20 Saurus. Sorry, that should be 10.: "? Recruit 20 Saurus at Reedmere for Sun Host"
  Recruit 10 Saurus, 20 in total: "? Recruit 10 Saurus at Reedmere for Sun Host"
  Recruit 20 Saurus, max 100 gold: "? Recruit 20 Saurus at Reedmere for Sun Host"
  Recruit 10 Saurus, they are for the new banner: "? Recruit 10 Saurus at Reedmere for Sun Host"
  Recruit 10 Saurus, take it off my gold.: Recruit 10 Saurus at Reedmere for Sun Host | unread
  I can't afford it yet but I want 50 Saurus: "? Recruit 50 Saurus at Reedmere for Sun Host"
aldermark:
  10 halberds: Recruit 10 Halberdiers at Kingsbridge
  10 Swordsmen for each banner: Recruit 10 Swordsmen at Ashford for Crown Host | Recruit 10 Swordsmen at Ashford for River Watch
  Buy 5 halberdiers for River Watch. For the Crown Host, I would like 10 swordsmen.: Recruit 5 Halberdiers at Ashford for River Watch | Recruit 10 Swordsmen at Ashford for Crown Host
  "5 halberdiers for River Watch and 10 swordsmen for the other one": Recruit 5 Halberdiers at Ashford for River Watch | Recruit 10 Swordsmen at Ashford for Crown Host
  Buy 5 halberdiers and 10 swordsmen, all going in with the River Watch: Recruit 5 Halberdiers at Ashford for River Watch | Recruit 10 Swordsmen at Ashford for River Watch
xalt at home:
  Saurus x10: &ten Recruit 10 Saurus at Sunspire for Sun Host
  10 Saurus (120 pts): *ten
  Could I have 10 more saurus please?: *ten
  "- 10 Saurus\n- 5 Skinks": Recruit 10 Saurus at Sunspire for Sun Host | Recruit 5 Skinks at Sunspire for Sun Host
  I'd like to march my army to Oakvale and buy 10 more saurus: Sun Host moves to Oakvale | Recruit 10 Saurus at Sunspire for Sun Host
  10 suarus: "? Recruit 10 Saurus at Sunspire for Sun Host"
  Top up the saurus by 10: Recruit 10 Saurus at Sunspire for Sun Host
  spend 250 gold on saurus: Recruit 20 Saurus at Sunspire for Sun Host
  Can I buy 10 more saurus?: "? Recruit 10 Saurus at Sunspire for Sun Host"
  Yes I meant it, buy 10 Saurus please: Recruit 10 Saurus at Sunspire for Sun Host
  Twenty more saurus wouldn't go amiss: "? Recruit 20 Saurus at Sunspire for Sun Host"
  Buy 10 saurus for the garrison: Recruit 10 Saurus at Sunspire
  Buy 10 saurus at Sunspire: Recruit 10 Saurus at Sunspire
  "recruit: ten saurus": Recruit 10 Saurus at Sunspire
  Buy 10 saurus to hold the line: Recruit 10 Saurus at Sunspire for Sun Host | unread
  2 kroxigor 10 saurus: Recruit 2 Kroxigor at Sunspire for Sun Host | Recruit 10 Saurus at Sunspire for Sun Host
orcs:
  get 30 more gobbos: Recruit 30 Goblins at Reedmere for Sun Host
  recruit 30 gobl: "? Recruit 30 Goblins at Reedmere for Sun Host"
