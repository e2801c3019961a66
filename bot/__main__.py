"""`python -m bot`, which does what `cinco` does."""

from bot.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
