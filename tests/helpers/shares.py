"""Shares of the daily games, for so many days after the one on which tests begin."""


def wordle(day, guesses):
    return f"Wordle {1666 + day:,} {'X' if guesses > 6 else guesses}/6"


def connections(day, mistakes):
    groups = "🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟨🟨🟨🟨\n🟪🟪🟪🟪" if mistakes < 4 else "🟩🟩🟩🟩"
    return f"Connections\nPuzzle #{944 + day}\n" + "🟦🟪🟦🟦\n" * mistakes + groups


def strands(day, hints):
    return f"Strands #{678 + day}\n“Theme”\n{'💡🔵' * hints}🟡🔵"
