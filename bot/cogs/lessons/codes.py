LESSON = "lesson"  # a kind of game
