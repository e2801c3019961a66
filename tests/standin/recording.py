"""A record of each request, appended as a line of JSON to the file that STAND_IN_RECORD names."""

import os
import re
from pathlib import Path
from typing import Any

import orjson
from aiohttp import web

FILE = os.environ.get("STAND_IN_RECORD")

_UPLOAD = re.compile(rb'Content-Disposition: form-data; name="[^"]+"; filename="([^"]+)"')


async def add(request: web.Request, path: str, body: Any) -> None:
    files = [name.decode() for name in _UPLOAD.findall(await request.read())]
    line = {"method": request.method, "path": path, "query": dict(request.query)}
    _append(orjson.dumps(line | {"body": body, "files": files}) + b"\n")


def _append(line: bytes) -> None:
    with Path(str(FILE)).open("ab", buffering=0) as file:  # one write, as tests may run at once
        file.write(line)
