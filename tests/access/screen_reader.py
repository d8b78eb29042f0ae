"""What a screen reader has of the app: AT-SPI's names, actions and events."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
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


pyatspi.Registry.registerEventListener(listen, "object:state-changed:showing")


@contextmanager
def running(*options, settings=""):
    """The app that the command line names, on a data folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "settings.ini").write_text("[General]\npace=0\nmuted=true\n" + settings)
        command = [sys.argv[1], *options, "--language", "en", "--data-dir", folder]
        process = subprocess.Popen(command, env=os.environ | {"QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"})
        try:
            desktop = pyatspi.Registry.getDesktop(0)
            yield until(lambda: next((app for app in desktop if app and "mancala" in app.name), None), "the app")
        finally:
            process.terminate()
            process.wait()
