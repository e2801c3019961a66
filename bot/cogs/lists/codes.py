# Jobs
DROP_WORD_LISTS = "drop word lists"
DROP_WORD_DRAFT = "drop word draft"  # its subject is the draft
# Log entries
LIST_SAVED = "list kept"
LIST_REPLACED = "list replaced"
LIST_REMOVED = "list removed"
OWN_WORDS = "own words"
OUR_WORDS = "our words"
WORDS_UNDONE = "words undone"
