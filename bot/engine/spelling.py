"""How words are written."""


def capitals(word: str) -> str:
    """Upper case that keeps the length, which `str.upper` doesn't for a letter such as ß."""
    upper = word.upper()
    if len(upper) == len(word):
        return upper
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in word)


def counted(number: int, noun: str) -> str:
    """`1 guess`, `2 guesses`, `1,500 words`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}{'es' if noun.endswith('s') else 's'}"
