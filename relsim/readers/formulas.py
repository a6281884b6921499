"""A formula inside a sentence, from TeX."""

import re
from html.entities import html5

from relsim.readers.blocks import RAISED, marked

_SIGNS = {"to": "→", "cdot": "·", "infty": "∞", "ldots": "…", "dots": "…", "epsilon": "ε", "phi": "φ", "circ": "°"}
_FUNCTIONS = {"sin", "cos", "tan", "log", "ln", "exp", "min", "max", "lim"}
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_COMMAND = re.compile(r"\\([A-Za-z]+|.)")
_POWER = re.compile(r"\^(?:\{([^{}]*)\}|(.))")


def spelled_formula(tex: str) -> str:
    """As it is read aloud from the page, roughly: letters and signs stay, and commands go."""

    def sign(command: re.Match[str]) -> str:
        name = command[1]
        if name in _FUNCTIONS or name in ("%", "&", " "):
            return name
        return _SIGNS.get(name) or html5.get(f"{name};", "") * (len(name) > 1)

    text = _COMMAND.sub(sign, _FRACTION.sub(r"\1/\2", " ".join(tex.split())))
    return re.sub("[{}_$]", "", _POWER.sub(lambda power: marked(power[1] or power[2] or "", RAISED), text))
