"""Capitals and English plurals."""


def capitals(word: str) -> str:
    """Return the word in upper case at the same length, so ß stays ß where `str.upper` gives SS."""
    upper = word.upper()
    if len(upper) == len(word):
        return upper
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def pluralize(number: int, noun: str) -> str:
    """Return a number with its English noun, such as `1 guess`, `2 guesses` or `1,500 words`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}{'es' if noun.endswith('s') else 's'}"
