beastmen:
  Don't raid Oakvale: Hold the herds back from Oakvale
  spare Oakvale and Ashford: &two Hold the herds back from Oakvale and Ashford
  leave Oakvale and Ashford alone: *two
  No raiding Blackfen, keep the herds off it: Hold the herds back from Blackfen
