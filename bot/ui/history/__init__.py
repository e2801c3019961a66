"""This package has the screens that import and moderate New York Times Wordle results."""
