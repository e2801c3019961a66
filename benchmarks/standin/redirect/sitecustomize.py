"""On PYTHONPATH, this points discord.py at the stand-in, if and when discord.py is imported."""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any


class Redirecting(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        import yarl

        super().exec_module(module)
        address = f"127.0.0.1:{int(os.environ['STAND_IN_PORT'])}"
        module.http.Route.BASE = f"http://{address}/api/v10"  # webhooks use this class too
        module.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/")


class Finder:
    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name == "discord" else None
        if spec:
            spec.loader = Redirecting(name, str(spec.origin))
        return spec


sys.meta_path.insert(0, Finder())
