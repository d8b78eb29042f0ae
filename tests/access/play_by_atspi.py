"""Plays a whole game of Oware as a screen reader would: by AT-SPI's names, actions and events alone.

Usage: xvfb-run dbus-run-session /usr/bin/python3 play_by_atspi.py PATH/TO/mancala-archive
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path

import pyatspi
from gi.repository import GLib

spoken = []


# An item can go between being named and being asked about, which raises GLib.Error.
def listen(event):
    with suppress(GLib.Error):
        if event.detail1 and event.source.getRole() == pyatspi.ROLE_ALERT:
            spoken.append(event.source.name)
            print("  hears:", spoken[-1])


def until(find, what):
    limit = time.monotonic() + 60
    while time.monotonic() < limit:
        while GLib.MainContext.default().iteration(False):
            pass
        with suppress(GLib.Error):
            if found := find():
                return found
        time.sleep(0.05)
    sys.exit(f"Gave up waiting for {what}.")


def showing(root, wanted):
    return pyatspi.findDescendant(
        root, lambda one: wanted(one) and one.getState().contains(pyatspi.STATE_SHOWING), breadth_first=True
    )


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
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.ini").write_text("[General]\npace=0\nmuted=true\n")
        pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing")
        command = [sys.argv[1], "--game", "oware", "--language", "en", "--data-dir", folder]
        process = subprocess.Popen(command, env=os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
        try:
            desktop = pyatspi.Registry.getDesktop(0)
            moves = play(until(lambda: next((app for app in desktop if app and "mancala" in app.name), None), "the app"))
        finally:
            process.terminate()
            process.wait()
    replies = sum(map(is_reply, spoken))
    print(f"{moves} moves played, and {replies} replies heard.")
    assert moves > 3 and replies >= moves - 1


main()
