"""A contract for import-linter that takes its layers from the list of features."""

from typing import Any

from importlinter.contracts.layers import LayersContract

from bot.cogs import FEATURES


class FeatureOrder(LayersContract):
    """Each feature imports only those before it, and every package is in the list."""

    def __init__(
        self, name: str, session_options: dict[str, Any], contract_options: dict[str, Any]
    ) -> None:
        layers = {"containers": ["bot.cogs"], "layers": [*reversed(FEATURES)], "exhaustive": "true"}
        super().__init__(name, session_options, contract_options | layers)
