"""How players put each order in a sentence. Each module here goes with its namesake in `orders`."""
