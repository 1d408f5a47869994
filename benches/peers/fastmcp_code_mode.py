"""Serves a document in FastMCP's Code Mode, set for speed: fastmcp_code_mode.py SPEC BASE_URL [PORT]"""

import json
import sys
from pathlib import Path

import httpx2
from fastmcp import FastMCP
from fastmcp.experimental.transforms.code_mode import CodeMode


def main(spec: str, base_url: str, port: str | None = None) -> None:
    server = FastMCP.from_openapi(
        json.loads(Path(spec).read_bytes()),
        client=httpx2.AsyncClient(base_url=base_url, trust_env=False),
        mcp_names={"repos/get": "get_repository", "users/get-by-username": "get_user"},
        validate_output=False,
        dereference_schemas=False,
    )
    server.add_transform(CodeMode())
    if port is None:
        server.run(show_banner=False)
    else:
        server.run("http", show_banner=False, host="127.0.0.1", port=int(port), json_response=True, log_level="error")


main(*sys.argv[1:])
