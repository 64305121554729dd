vote:
  In battle 1.1, you vote for Westmark: &pete In battle 1.1, you vote for Westmark
  Pete: *pete
  My vote goes to Pete: *pete
  The Dwarfs get my vote: *pete
  I think Pete deserves it: *pete
  "I vote] against Priyawon, ": unread
  With apologies to Pete, it should go to the challenger: unread
  Pete over Priya: *pete
  In battle 1.1, you vote for a draw: &draw In battle 1.1, you vote for a draw
  Call it a draw: *draw
  Priya never turned up so Pete wins: In battle 1.1, you vote for Westmark | unread
  Hi Pete: ""
  Not Pete: unread
  Pete and Priya are both on nights: unread
  "I vote Pete. Don't count that": ""
  Priya turned up and Pete never showed. She gets my vote.: "? In battle 1.1, you vote for Eastmark"
  Priya turned up. She gets my vote.: In battle 1.1, you vote for Eastmark | unread
  My voice is for Pete: In battle 1.1, you vote for Westmark
  I vote against Priya: "? In battle 1.1, you vote for Westmark"
  Pete would have beaten Priya: In battle 1.1, you vote for Westmark
  Priya keeps cancelling: "? In battle 1.1, you vote for Westmark"
  Pete would have shot them to bits, give it to Pete: "? In battle 1.1, you vote for Westmark"
