"""This script starts Cinco from a bare copy of the repository, as hosting panels do."""

import site
import sysconfig
from pathlib import Path

if __name__ == "__main__":
    # Some panels install the requirements with `--prefix .local`, where Python may not look.
    site.addsitedir(sysconfig.get_path("purelib", vars={"base": Path(__file__).parent / ".local"}))
    from bot.cli import main

    raise SystemExit(main(wait_for_token=True))
