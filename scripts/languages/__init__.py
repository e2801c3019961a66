"""Builds data/words/: every language's lists, at four to eight letters."""

import sys
from pathlib import Path

# The five-letter build's modules import each other by their bare names.
sys.path.append(str(Path(__file__).resolve().parent.parent))
