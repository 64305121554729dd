"""A static site of what everyone may know."""

from dataclasses import dataclass
from pathlib import Path

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.outgoing import letters, past_turns
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import ONLOOKER, Json
from adjudicator.reports import maps

LIST = ".adjudicator-site"
"""Names the files that the last export wrote, which are the only ones that the next may touch."""


@dataclass(frozen=True)
class Published:
    index: str
    turns: int


def publish(campaign: Campaign, folder: Path) -> Published:
    files, turns = _site(campaign)
    listing = folder / LIST
    ours = set(listing.read_text("utf-8").split()) if listing.exists() else set()
    present = {path.name for path in folder.glob("*")}
    if clashes := sorted(present.intersection(files) - ours):
        raise JudgeError(
            f"{folder / clashes[0]} was not written by the judge, and the site would replace it. "
            "Name another folder."
        )
    for name in present.intersection(ours) - files.keys():
        (folder / name).unlink()
    for name, content in ({LIST: "\n".join(files).encode()} | files).items():
        write(folder / name, content)
    return Published(str(folder / "index.html"), turns)


def _site(campaign: Campaign) -> tuple[dict[str, bytes], int]:
    ruleset, position = campaign.config.ruleset, campaign.position
    chapters = [past_turns.opening(campaign), *past_turns.chapters(campaign)]
    turns = [{"title": c.title, "page": f"turn-{c.turn:03}.html"} for c in chapters[1:]]
    ending = {} if position.step else past_turns.revelations(campaign)
    renderer, head = letters.renderer(campaign.folder.templates), past_turns.public_head(campaign)

    def page(template: str, content: Json) -> bytes:
        data = codec.plain(head | ending | {"turns": turns} | content)
        return renderer.page(f"site/{template}", data).encode()

    files: dict[str, bytes] = {}
    for number, chapter in enumerate(chapters[1:]):
        account = past_turns.account(campaign, chapter, ONLOOKER, f"turn-{chapter.turn:03}.png")
        files[turns[number]["page"]] = page("turn", account.content | {"number": number})
        files |= account.pictures

    history = [(c.title, ruleset.standings_in(c.state, ONLOOKER)) for c in chapters]
    title = position.step.title if position.step else "The end"
    now = past_turns.account(
        campaign, past_turns.Chapter(0, title, [], position.state), ONLOOKER, "map.png"
    )
    front = {
        "open": letters.letterhead(campaign, ONLOOKER)["open"],
        "progress": {"file": "progress.png", "alt": maps.describe_progress(history)},
    }
    return files | now.pictures | {
        "progress.png": maps.draw_progress(history),
        "rules.html": page("rules", {"rulebook": ruleset.rulebook(position.state)}),
        "index.html": page("index", now.content | front),
    }, len(turns)
