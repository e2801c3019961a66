NONSTOP = "nonstop"  # a kind of contest, which is one word, and a ladder
NEXT_WORD = "next word"  # a job, whose subject is the channel
# Outbox entries
BOARD = "nonstop"
OLD_BOARD = "old board"  # one that a newer message has replaced, and is deleted
REACT_WAIT = "react wait"
REACT_REFUSED = "react refused"
# Log entries
NONSTOP_ON = "nonstop on"
NONSTOP_CHANGED = "nonstop changed"
NONSTOP_OFF = "nonstop off"
