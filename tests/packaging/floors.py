"""Print, as requirements for pip, the lowest version that pyproject.toml allows of each package."""

import re
import tomllib
from pathlib import Path

# Nobody but the project's developers installs these, so they need no floor.
UNBOUNDED_EXTRAS = ("dev", "bench")


def floors(pyproject):
    project = pyproject["project"]
    groups = {
        "build": pyproject["build-system"]["requires"],
        "run": project["dependencies"],
        **project["optional-dependencies"],
    }
    lowest, needed = {}, set()
    for group, requirements in groups.items():
        for requirement in requirements:
            name = re.match(r"[\w.-]+", requirement)[0]
            if floor := re.search(r">=\s*([\w.]+)", requirement.partition(";")[0]):
                lowest[name] = floor[1]
            if group not in UNBOUNDED_EXTRAS and name != project["name"]:
                needed.add(name)
    if missing := needed - lowest.keys():
        raise SystemExit(f"pyproject.toml gives no lowest version for {', '.join(sorted(missing))}")
    return [f"{name}=={version}" for name, version in lowest.items()]


if __name__ == "__main__":
    text = (Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8")
    print(*floors(tomllib.loads(text)), sep="\n")
