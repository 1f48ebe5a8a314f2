"""How each kind of question looks, on the screen and on paper. Lessons and free play share them."""
