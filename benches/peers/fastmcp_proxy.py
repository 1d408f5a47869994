"""Serves the servers of a client's configuration through FastMCP's proxy, on stdio: fastmcp_proxy.py CONFIG"""

import asyncio
import json
import sys
from pathlib import Path

from fastmcp import Client
from fastmcp.server import create_proxy


async def main(config: str) -> None:
    # Given only the configuration, the proxy would start every server again for each request.
    async with Client(json.loads(Path(config).read_bytes())) as client:
        await create_proxy(client).run_async(show_banner=False)


asyncio.run(main(*sys.argv[1:]))
