"""The application's registered commands."""

from tests.standin import payloads
from tests.standin.payloads import Json


class Commands:
    def __init__(self) -> None:
        self._by_name: dict[str, Json] = {}

    def listed(self) -> list[Json]:
        return list(self._by_name.values())

    def replace(self, sent: list[Json]) -> list[Json]:
        """Replace all the commands with those sent, and return them as Discord would."""
        self._by_name = {command["name"]: self._stored(command) for command in sent}
        return self.listed()

    def _stored(self, sent: Json) -> Json:
        """Return the command to store. It keeps its id, and has a new version if it changed."""
        fresh = str(payloads.snowflake())
        old = self._by_name.get(sent["name"], {"id": fresh, "version": fresh})
        new = sent | {"id": old["id"], "application_id": str(payloads.APP_ID)}
        unchanged = (new | {"version": old["version"]}) == old
        return old if unchanged else new | {"version": fresh}
