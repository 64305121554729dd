set-up:
  Ask for Vigil, then Kronos, then Ulmar: &three Ask for Vigil, then Kronos, then Ulmar
  Vigil, Kronos and Ulmar in that order: *three
  vigil kronos ulmar: *three
  "1 Vigil\n2 Kronos\n3 Ulmar": *three
  Capital at Vigil please, with Kronos and Ulmar next to it: *three
  Kronos and Ulmar, with Vigil as my capital: *three
  I'd like to start in Vigil. If that's taken, Kronos or Ulmar.: *three
  I'd like Vigil as my capital, then Kronos and Ulmar: *three
  First choice Vigil, second Kronos, otherwise Ulmar: *three
  Anywhere but Vigil: unread
  Not Vigil: unread
  Is Kronos on the edge?: unread
  "I'd like Vigil as my capital, failing that Kronos or Ulmar": *three
  I like the look of Vigil though it is far. Failing that Kronos, then Ulmar.: "? Ask for Vigil, then Kronos, then Ulmar"
  Kronos is my second choice, Vigil is my first. Third Ulmar.: Ask for Vigil, then Kronos, then Ulmar
