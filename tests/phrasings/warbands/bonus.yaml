entry:
  Score a bonus for Rookery and Old Mint: &two Score a bonus for Rookery and Old Mint
  Rookery and Old Mint as my bonuses: *two
  double points on rookery + mint: *two
  "Start: cellars, library\nBonus: rookery and mint":
    Start at Salt Cellars, or else Moth Library | Score a bonus for Rookery and Old Mint
  Is the Rookery a good bonus?: unread
  Start at Old Mint and Rookery as my double scorers: "? Start at Old Mint | ? Score a bonus for Rookery"
  Start at the Rookery, second choice Old Mint. Same two for my bonus: Start at Rookery, or else Old Mint | Score a bonus for Rookery and Old Mint
  start old mint secret ones rookery and salt cellars: Start at Old Mint | Score a bonus for Rookery and Salt Cellars
