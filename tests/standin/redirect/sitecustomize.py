"""A hook that, when it is on PYTHONPATH, points discord.py at the stand-in as it is imported.

It also shortens waits: those that discord.py makes for the real Discord's sake, and any constants
named in STAND_IN_WAITS, which is JSON such as {"bot.core.kit.deferral": {"DEFER_AFTER": 0.1}}.
"""

import json
import os
import sys
from functools import partialmethod
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

WAITS = json.loads(os.environ.get("STAND_IN_WAITS", "{}"))


async def no_pause(*_: Any, **__: Any) -> None:
    pass


class RedirectingLoader(SourceFileLoader):
    """A loader that imports discord.py, and then gives it the stand-in's addresses."""

    def exec_module(self, module: ModuleType) -> None:
        import yarl

        super().exec_module(module)
        address = f"127.0.0.1:{int(os.environ['STAND_IN_PORT'])}"
        module.http.Route.BASE = f"http://{address}/api/v10"  # webhooks use this class too
        module.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/")
        module.Asset.BASE = f"http://{address}"
        module.Client.before_identify_hook = no_pause
        state = module.state.ConnectionState
        state.__init__ = partialmethod(state.__init__, guild_ready_timeout=0.05)


class WaitShorteningLoader(SourceFileLoader):
    """A loader that imports a module, and then sets its constants that STAND_IN_WAITS names."""

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for name, seconds in WAITS[self.name].items():
            getattr(module, name)  # fails if the constant has been renamed
            setattr(module, name, seconds)


LOADERS = {"discord": RedirectingLoader, **dict.fromkeys(WAITS, WaitShorteningLoader)}


class PatchingFinder:
    """An import hook that gives each module in `LOADERS` its loader, and ignores the rest."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name in LOADERS else None
        if spec:
            spec.loader = LOADERS[name](name, str(spec.origin))
        return spec


sys.meta_path.insert(0, PatchingFinder())
