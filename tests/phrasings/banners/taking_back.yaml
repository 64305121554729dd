xalt:
  "Sun Host to Oakvale\n\nActually, forget that": ""
  Sun Host to Oakvale - just kidding: ""
  Sun Host to Oakvale. forget i said anything: ""
  Sun Host to Oakvale. Don't put anything down yet.: ""
  "Sun Host to Oakvale, 10 Saurus\n\nNone of the above stands, sorry": ""
  Sun Host to Oakvale. Ignore my last mail.: Sun Host moves to Oakvale | unread
  Sun Host to Oakvale. Ignore my ramblings.: "? Sun Host moves to Oakvale"
  "move: Sun Host to Oakvale\nrecruit: 10 Saurus\nActually scrap the recruits": Sun Host moves to Oakvale
  Sun Host to Oakvale. Actually, Sun Host holds.: Sun Host holds
  Sun Host to Oakvale, actually make that Ashford: "? Sun Host moves to Ashford"
  Sun Host to Oakvale. I can't make it on Friday.: Sun Host moves to Oakvale | unread
  Buy 20 saurus. No wait I can't afford it.: ""
  Sun Host to Blackfen. Tempting but no.: "? Sun Host moves to Blackfen"
  "Sun Host to Blackfen\n\nDon't submit this yet": ""
  "Sun Host to Oakvale\n\nEdit: Ashford, not Oakvale": "? Sun Host moves to Ashford"
  10 saurus for the Host... sorry, 20: "? Recruit 20 Saurus at Reedmere for Sun Host"
  2 krox for the Host... actually just the 1 krox for the Host: Recruit 1 Kroxigor at Reedmere for Sun Host
  Sun Host to Oakvale, oops, Ashford: "? Sun Host moves to Ashford"
  Sun Host to Blackfen, sorry Dave: Sun Host moves to Blackfen
  Sun Host to Oakvale. Sorry, wrong thread.: ""
  Sun Host to Oakvale. Hmm, no, scrap that, it is too far.: unread
  Sun Host to Oakvale. Hang on, no, don't, I have misread the map.: unread
  sun host to oakvale nah forget it too pricey: unread
  "sun host to oakvale\nwait nvm dave is prob going there ignore this": unread
  Sun Host to Oakvale. Ignore this I'll do it when I get home: unread
  Sun Host to Oakvale. Actually no, scrap that, I'll have a think and mail you later.: unread
  Buy 10 Saurus for Sun Host. I make that 120.: Recruit 10 Saurus at Reedmere for Sun Host | unread
  Sun Host to Oakvale. Oh and make that two wizards rather than one.: "? Sun Host moves to Oakvale"
  Sun Host to Oakvale. Make that 12 Saurus: Sun Host moves to Oakvale | ? Recruit 12 Saurus at Reedmere for Sun Host
  Sun Host to Oakvale. On second thoughts two wizards rather than one: unread
  Recruit 10 Saurus for Sun Host and 5 Skinks for Sun Host. Make that 12 Saurus.: Recruit 5 Skinks at Reedmere for Sun Host | ? Recruit 12 Saurus at Reedmere for Sun Host
  Sun Host to Oakvale. Hmm, no recruits this turn.: "? Sun Host moves to Oakvale"
  "Sun Host to Oakvale.\n\nActually no, revert that, 100 is too much.": unread
  Sun Host to Oakvale. Oh it has natives. Nah don't bother: unread
  "Sun Host to Oakvale\n\nlol no. Just wanted to see Dave's face": unread
  Sun Host to Oakvale. Hang on, that leaves home wide open. I can't risk it: unread
  "Sun Host to Oakvale.\n\nJust heard from Sue. Please treat this as not sent.": unread
  "Move Sun Host to Oakvale.\n\nWait till Dave sees this, he won't know what hit him!": Sun Host moves to Oakvale | unread
  "Move Sun Host to Oakvale.\n\nNo, I can't make club on Tuesday.": Sun Host moves to Oakvale | unread
  Move Sun Host to Oakvale. Sorry, no time for a story.: Sun Host moves to Oakvale | unread
  "Move Sun Host to Oakvale.\n\nPS ignore that photo I sent.": "? Sun Host moves to Oakvale"
  "Move Sun Host to Oakvale.\n\nIgnore all the typos.": "? Sun Host moves to Oakvale"
  Move Sun Host to Oakvale. Hold that position.: Sun Host moves to Oakvale | unread
  Move Sun Host to Oakvale and recruit 10 Saurus. No, make it 20.: Sun Host moves to Oakvale | ? Recruit 20 Saurus at Reedmere for Sun Host
  "Move Sun Host to Oakvale.\nRecruit 10 Saurus.\n\nScrap that last one.": "? Sun Host moves to Oakvale"
  I'll have 10 saurus - actually skinks instead.: "? Recruit 10 Skinks at Reedmere for Sun Host"
  Sit tight. 3 saurus. Actually you know what, go for Oakvale: Recruit 3 Saurus at Reedmere for Sun Host | ? Sun Host moves to Oakvale
  buy 20 saurus no make it 10: "? Recruit 10 Saurus at Reedmere for Sun Host"
  "2 kroxigor for sun host. hmm thats 110 isnt it. nah leave it": unread
xalt with orders in:
  Cancel the move to Oakvale: '? Cancel "Sun Host moves to Oakvale"'
  forget the saurus: '? Cancel "Recruit 10 Saurus at Sunspire"'
  Also buy 5 skinks at Sunspire: Recruit 5 Skinks at Sunspire
xalt at home:
  Recruit 10 Saurus. No wait, make it 20.: "? Recruit 20 Saurus at Sunspire for Sun Host"
  Buy 20 saurus. Actually better save the gold.: "? Recruit 20 Saurus at Sunspire for Sun Host"
aldermark:
  Buy 10 swordsmen for Crown Host. Make that 12 swordsmen rather than 10: "? Recruit 12 Swordsmen at Ashford for Crown Host"
  Buy 10 swordsmen for Crown Host. Crown Host to Redwater. Make that 12: Crown Host moves to Redwater | ? Recruit 12 Swordsmen at Ashford for Crown Host
  "River Watch to Oakvale, Crown Host to Redwater.\n\nUgh. Please disregard this whole email.": ""
  "River Watch to Oakvale\nCrown Host to Redwater\n\nIgnore that till I've looked at the map": unread
