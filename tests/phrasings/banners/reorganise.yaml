aldermark:
  Merge the Watch into Crown Host: &merge River Watch merges into Crown Host
  combine Crown Host and River Watch: *merge
  River Watch joins Crown Host: *merge
  Move 20 swordsmen from Crown Host to the Watch: &hand Crown Host hands 20 Swordsmen to River Watch
  transfer 20 Swordsmen to River Watch: *hand
  Form a new banner called Vanguard from Crown Host with Oriel and 120 swordsmen. Vanguard to Redwater.:
    Vanguard is formed from Crown Host, with Magister Oriel and 120 Swordsmen | Vanguard moves to Redwater
  Give 20 of the Crown Host's swordsmen to the River Watch: Crown Host hands 20 Swordsmen to River Watch
  Give River Watch 40 of Crown Host's swordsmen, and buy them a cannon: Crown Host hands 40 Swordsmen to River Watch | ? Recruit 1 Cannon at Ashford for Crown Host
  Take 30 swordsmen off Crown Host and hand them to River Watch: Crown Host hands 30 Swordsmen to River Watch
  Oriel is splitting off from Crown Host with 120 Swordsmen. The new banner is called Vanguard.: Vanguard is formed from Crown Host, with Magister Oriel and 120 Swordsmen
  "20 Swordsmen: Crown Host => River Watch": Crown Host hands 20 Swordsmen to River Watch
  Split off Magister Oriel with 120 Swordsmen, call it Iron Guard.: Iron Guard is formed from Crown Host, with Magister Oriel and 120 Swordsmen
  Give the 50 Halberdiers to Crown Host: "? River Watch hands 50 Halberdiers to Crown Host"
  "Split off a new banner from Crown Host: Magister Oriel and 120 swordsmen. Call it Pale Legion": Pale Legion is formed from Crown Host, with Magister Oriel and 120 Swordsmen
  "New banner \"Pale Legion\" out of Crown Host:\n- Magister Oriel\n- 120 Swordsmen": "? Pale Legion is formed from Crown Host, with Magister Oriel and 120 Swordsmen"
