"""Which cases of a proof run without ``-m slow``."""

import pytest


def slow_unless(quick, *arguments):
    return pytest.param(*arguments, marks=() if quick else pytest.mark.slow)
