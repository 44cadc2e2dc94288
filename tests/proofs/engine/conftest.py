import pytest

from marblepegs.engine import keeping
from tests.proofs.planting import plant


@pytest.fixture
def planted(tmp_path, monkeypatch):
    """Plant a fault. Nothing that the engine worked out before it, or under it, is kept."""
    keeping.forget()
    yield lambda function, old, new: plant(function, old, new, tmp_path, monkeypatch)
    keeping.forget()
