"""The build of data/words/, which has every language's lists of four to eight letters."""

import sys
from pathlib import Path

# The modules in scripts/ import each other as top-level modules, so put them on the path.
sys.path.append(str(Path(__file__).resolve().parent.parent))
