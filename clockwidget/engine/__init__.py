"""Cards, deals, the stepping game and its odds. It knows ranks and piles, and no pictures."""
