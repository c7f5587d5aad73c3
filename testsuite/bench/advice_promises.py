"""Follows each piece of advice that only names flags, and compares the outcome with its promise.

    advice_promises.py BUILD_DIRECTORY LOOPS.jsonl...

A row has the loop's source as `c` and its `flags`; the file is named after the CPU.
"""
import argparse
import collections
import json
import pathlib
import re
import subprocess
import tempfile
from typing import Any, Iterator, NamedTuple

TOLERANCE = 0.25
FLAGS = re.compile(r"^(?:\S+ has them; )?compile with (-[^,]*)|(?:another order|do so) with (-[^,]*)")


class Outcome(NamedTuple):
    kind: str
    promised: float
    reached: float
    description: str


def main_loop(build: pathlib.Path, cpu: str, source: str, flags: str) -> Any:
    """The only source loop's main loop, or None."""
    with tempfile.TemporaryDirectory() as name:
        directory = pathlib.Path(name)
        (directory / "loop.c").write_text(source)
        keys = ("all", f"cpu={cpu}", "remarks=off", "report=json")
        arguments = [f"-fplugin-arg-loopperf-{key}" for key in keys]
        subprocess.run(["gcc", *flags.split(), f"-fplugin={build}/loopperf.so", *arguments, "-c", "loop.c"],
                       cwd=directory, check=True)
        loops = json.loads((directory / "loop.loopperf.json").read_text())["loops"]
    mains = [loop for loop in loops if loop["role"] == "main" and loop["source_iterations"]]
    return mains[0] if len(mains) == 1 else None


def follow(build: pathlib.Path, cpu: str, row: Any) -> Iterator[Outcome]:
    loop = main_loop(build, cpu, row["c"], row["flags"])
    for advice in loop.get("advice", []) if loop else []:
        match = FLAGS.search(advice["how"].removeprefix(f"{loop['not_vectorized']}; "))
        flags = match and (match[1] or match[2])
        mended = flags and main_loop(build, cpu, row["c"], f"{row['flags']} {flags}")
        if mended:
            yield Outcome(advice["kind"], advice["cycles"] / loop["source_iterations"],
                          mended["cycles_per_source_iteration"],
                          f"{cpu} {row['id']} [{row['flags']}] + [{flags}], "
                          f"was {loop['cycles_per_source_iteration']:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=pathlib.Path)
    parser.add_argument("files", type=pathlib.Path, nargs="+")
    options = parser.parse_args()
    counts: dict[str, collections.Counter[str]] = collections.defaultdict(collections.Counter)
    for path in options.files:
        for line in path.read_text().splitlines():
            for outcome in follow(options.build.resolve(), path.stem, json.loads(line)):
                error = outcome.reached / outcome.promised - 1
                verdict = "within 25%" if abs(error) <= TOLERANCE else "slower" if error > 0 else "faster"
                counts[outcome.kind][verdict] += 1
                if abs(error) > TOLERANCE:
                    print(f"{outcome.kind}: promised {outcome.promised:.2f}, reached {outcome.reached:.2f}: "
                          f"{outcome.description}")
    for kind, count in sorted(counts.items()):
        print(kind, dict(count))


if __name__ == "__main__":
    main()
