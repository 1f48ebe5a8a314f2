"""Clock Solitaire itself: cards, deals, the game and its odds. Nothing here draws."""
