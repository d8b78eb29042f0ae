"""Plays a whole game of Oware as a screen reader would: by AT-SPI's names, actions and events alone.

Usage: xvfb-run dbus-run-session /usr/bin/python3 play_by_atspi.py PATH/TO/mancala-archive
"""

import re
from itertools import dropwhile

from screen_reader import running, showing, spoken, until


def is_reply(line):
    return line.startswith("The machine ") and not line.startswith(("The machine wins", "The machine is"))


def is_answered(lines):
    """The opening "Your move" can come after the first press, so only one after a reply counts."""
    replied = dropwhile(lambda line: not is_reply(line), lines)
    return any(line.startswith("Your move") for line in replied)


def play(app):
    board = until(lambda: showing(app, lambda one: one.name == "The board"), "the board")
    result = re.compile("You win|The machine wins|A draw")
    moves = 0
    while True:
        choice = until(
            lambda: any(map(result.match, spoken)) or [pit for pit in board if "can be played" in pit.description],
            "a turn or the result",
        )
        if choice is True:
            return moves
        pit = choice[moves % len(choice)]
        print("presses:", pit.name)
        heard = len(spoken)
        pit.queryAction().doAction(0)
        moves += 1
        until(lambda: any(map(result.match, spoken)) or is_answered(spoken[heard:]), "the reply")


def main():
    with running("--game", "oware") as app:
        moves = play(app)
    replies = sum(map(is_reply, spoken))
    print(f"{moves} moves played, and {replies} replies heard.")
    assert moves > 3 and replies >= moves - 1


main()
