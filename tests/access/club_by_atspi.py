"""Plays a timed game and uses the Club pages, by AT-SPI's names, actions, states and events alone.

Usage: xvfb-run dbus-run-session /usr/bin/python3 club_by_atspi.py PATH/TO/mancala-archive
"""

import pyatspi
from screen_reader import running, showing, spoken, until


def actions(item):
    try:
        action = item.queryAction()
    except NotImplementedError:
        return []
    return [action.getName(index) for index in range(action.nActions)]


def control(root, name):
    return until(lambda: showing(root, lambda one: one.name.startswith(name) and "Press" in actions(one)), name)


def press(root, *names):
    for name in names:
        print("presses:", name)
        item = control(root, name)
        item.queryAction().doAction(actions(item).index("Press"))


def find(root, text):
    return until(lambda: showing(root, lambda one: text in one.name), text)


def hear(text):
    until(lambda: any(text in line for line in spoken), f"hearing {text}")
    spoken.clear()


def is_ticked(item):
    return item.getState().contains(pyatspi.STATE_CHECKED)


def play_on_the_clock(app):
    press(app, "New game")
    until(lambda: is_ticked(control(app, "For a streak")), "the present mode to be ticked")
    press(app, "Freely")
    until(lambda: is_ticked(control(app, "Freely")) and not is_ticked(control(app, "For a streak")), "a tick")
    press(app, "Clock", "Other…", "Start")
    find(app, "You have 32 seconds left.")
    find(app, "The machine has 32 seconds left.")
    board = find(app, "The board")
    until(lambda: [pit for pit in board if "can be played" in pit.description], "a turn")[0].queryAction().doAction(0)
    hear("You have 30 seconds left.")
    press(app, "Resign")
    press(until(lambda: showing(app, lambda one: one.getRole() == pyatspi.ROLE_DIALOG and one.name), "a dialog"), "Resign")
    hear("The machine wins")


def use_the_club(app):
    press(app, "Club")
    hear("1 game")
    press(app, "House rules", "How many pits are in each row?", "8")
    find(app, "two rows of eight pits")
    press(app, "Which game do I play?")
    spoken.clear()
    press(find(app, "How many rows of pits are there?"), "4")
    hear("Recorded games that fit all your answers")
    press(app, "Repertoire")
    find(app, "repertoire")
    press(app, "Your mistakes")
    find(app, "comes back here as a puzzle")


with running("--game", "oware", settings="[oware]\nclocks=32\n") as application:
    play_on_the_clock(application)
    use_the_club(application)
