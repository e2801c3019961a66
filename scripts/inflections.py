"""The removal of regular English endings. Callers decide which stems are real words."""

import re

Rules = tuple[tuple[str, str], ...]

# Each rule is an ending and the text that it replaced. The likeliest comes first, so that "hoped"
# gives "hope" before "hop".
S_FORM: Rules = (("(?<!s)s", ""), ("ies", "y"), ("(?<=[sxzho])es", ""))
PAST: Rules = (("(?<=e)d", ""), ("ied", "y"), ("ed", ""))
PARTICIPLE: Rules = (("ing", "e"), ("ing", ""))
COMPARATIVE: Rules = (("(?<=e)r", ""), ("ier", "y"), ("er", ""))
SUPERLATIVE: Rules = (("(?<=e)st", ""), ("est", ""))


def stems(word: str, rules: Rules) -> list[str]:
    """Return the stem that the word would have under each rule that fits it."""
    return [
        word[: match.start()] + original
        for ending, original in rules
        if (match := re.search(f"{ending}$", word))
    ]
