#!/usr/bin/env python3
"""Fails if a source of the program names a game. A game is its folder, and code asks its rules."""

import json
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Where code is about particular games, and why.
ALLOWED = {
    "engine/bao/": "Bao's rules are code",
    "engine/rulebook/bao_books.cpp": "and so its rules in words are written out",
    "engine/kernels/": "tuned kernels",
    "engine/boards/": "matches rule files to Bao and to the kernels",
    "engine/endgame/": "tables and a solver, built on the kernels",
    "engine/oracle/": "perfect play, from that solver",
    "engine/opponents/perfect.h": "says which game that is",
    "engine/training/threat_layouts.cpp": "where the tuned kernels' sowings end",
    "app/cli/train_command.cpp": "the options for those, and for the solver's guide",
    "app/cli/solve_command.cpp": "the released `solve kalah`",
    "app/cli/arguments.cpp": "its options",
    "engine/record/notations/": "other programs' notations",
    "engine/uci/dialect.cpp": "Aualé's dialect",
    "qml/pages/settings/AboutPage.qml": "credits to other programs",
}

COMMENT = re.compile(r'("(?:\\.|[^"\\\n])*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
SHORTEST_NAME = 3  # one game is called I


def names_pattern() -> re.Pattern[str]:
    names = set()
    for entry in ROOT.glob("resources/games/*/entry.json"):
        names |= {entry.parent.name, json.loads(entry.read_text(encoding="utf-8"))["name"]}
    words = "|".join(re.escape(name) for name in sorted(names) if len(name) >= SHORTEST_NAME)
    return re.compile(rf"(?<![\w/])(?:{words})(?!\w)", re.IGNORECASE)


def without_comments(source: str) -> str:
    return COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), source)


def main() -> int:
    names = names_pattern()
    faults = []
    for folder in ("engine", "archive", "app", "qml"):
        for path in sorted((ROOT / folder).rglob("*")):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix not in (".cpp", ".h", ".qml", ".js") or name.startswith(tuple(ALLOWED)):
                continue
            code = without_comments(path.read_text(encoding="utf-8"))
            for number, line in enumerate(code.splitlines(), 1):
                if found := names.search(line):
                    faults.append(f"{name}:{number}: names the game {found[0]}")
    print("\n".join(faults) or "No source names a game.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
