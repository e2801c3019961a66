WORDS_PLANNED = "words planned"
PLAN_SEEN = "plan seen"
PLAN_TITLED = "plan titled"
PLAN_CLEARED = "plan cleared"
