"""This package stores results of the New York Times's Wordle, and the imports that bring them."""
