"""Who has joined by mail, what they chose, and the campaign that is drawn up for them."""
