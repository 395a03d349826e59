from hypothesis import HealthCheck, settings

from tests.effort import sample

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=sample(25, 300),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
