"""Games with other people: challenges, duels and co-ops."""
