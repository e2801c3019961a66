ERASE_PLAYER = "erase player"  # a job, whose subject is the player
