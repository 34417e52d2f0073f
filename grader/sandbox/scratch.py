"""A worker's scratch folder, which it may have filled with anything."""

import os
import sys
from contextlib import suppress

MAX_ENTRIES = 5000


def outgrown(folder: str, size: int) -> bool:
    """Whether it holds more than `size` bytes or MAX_ENTRIES entries, or hides what it holds."""
    waiting, entries = [folder], 0
    while waiting and size >= 0 and entries <= MAX_ENTRIES:
        try:
            with os.scandir(waiting.pop()) as children:
                for child in children:
                    entries += 1
                    if child.is_dir(follow_symlinks=False):
                        waiting.append(child.path)
                    else:
                        size -= child.stat(follow_symlinks=False).st_size
        except FileNotFoundError:
            pass  # The worker removed it meanwhile.
        except OSError:
            return True
    return size < 0 or entries > MAX_ENTRIES


def remove(folder: str) -> None:
    """Removes it even if folders in it are unreadable, or nested deeper than a path can say."""
    with suppress(OSError):
        while children := list(os.scandir(folder)):
            for child in children:
                if child.is_dir(follow_symlinks=False):
                    _lift(child.path, folder)
                else:
                    os.unlink(child.path)
        os.rmdir(folder)


def _lift(subfolder: str, top: str) -> None:
    os.chmod(subfolder, 0o700)
    for child in list(os.scandir(subfolder)):
        if child.is_dir(follow_symlinks=False) or sys.platform == "win32":
            os.chmod(child.path, 0o700)
        os.rename(child.path, os.path.join(top, os.urandom(8).hex()))
    os.rmdir(subfolder)
