xalt:
  "rename: Sun Host to The Dawn Legion": &dawn Rename Sun Host to The Dawn Legion
  'rename: sun host -> "The Dawn Legion"': *dawn
  "rename:\n  Sun Host: The Dawn Legion": *dawn
  Please rename Sun Host to The Dawn Legion.: *dawn
  Rename the Sun Host as "The Dawn Legion": *dawn
  Sun Host is now called The Dawn Legion.: *dawn
  From now on Sun Host will be known as The Dawn Legion: *dawn
  Change the name of Sun Host to The Dawn Legion: *dawn
  Change Sun Host's name to The Dawn Legion: *dawn
  I'd like to rename my banner to The Dawn Legion: *dawn
  Rename Old Scale to Lord Kroxa: Rename Old Scale to Lord Kroxa
  "rename: Sun Host to The Dawn Legion\nmove: Sun Host to Ashford": &both Rename Sun Host to The Dawn Legion | Sun Host moves to Ashford
  "move: The Dawn Legion to Ashford\nrename: Sun Host to The Dawn Legion": *both
  "rename: Sun Host to The Dawn Legion\nmove: dawn legion to Ashford": *both
  "rename: Sun Host to The Dawn Legion\nThe Dawn Legion marches to Ashford.": *both
  Rename Sun Host to The Dawn Legion. The Dawn Legion marches to Ashford.: *both
  Rename Sun Host to The Dawn Legion and march it to Ashford.: *both
  "rename: Sun Host to Ashford": "! the name of a territory"
  "rename: Sun Host to Nightreach": "! the name of a realm"
  "rename: Sun Host to Old Scale": "! a banner or a unit of yours"
  "rename: Old Scale to Wizard": "! a kind of unit"
  "rename: Sun Host to Story": "! means something else in orders"
  "rename: Sun Host to Road to Ruin": "! would split an order"
  "rename: Sun Host to Black Guard": Rename Sun Host to Black Guard
  "rename: Saurus to Red Crests": "! is not one of your banners or characters"
  "rename: Sun Host to Dawn\nrename: Old Scale to Dawn": Rename Sun Host to Dawn | ! a banner or a unit of yours
  "rename: Sun Host to The Old Guard\nOld Guard to Ashford": Rename Sun Host to The Old Guard | Sun Host moves to Ashford
  "rename: Sun Host to Night Guard\nNight Guard to Ashford": Rename Sun Host to Night Guard | Sun Host moves to Ashford
  Sun Host is called to Arms: unread
  Old Scale is now called Old Scale the Bold: Rename Old Scale to Old Scale the Bold
  Call Sun Host Dawn Legion: "? Rename Sun Host to Dawn Legion"
  "Sun Host is a dull name, change it to Dawn Host": Rename Sun Host to Dawn Host | unread
  Kindly change the name of Sun Host as Dawn Host: Rename Sun Host to Dawn Host
  Can we call my banner Team Gecko from now on: Rename Sun Host to Team Gecko
  I would like the Sun Host to be called Team Gecko: Rename Sun Host to Team Gecko
  "name change: Sun Host = Team Gecko\nmarch losses: troops": Rename Sun Host to Team Gecko | Pay for losses on the march in troops
  Could the Sun Host be known as the Dawn Legion?: Rename Sun Host to Dawn Legion
aldermark:
  River Watch is a dull name, make it Brandt's Irregulars: "? Rename River Watch to Brandt's Irregulars"
