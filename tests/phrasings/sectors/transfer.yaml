orks:
  Vashti joins Spearhead: &joins Vashti joins Spearhead
  Vashti -> Spearhead: *joins
  Move Vashti from Home Guard to Spearhead: *joins
  Take Vashti out of Home Guard and put her in Spearhead: *joins
  Vashti leaves Home Guard and joins Spearhead: *joins
  swap vashti into spearhead n move spearhead to ulmar: Vashti joins Spearhead | Spearhead moves to Ulmar
  Vashti takes command of Spearhead: *joins
  Odo to Spearhead: "! They must start the season on one tile"
  Vashti is in Home Guard: unread
  Vashti joins Spearhead instead of Iron Fist: Vashti joins Spearhead
