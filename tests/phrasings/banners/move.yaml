xalt:
  Sun Host -> Oakvale: &oak Sun Host moves to Oakvale
  "Sun Host: Oakvale": *oak
  sun host to oakvale: *oak
  I'll march Sun Host on Oakvale: *oak
  Can you move my army to Oak vale, please?: *oak
  Attack Oakvale with the Host: *oak
  The Sun Host advances from Reedmere into Oakvale this season.: *oak
  "Hi judge,\n\nOrders for spring:\n1. Sun Host to Oakvale\n\nCheers,\nAnn": *oak
  "move:\n  Sun Host: Oakvale\n  Cheers": *oak
  "move:\n  Sun Host: Oakvale\n- Ann": *oak
  Sun Host goes home: Sun Host moves to Sunspire
  Sun Host stays put: &hold Sun Host holds
  Sitting tight in Reedmere this turn: *hold
  Sun Host to Oakval: "? Sun Host moves to Oakvale"
  Sun Host galumphs to Oakvale: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale. Only if Dave stays put.: "? Sun Host moves to Oakvale"
  Sun Host to Frostholm: "! Frostholm is not next to Reedmere"
  Sun Host to Atlantis: '! "Atlantis" is not a territory'
  "Dave: Sun Host to Oakvale": unread
  Nightreach moves to Oakvale: unread
  Sun Host retreats from Oakvale: unread
  Sun Host is in Reedmere: unread
  Sun Host Oakvale: *oak
  Oakvale for me: *oak
  Sun Host attacks Sue in Oakvale: *oak
  Old Scale leads Sun Host to Oakvale: *oak
  "By the beard of Tzul, Sun Host marches on Oakvale!": &aside Sun Host moves to Oakvale | unread
  "Sun Host to Oakvale, they have had an easy year": *aside
  "Dave is away so Sun Host marches on Oakvale": *aside
  "Sun Host to Oakvale because the weather is good": *aside
  "Sun Host to Oakvale, in theory": &guess "? Sun Host moves to Oakvale"
  "Sun Host to Oakvale, the thing that Dave fears": *guess
  "Sun Host to Oakvale, over my dead body": *guess
  "Sun Host to Oakvale, I can't decide": *guess
  "Sun Host to Oakvale, he keeps urging me": *guess
  "By Christmas, Sun Host marches on Oakvale": *guess
  Old Scale to Oakvale: *oak
  Old Scale in Oakvale: *guess
  "In my dreams, Sun Host marches on Oakvale": *guess
  Oakvale for me x: *oak
  Retake Oakvale: *oak
  "Sun Host to Oa\u0301kvale": *oak
  Lay siege to Oakvale: *oak
  Pull Sun Host back to Sunspire, too risky out there: Sun Host moves to Sunspire | unread
  "SH > Oakvale": Sun Host moves to Oakvale
  Sun Host to Oakvale, I promised the lads an outing: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale, I haven't decided: "? Sun Host moves to Oakvale"
  Blackfen would be a slog so Sun Host marches on Oakvale: Sun Host moves to Oakvale | unread
  I get paid next season so Sun Host marches on Oakvale then: "? Sun Host moves to Oakvale"
  Shout if I have done it wrong. Sun Host to Oakvale.: Sun Host moves to Oakvale | unread
  Send Sun Host to Oakvale to guard it: Sun Host moves to Oakvale
  Change Sun Host to Oakvale: Sun Host moves to Oakvale
  Sun Host stampedes into Oakvale: Sun Host moves to Oakvale
  Point the Host at Oakvale: Sun Host moves to Oakvale
  Oakvale looks empty. Off the Sun Host goes.: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale as it looks empty: Sun Host moves to Oakvale | unread
  March on Oakvale before Dave does: Sun Host moves to Oakvale
  Hold the castle.: Sun Host holds
  Dave says he is coming for me, I'll pull Sun Host back to Sunspire: "? Sun Host moves to Sunspire"
  Sun Host to Oakvale, that plan is off: "? Sun Host moves to Oakvale"
  I can't face marching Sun Host to Oakvale: unread
  Can I move Sun Host to Oakvale?: unread
  Sun Host camped near Oakvale: unread
  Anywhere but Ashford for Sun Host: unread
  Sun Host to Ashford would be great, shame I can't afford it: unread
  Steer clear of Ashford: unread
  Can I get to Ashford from Reedmere?: unread
  The mighty Sun Host marches proudly on Oakvale: Sun Host moves to Oakvale
  Sorry, been away, Sun Host to Oakvale: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale. That should annoy Dave.: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale while it's empty: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale. That depends on Dave.: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale to cover the road: &why Sun Host moves to Oakvale | unread
  Sun Host to Oakvale before Dave gets ideas: *why
  I was tempted by Ashford but no, Sun Host to Oakvale: *why
  Oakvale looks empty so send Sun Host there: *why
  Spoke to the others, march Sun Host to Oakvale: *why
  Sun Host to Oakvale to start with seems daft: &unsure "? Sun Host moves to Oakvale"
  Sun Host to Oakvale to follow shortly: *unsure
  Considered and rejected, Sun Host to Oakvale: *unsure
  Sun Host to Oakvale, Dave talked me out of it: *unsure
  Good point about Oakvale: unread
  Not moving this season: Sun Host holds
  Get the shovels out, we're marching to Oakvale: Sun Host moves to Oakvale | unread
  Let's push on to Oakvale with the whole army: Sun Host moves to Oakvale
  Sun Host to Oakvale not Ashford: Sun Host moves to Oakvale
  Oakvale please: Sun Host moves to Oakvale
  I don't trust Dave or Sue so Sun Host marches on Oakvale: Sun Host moves to Oakvale | unread
  I'll leave Ashford to Sue and go to Oakvale: Sun Host moves to Oakvale
  Sun Host to Oakvale. Dave will never see it coming: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale, I don't think so: unread
  I should be much obliged if the Sun Host would occupy Oakvale: unread
  Move Sun Host to Oakvale, not if Dave attacks: "? Sun Host moves to Oakvale"
  Move Sun Host to Oakvale, we go when Dave has left: "? Sun Host moves to Oakvale"
  Move Sun Host to Oakvale, this is a test: "? Sun Host moves to Oakvale"
  I am not going to do what Dave wants, attack Blackfen: "? Sun Host moves to Blackfen"
  The worst thing I can do is move Sun Host to Oakvale: "? Sun Host moves to Oakvale"
  Dave and I will attack Blackfen: "? Sun Host moves to Blackfen"
  Move Sun Host to Oakvale. That would be next turn.: unread
  Move Sun Host to Oakvail. I need to think about recruits.: "! \"Oakvail\" is not a territory. Did you mean \"Oakvale\"? | unread"
  On to Oakvale: Sun Host moves to Oakvale
  Sun Host stays put, digging in: Sun Host holds
