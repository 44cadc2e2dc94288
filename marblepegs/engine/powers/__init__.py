"""One file for each way to move marbles. A file is found by being here."""

import functools
import importlib

from marblepegs.engine.powers.unit import UNITS, Unit
from marblepegs.model.powers import Power


@functools.cache  # Bounded by the number of powers that can be written.
def unit_for(power: Power) -> Unit:
    """The unit that plays a power."""
    if power.kind not in UNITS:
        import pkgutil  # The classic game needs no search, so this stays out of the import time.

        for module in pkgutil.iter_modules(__path__):
            importlib.import_module(f"{__name__}.{module.name}")
    return UNITS[power.kind](power)
