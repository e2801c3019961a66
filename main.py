"""Start Cinco from a bare copy of the repository, as hosting panels do."""

import site
import sysconfig
from pathlib import Path

if __name__ == "__main__":
    # Some panels install the requirements with `--prefix .local`, where Python may not look.
    site.addsitedir(sysconfig.get_path("purelib", vars={"base": Path(__file__).parent / ".local"}))
    try:
        from bot.cli import main

        raise SystemExit(main(on_panel=True))
    except ModuleNotFoundError as error:
        raise SystemExit(f"{error}. Install the packages in requirements.txt.") from error
