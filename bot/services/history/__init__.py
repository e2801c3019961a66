"""The Times's Wordle results, which form a game of their own and rank nowhere else."""
