"""The command line: the only code that prints or exits. Heavy imports happen inside the commands."""

import os
import sys

import typer

from relsim.cli import corpus, learning, lookups, research  # noqa: F401  Importing them registers their commands.
from relsim.cli.app import app
from relsim.cli.terminal import say
from relsim.errors import RelsimError


def main() -> None:
    try:
        status = app(standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as `head` has. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    except (RelsimError, OSError) as error:
        say(f"Error: {error}")
        status = 1
    except typer.TyperException as error:
        say(f"Error: {error.format_message()} See --help.")
        status = 2
    if status == 130:
        say("Interrupted. The same command resumes from what is finished.")
    sys.exit(status)
