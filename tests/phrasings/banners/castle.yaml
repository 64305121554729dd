xalt:
  Start building a castle at Reedmere: &castle Build a castle in Reedmere
  castle in reedmere please: *castle
  fortify Reedmere: *castle
  There is a castle in Frostholm: unread
  I'd like a castle built at Reedmere: Build a castle in Reedmere
