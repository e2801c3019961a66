# Jobs
START_DAY = "start day"
MORNING_PING = "morning ping"
# Outbox entries
CARD = "card"
OLD_CARD = "old card"  # one that was left behind, and is replaced by a notice
RECAP = "recap"
SEASON_FINAL = "season"
WELCOME = "welcome"
ROLE = "role"
MORNING = "morning"
# Log entries
HOME = "home"
RECAPS_ON = "recaps on"
RECAPS_OFF = "recaps off"
QUIET_ON = "quiet on"
QUIET_OFF = "quiet off"
CHAMPION_ON = "champion on"
CHAMPION_OFF = "champion off"
MORNING_ON = "morning on"
MORNING_OFF = "morning off"
