entry:
  Call the warband Black Hand: &hand Call the warband Black Hand
  My warband is the Black Hand: *hand
  Name - Black Hand: *hand
  Enter it as Sellswords: Enter it as Sellswords
  My warband is Skaven: Enter it as Skaven
  My warband is called "da ladz" and they are Orcs: Call the warband "da ladz" | Enter it as Orcs
  im playing skaven, theyre called Sewer Boyz: Call the warband Sewer Boyz | Enter it as Skaven
  Please enter the Iron Wolves, a Middenheim warband with a rating of 104:
    Call the warband Iron Wolves | Enter it as Middenheim | Rate the warband at 104
  Black Hand (Undead): "? Call the warband Black Hand | ? Enter it as Undead"
  My warband is painted: unread
  My name is Simon: unread
  I called Simon: unread
  Please enter my warband as Ashen Hand: "? Call the warband Ashen Hand"
  Undead warband, name is Pale Court: Call the warband Pale Court | Enter it as Undead
  I'm bringing Skaven this time name is Rat Pack: Call the warband Rat Pack | Enter it as Skaven
  My Witch Hunters are called the Ash Rooks: Call the warband Ash Rooks | Enter it as Witch Hunters
  Put me in with Skaven, name is Bowen's Burners: Call the warband Bowen's Burners | Enter it as Skaven
