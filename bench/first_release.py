"""The first release, taken from git. It runs on the same Python and libraries as this one."""

import subprocess
import zipfile
from io import BytesIO
from pathlib import Path

from measuring import python

COMMIT = "ffcd31c"

_PLAY = """
import pathlib, sys, positions
club = positions.begin(pathlib.Path(sys.argv[1]), int(sys.argv[2]))
print(positions.play_until(club, int(sys.argv[3])))
"""


def unpack(root: Path) -> Path:
    """A folder from which it can be imported, and so can its own benchmark."""
    git = ["git", "-C", Path(__file__).parents[1], "archive", "--format=zip", COMMIT]
    done = subprocess.run(git, capture_output=True)
    if done.returncode:
        raise SystemExit(f"The benchmark needs a full clone, with the commit {COMMIT}.")
    zipfile.ZipFile(BytesIO(done.stdout)).extractall(root)
    (root / "templates").rename(root / "adjudicator" / "templates")
    (root / "bench" / "positions.py").rename(root / "positions.py")
    return root


def play_until(release: Path, root: Path, players: int, season: int) -> tuple[Path, str]:
    """The campaign as its own bots and benchmark leave it, and a description."""
    return root, python("-c", _PLAY, root, str(players), str(season), release=release).output
