"""Runs clang-tidy on C++ files, with the sources of a target, or of several, as one unit.

Most of clang-tidy's time goes on walking Qt's and the standard library's headers, which this
does once for a target instead of once for a file. It reads them with libc++, the standard library
of macOS and FreeBSD, and so also finds what compiles only with GCC's.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Small libraries that are checked together, by a pattern of their targets' names.
GROUPS = {
    "engine_search": "mancala_engine_(core|rules|search|opponents|kernels|network|master|game|match)",
    "engine_files": "mancala_engine_(json|library|oracle|uci|analysis|training)",
    "archive": "mancala_(files|endgames|weights|records|store|session|arena|collection|variants|history)",
    "programs": r"\w+_benchmark|window_(subject|baseline)|mancala-archive|fake_engine|fuzz_entry",
}
FLAG = r"(?<= )(?:-isystem |-I|-D)\S+"


@dataclass
class Unit:
    """Sources, the compile command of the first, and the paths and macros that any of them needs."""

    target: str
    entry: dict
    sources: list[Path] = field(default_factory=list)
    flags: dict[str, None] = field(default_factory=dict)


def sources_of(entry: dict) -> list[Path]:
    """The file that a command compiles, or those that it stands for in a unity build."""
    file = Path(entry["file"]).resolve()
    if file.parent.name != "Unity":
        return [file]
    return [Path(name).resolve() for name in re.findall(r'#include "(.+)"', file.read_text())]


def units_of(build: Path, files: list[Path]) -> list[Unit]:
    """Each of `files` that the build compiles, under the first target that compiles it."""
    left = set(files)
    units: dict[str, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for source in sorted(left.intersection(sources_of(entry))):
            left.remove(source)
            target = re.findall(r"CMakeFiles/([^/]+)\.dir/", entry["command"])[0]
            group = next((name for name in GROUPS if re.fullmatch(GROUPS[name], target)), target)
            unit = units.setdefault(group, Unit(group, entry))
            unit.sources.append(source)
            unit.flags.update(dict.fromkeys(re.findall(FLAG, entry["command"])))
    return list(units.values())


def unified(unit: Unit, folder: Path) -> dict:
    """Writes one file that includes the unit's sources, and returns its compile command."""
    # The static analyzer follows included sources only from a file with this word in its name.
    path = folder / f"UnifiedSource-{unit.target}.cpp"
    include = '#include "{0}" // NOLINT(bugprone-suspicious-include)\n'
    if unit.target == "programs":
        include = "#define main main{1} // NOLINT\n" + include + "#undef main\n"
    path.write_text("".join(include.format(source, n) for n, source in enumerate(unit.sources)))
    words = shlex.split(" ".join([unit.entry["command"], *unit.flags]))
    if unit.target in GROUPS:  # one library's private names would seem to hide another's
        words.append("-Wno-shadow")
    arguments = [str(path) if word == unit.entry["file"] else word for word in words]
    return {"directory": unit.entry["directory"], "file": str(path), "arguments": arguments}


def tidy(database: Path, file: Path | str) -> tuple[bool, str]:
    """Whether the file is clean, and what clang-tidy said of it."""
    # Built with NDEBUG, assertions would be neither checked nor known to the analyzer.
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    command += ["--extra-arg=-UNDEBUG", "--extra-arg=-stdlib=libc++"]
    command += ["-p", str(database), str(file)]
    ran = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return ran.returncode == 0, re.sub(r"(?m)^\d+ warnings? generated\.\n", "", ran.stdout)


def tidy_unit(unit: Unit, build: Path) -> bool:
    began = time.monotonic()
    batched = bool(unit.entry) and Path(unit.entry["file"]).parent.name == "Unity"
    if len(unit.sources) == 1 and not batched:
        clean, output = tidy(build, unit.sources[0])
    else:
        folder = build / "lint" / unit.target
        folder.mkdir(parents=True, exist_ok=True)
        entry = unified(unit, folder)
        (folder / "compile_commands.json").write_text(json.dumps([entry]))
        clean, output = tidy(folder, entry["file"])
        clash = re.search(r"(?m)^.*\[clang-diagnostic-error\]$", output)
        if clash and not batched:
            results = [tidy(build, source) for source in unit.sources]
            clean = all(passed for passed, _ in results)
            output = f"{unit.target} does not compile as one unit, so it was checked file by file. "
            output += f"The cause was:\n{clash[0]}\n" + "".join(said for _, said in results)
    seconds = time.monotonic() - began
    print(f"{output}{unit.target}: {len(unit.sources)} checked in {seconds:.0f} s", flush=True)
    return clean


def headers_reached(sources: list[Path]) -> set[Path]:
    """The project's headers that the sources include, directly or not."""
    reached: set[Path] = set()
    waiting = list(sources)
    while waiting:
        file = waiting.pop()
        for name in re.findall(r'(?m)^#include "(.+)"', file.read_text(encoding="utf-8")):
            for header in ((file.parent / name).resolve(), ROOT / name):
                if header.is_file() and header not in reached:
                    reached.add(header)
                    waiting.append(header)
    return reached


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build", type=Path, help="a folder with compile_commands.json")
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    files = [file.resolve() for file in arguments.files]

    units = units_of(build, files)
    compiled = [source for unit in units for source in unit.sources]
    # clang-tidy borrows a neighbour's flags for a file that no command or source mentions.
    strays = sorted(set(files) - set(compiled) - headers_reached(compiled))
    units += [Unit(file.name, {}, [file]) for file in strays]
    units.sort(key=lambda unit: -sum(source.stat().st_size for source in unit.sources))
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(lambda unit: tidy_unit(unit, build), units))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
