PUZZLE = "puzzle"  # a kind of game
