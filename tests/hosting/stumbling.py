"""The `kitchentable` command, which logs an error and its cause on SIGUSR1, and carries on."""

import logging
import signal


def stumble(*_):
    try:
        try:
            raise OSError("the floor is wet")
        except OSError as cause:
            raise RuntimeError("tripped over a loose rug") from cause
    except RuntimeError:
        logging.exception("The server stumbled.")


if __name__ == "__main__":
    signal.signal(signal.SIGUSR1, stumble)
    from config.cli import main

    main()
