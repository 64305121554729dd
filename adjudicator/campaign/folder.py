"""Where things are in a campaign folder."""

import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from adjudicator.core.frozen import frozen


@frozen
class Folder:
    root: Path

    @property
    def ledger(self) -> Path:
        return self.root / "state" / "ledger.sqlite"

    @property
    def lock(self) -> Path:
        return self.root / "state" / "ledger.lock"

    @property
    def stand_in(self) -> Path:
        """A ledger from which the GM can be mailed while the real one is lost."""
        return self.root / "state" / "ledger.stand-in.sqlite"

    @property
    def drawing(self) -> Path:
        """While `begin` writes them, the names of the files that it has drawn."""
        return self.root / "state" / ".drawing"

    @property
    def backups(self) -> Path:
        return self.root / "state" / "backups"

    @property
    def reports(self) -> Path:
        return self.root / "state" / "reports"

    @property
    def outbox(self) -> Path:
        return self.root / "state" / "outbox"

    @property
    def void(self) -> Path:
        return self.root / "state" / "void"

    @property
    def orders(self) -> Path:
        return self.root / "orders"

    @property
    def templates(self) -> Path:
        return self.root / "templates"

    def relative(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def move_to_void(self, paths: Iterable[Path], attic: Path | None = None) -> Path:
        """Move those that exist to a folder under state/void/, by default a new one."""
        attic = attic or next(p for n in count(1) if not (p := self.void / str(n)).exists())
        for path in paths:
            if path.exists():
                target = attic / path.relative_to(self.root)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.move(path, target)
        return attic


def write(path: Path, content: bytes) -> None:
    """Replace a file all at once, so that a crash or a power cut never leaves half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    with draft.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    draft.replace(path)
