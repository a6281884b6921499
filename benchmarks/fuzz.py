"""Fuzz one of the readers. Anything but a RelsimError is a fault. It needs `pip install atheris`.

Usage: python -m benchmarks.fuzz html|markdown|docx|pdf|text|parsed|tables [-max_total_time=600]
"""

import random
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["relsim"]):
    from relsim.readers.registry import READERS
    from tests.support.fuzzing import TARGETS, attempt, mutated, start_of

    for reader in READERS.values():
        import_module(reader.module)


def main() -> None:
    targets, folder = TARGETS[sys.argv.pop(1)], Path(tempfile.mkdtemp())
    (folder / "start").mkdir()
    for number, target in enumerate(targets):
        (folder / "start" / str(number)).write_bytes(bytes([number]) + start_of(target))

    def read(data: bytes) -> None:
        attempt(targets[(data or b"\0")[0] % len(targets)], data[1:], folder)

    def mutate(data: bytes, size: int, seed: int) -> bytes:
        return (data[:1] + mutated(data[1:], random.Random(seed)))[:size] if seed % 2 else atheris.Mutate(data, size)

    atheris.Setup([*sys.argv, "-timeout=10", "-max_len=8000", str(folder / "start")], read, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
