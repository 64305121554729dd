orks:
  Vashti is now called Lady Vashti: Rename Vashti to Lady Vashti
  Rename Iron Fist to Steel Fist. Steel Fist moves to Lethe: Rename Iron Fist to Steel Fist | Iron Fist moves to Lethe
