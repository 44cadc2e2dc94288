"""Property tests are seeded, so that a run fails or passes for the code alone."""

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# For a hunt: pytest --hypothesis-profile=random
settings.register_profile("random", settings.get_profile("seeded"), derandomize=False)
settings.load_profile("seeded")
