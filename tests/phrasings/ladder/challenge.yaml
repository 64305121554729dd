orders:
  You challenge Northmark for their Bridge, staking your Road:
    &bridge You challenge Northmark for their Bridge, staking your Road
  Challenging Tom. His Bridge against my Road.: *bridge
  challenge tom for bridge with my road: *bridge
  my road vs Tom's bridge: *bridge
  Tom / Bridge / Road: *bridge
  I'm going after Tom's Bridge, Road on the line: *bridge
  Staking my Road to challenge the Beastmen for their Bridge: *bridge
  I'll have a go at Tom for his bridge and put my road up against it: *bridge
  Calling Tom out. I want his Bridge, and he can have my Road if I lose: *bridge
  I challenge Tom: "! Say what you fight for"
  I challenge Tom for his Temple, staking my Road: "! Northmark holds no Temple"
  Tom is going to challenge Pete for his River: unread
  Tom wants my Road: unread
  Next month I challenge Tom for his Bridge, staking my Road: unread
  Thanks Tom: ""
  I'll risk my Road to get the Bridge off Tom: *bridge
  "challenge tom. want the bridge, will risk the road": *bridge
  "We challenge Northmark for the Bridge, offering the Road as our stake.": *bridge
  "We challenge Northmark for the Bridge and offer the Road as the stake.": *bridge
  Pete has it coming. My village against his river: "? You challenge Westmark for their River, staking your Village"
  "I challenge Westmark for their River,\nstaking my Road.": You challenge Westmark for their River, staking your Road
  "- challenge: Westmark\n- for: River\n- staking: Road": You challenge Westmark for their River, staking your Road
  Pete's River looks nice. Challenging him for it and putting up the Road.: "? You challenge Westmark for their River, staking your Road"
  I'll give Pete a lift on Thursday: unread
  Tom's got two forests. I'll play him for one, and he can have my Road if he beats me.: "? You challenge Northmark for their Forest, staking your Road"
  Challenge Tom for Forest, stake Road. Same stake if I'm paired at random.: In a random fixture, you stake your Road | You challenge Northmark for their Forest, staking your Road
  Tom has been boasting, so I am coming for his Forest. He can have my Road if he wins.: "? You challenge Northmark for their Forest, staking your Road"
  Challenge Tom. If I win I get his Forest, if he wins he gets my Village.: You challenge Northmark for their Forest, staking your Village
  The Empire marches on Northmark to seize the Forest. We stake our Village.: You challenge Northmark for their Forest, staking your Village
  Challenge Pete, his Village against mine: "? You challenge Westmark for their Village, staking your Village"
  Challenge Tom for the Bridge with my Road as the stake: You challenge Northmark for their Bridge, staking your Road
