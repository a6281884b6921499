"""The command line: the only code that prints or exits. Heavy imports happen inside the commands."""

import io
import os
import sys
from importlib import import_module

import typer

from relsim.cli import interrupts
from relsim.cli.app import SUBJECTS, app
from relsim.cli.terminal import say
from relsim.errors import RelsimError

# Importing a module registers its commands.
for subject in SUBJECTS:
    import_module(f"relsim.cli.{subject}")


def main() -> None:
    interrupts.stop_promptly()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal's code page may lack a letter.
    try:
        status = app(standalone_mode=False)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as `head` has. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 0
    except (KeyboardInterrupt, typer.Abort):
        status = interrupts.STATUS
    except (RelsimError, OSError) as error:
        say(f"Error: {error}")
        status = 1
    except MemoryError:
        say("Error: The memory ran out. The same command resumes; try it with a lower --memory, or fewer --workers.")
        status = 1
    except typer.TyperException as error:
        say(f"Error: {error.format_message()} See --help.")
        status = 2
    if status == interrupts.STATUS:
        interrupts.announce()
    sys.exit(status)
