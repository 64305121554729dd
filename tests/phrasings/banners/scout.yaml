xalt:
  Send 5 Skinks to look at the troops in Blackfen: &five Sun Host sends 5 Skinks to scout the troops of Blackfen
  scout Blackfen with five skinks for enemies: *five
  5 skinks from the Host to Blackfen to see Dave's army: *five
  10 skinks to check out the terrain in Oakvale: Sun Host sends 10 Skinks to scout the ground of Oakvale
  send 5 Skinks to scout Oakvale: "! Say what the scouts are to learn"
  Let five of the Sun Host's skinks scout Blackfen for troops: Sun Host sends 5 Skinks to scout the troops of Blackfen
  can 5 skinks scout Blackfen for troops: "? Sun Host sends 5 Skinks to scout the troops of Blackfen"
