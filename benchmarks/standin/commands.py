"""The application's commands. Each keeps its id, and has a new version whenever it changes."""

from benchmarks.standin import payloads
from benchmarks.standin.payloads import Json


class Commands:
    def __init__(self) -> None:
        self._by_name: dict[str, Json] = {}

    def listed(self) -> list[Json]:
        return list(self._by_name.values())

    def replace(self, sent: list[Json]) -> list[Json]:
        self._by_name = {command["name"]: self._stored(command) for command in sent}
        return self.listed()

    def _stored(self, sent: Json) -> Json:
        fresh = str(payloads.snowflake())
        old = self._by_name.get(sent["name"], {"id": fresh, "version": fresh})
        new = sent | {"id": old["id"], "application_id": str(payloads.APP_ID)}
        return old if new | {"version": old["version"]} == old else new | {"version": fresh}
