"""Where things are in a campaign folder."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Folder:
    root: Path

    @property
    def ledger(self) -> Path:
        return self.root / "state" / "ledger.sqlite"

    @property
    def lock(self) -> Path:
        return self.root / "state" / "ledger.lock"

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


def write(path: Path, content: bytes) -> None:
    """Replace a file all at once, so that a crash never leaves half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
