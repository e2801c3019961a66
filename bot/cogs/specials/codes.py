SPECIAL = "special"  # a kind of game

# Log entries
SPECIALS_ON = "specials on"
SPECIALS_OFF = "specials off"
