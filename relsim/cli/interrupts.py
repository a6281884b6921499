"""Stopping within a second of Ctrl-C, even from inside a long call to compiled code."""

import os
import signal
import socket
import threading
import time

from relsim.cli.terminal import say

STATUS = 130
_GRACE = 0.6  # Seconds for an orderly stop, which also removes scratch files.
_said = threading.Lock()


def announce() -> None:
    if _said.acquire(blocking=False):
        say("Interrupted. The same command resumes from what is finished.")


def stop_promptly() -> None:
    """Python only hears a signal between two calls. Leaving at once is safe, since every change is a transaction."""
    heard, told = socket.socketpair()
    told.setblocking(False)
    signal.set_wakeup_fd(told.detach())

    def watch() -> None:
        while heard.recv(1)[0] != signal.SIGINT:
            pass
        time.sleep(_GRACE)
        announce()
        os._exit(STATUS)

    threading.Thread(target=watch, daemon=True).start()
