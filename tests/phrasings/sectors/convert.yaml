tau:
  Send envoys to convert Kronos: &kronos Send envoys to convert Kronos
  Envoys to Kronos: *kronos
  My water caste will try to win over Kronos: *kronos
  Attempt a conversion on Pete's Kronos: *kronos
  Convert Brand: "! Only an enemy's tile"
  I'm converting a model for Ulric: unread
  Send the envoys to Kronos in case Pete leaves it empty: Send envoys to convert Kronos
