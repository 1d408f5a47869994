"""Serves the servers of a client's configuration through FastMCP's proxy, on stdio: fastmcp_proxy.py CONFIG"""

import json
import sys
from pathlib import Path

from fastmcp.server import create_proxy


def main(config: str) -> None:
    create_proxy(json.loads(Path(config).read_bytes())).run(show_banner=False)


main(*sys.argv[1:])
