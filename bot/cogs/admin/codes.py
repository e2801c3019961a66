# Log entries
ZONE = "zone"
CHEATS_ON = "cheats on"
CHEATS_OFF = "cheats off"
LANGUAGE = "language"
LOCALE = "locale"
DAILIES = "dailies"
