"""This package has the games that are played with other people: challenges, duels and co-ops."""
