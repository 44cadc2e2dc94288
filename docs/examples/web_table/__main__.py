"""The command that starts the server."""

import argparse
from contextlib import closing

import uvicorn

from .app import create_app
from .protocol import MAX_BYTES
from .store import Store
from .table import Pace


def main() -> None:
    parser = argparse.ArgumentParser(
        prog=f"python -m {__package__}",
        description="Serve online tables of Pegs & Marbles.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on")
    add("--port", type=int, default=8000, help="the port to listen on")
    add("--db", default="web_table.sqlite3", help="the file that keeps the games")
    add("--bot-delay", type=float, default=Pace.bot_delay, help="seconds before a bot moves")
    add("--max-plies", type=int, default=Pace.max_plies, help="moves after which a game stops")
    options = parser.parse_args()

    with closing(Store(options.db)) as store:
        uvicorn.run(
            create_app(store, Pace(options.bot_delay, options.max_plies)),
            host=options.host,
            port=options.port,
            ws_max_size=MAX_BYTES,
            timeout_graceful_shutdown=2,
        )


if __name__ == "__main__":
    main()
