"""Prints the table of docs/speed.md, and fails if a figure is over its limit: [GROUP]..."""

import sys
import tempfile
from pathlib import Path

import builds
import calls
import command
import loading
import rebuilds
from measure import Group

GROUPS: dict[str, Group] = {
    "builds": builds.clean_builds,
    "rebuilds": rebuilds.rebuilds,
    "command": command.searches,
    "doctor": command.doctors,
    "bundle": command.bundles,
    "load": loading.loads,
    "calls": calls.calls,
    "methods": calls.methods,
    "size": builds.sizes,
}


def main(names: list[str]) -> int:
    if not set(names) <= GROUPS.keys():
        sys.exit(f"usage: ci/bench [{' | '.join(GROUPS)}]...")
    print("| What | Measured | Peer | Ratio | Limit |\n|---|---|---|---|---|")
    holds = True
    with tempfile.TemporaryDirectory() as folder:
        for name in names or GROUPS:
            for row in GROUPS[name](Path(folder)):
                print(row, flush=True)
                holds &= row.holds
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
