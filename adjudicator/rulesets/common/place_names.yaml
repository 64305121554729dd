# Invented names are a stem and an ending that suits the ground.
stems: [Alder, Amber, Ash, Badger, Barrow, Bitter, Black, Bleak, Bramble, Briar, Bright, Cinder,
  Cold, Copper, Crow, Dagger, Dawn, Deep, Dragon, Dun, Dusk, Eagle, Elder, Ember, Fallow, Fern,
  Flint, Fox, Gallow, Ghost, Gold, Gorse, Grey, Grim, Hag, Harrow, Hawk, Hazel, Heron, High, Hollow,
  Iron, Ivy, Kings, Lark, Long, Mist, Moon, Nettle, Night, Oak, Otter, Owl, Pike, Pine, Queens,
  Raven, Red, Rook, Rose, Rush, Sable, Salt, Shadow, Silver, Slate, Sorrow, Stag, Star, Stone,
  Storm, Sun, Swan, Thistle, Thorn, Troll, Viper, Whit, Willow, Wind, Witch, Wolf, Wyrm, Yew]
endings:
  plains: [field, ton, mead, stead, acre, cross]
  forest: [wood, holt, glade, shaw, grove, hurst]
  hills: [fell, crag, tor, ridge, scar, down]
  marsh: [fen, mere, mire, moss, ford, pool]
  coast: [strand, haven, cove, ness, port, wick]
  tundra: [waste, rime, holm, drift, moor]
  jungle: [vine, tangle, shade, bower, brake]
  castle: [hold, keep, spire, burg, gate, guard]
  realm: [mark, reach, land, crown, march, realm]