aldermark:
  Both banners to Redwater: Crown Host moves to Redwater | River Watch moves to Redwater
  "the Watch holds, Crown to Oakvale": River Watch holds | Crown Host moves to Oakvale
  Crown Host to Millbrook then Kingsbridge: &forced Crown Host force-marches through Millbrook to Kingsbridge
  force march Crown Host to Kingsbridge via Millbrook: *forced
  March my army to Redwater: "! That could mean more than one thing"
  Both banners stay put this spring.: Crown Host holds | River Watch holds
  The big army to Oakvale and the little one to Blackfen: Crown Host moves to Oakvale | River Watch moves to Blackfen
  Redwater for the Crown Host, and the Watch can try their luck in Oakvale: Crown Host moves to Redwater | River Watch moves to Oakvale
  Crown Host absorbs River Watch and marches on Oakvale: River Watch merges into Crown Host | Crown Host moves to Oakvale
  10 Swordsmen for Crown Host and 10 Halberdiers for River Watch, then send them to Oakvale: Recruit 10 Swordsmen at Ashford for Crown Host | Recruit 10 Halberdiers at Ashford for River Watch | ? River Watch moves to Oakvale
  River Watch to Millbrook. Not moving Crown Host.: River Watch moves to Millbrook | Crown Host holds
  Both armies meet up in Redwater: Crown Host moves to Redwater | River Watch moves to Redwater
  Move everyone to Redwater, not Crown Host: "? Crown Host moves to Redwater | ? River Watch moves to Redwater"
  Don't move River Watch to Redwater Crown Host to Millbrook: unread
