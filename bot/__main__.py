"""This module lets `python -m bot` do what `cinco` does."""

from bot.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
