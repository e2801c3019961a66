"""The regular English endings, undone. The caller decides which stems are real words."""

import re

Rules = tuple[tuple[str, str], ...]

# Pairs of an ending and what it replaced, likeliest first: "hoped" is from hope before hop.
S_FORM: Rules = (("(?<!s)s", ""), ("ies", "y"), ("(?<=[sxzho])es", ""))
PAST: Rules = (("(?<=e)d", ""), ("ied", "y"), ("ed", ""))
PARTICIPLE: Rules = (("ing", "e"), ("ing", ""))
COMPARATIVE: Rules = (("(?<=e)r", ""), ("ier", "y"), ("er", ""))
SUPERLATIVE: Rules = (("(?<=e)st", ""), ("est", ""))


def stems(word: str, rules: Rules) -> list[str]:
    """What the word would be an inflection of, under each rule that fits it."""
    return [
        word[: match.start()] + original
        for ending, original in rules
        if (match := re.search(f"{ending}$", word))
    ]
