# Tiles and commanders are named from the stems. The endings are by terrain.
stems: [Acher, Avern, Bale, Borea, Calder, Castel, Cinder, Corvin, Dracon, Dolor, Ebon, Erebus,
  Ferrum, Fulgor, Gehen, Gorgon, Halcyon, Helix, Icar, Ignis, Janus, Jorvik, Kestrel, Korrin,
  Lament, Lucan, Malach, Morrow, Nadir, Noct, Obsid, Orison, Pallas, Pyre, Quill, Quorum, Rictus,
  Rubic, Sable, Solace, Tantal, Tharsis, Umbra, Ursine, Vesper, Vigil, Warden, Wrack, Xerxes, Ymir,
  Zenith, Zephyr, Anvil, Brand, Crypt, Dirge, Ember, Fathom, Gallow, Harrow, Iscar, Jasper, Kronos,
  Lethe, Moloch, Nemesis, Omen, Perdita, Requiem, Styx, Thule, Ulmar, Valour, Wyrm]
endings:
  plains: [Flats, Reach, Field]
  ruins: [Ruin, Wreck, Tomb]
  city: [Hive, Spire, Forge]
  desert: [Waste, Dunes, Sink]
  hills: [Ridge, Scar, Crag]
  jungle: [Wilds, Maw, Deep]
  marsh: [Sump, Mire, Delta]
  tundra: [Shelf, Rime, Drift]
