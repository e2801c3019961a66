import asyncio
import sys
from urllib.parse import urlsplit

import aiohttp


async def test_the_demo_serves_on_loopback_and_leaves_nothing_behind(tmp_path):
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        cwd=tmp_path,
        env={"TMPDIR": str(tmp_path)},
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        url = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode().split()[-1]
        assert urlsplit(url).hostname == "127.0.0.1"
        async with aiohttp.request("GET", url) as page:
            assert page.status == 200
    finally:
        demo.terminate()
    assert await demo.wait() == 0
    assert not list(tmp_path.iterdir())
