"""Generate the public static website."""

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
    played_turns = [past_turns.start(campaign), *past_turns.played_turns(campaign)]
    turns = [{"title": t.title, "page": f"turn-{t.turn:03}.html"} for t in played_turns[1:]]
    ending = {} if position.step else past_turns.final_secrets(campaign)
    renderer = letters.renderer(campaign.folder.templates)
    head = past_turns.public_letterhead(campaign)

    def page(template: str, content: Json) -> bytes:
        data = codec.plain(head | ending | {"turns": turns} | content)
        return renderer.page(f"site/{template}", data).encode()

    files: dict[str, bytes] = {}
    for number, played in enumerate(played_turns[1:]):
        report = past_turns.report_for(campaign, played, ONLOOKER, f"turn-{played.turn:03}.png")
        files[turns[number]["page"]] = page("turn", report.content | {"number": number})
        files |= report.pictures

    history = [(t.title, ruleset.standings_in(t.state, ONLOOKER)) for t in played_turns]
    title = position.step.title if position.step else "The end"
    now = past_turns.report_for(
        campaign, past_turns.PlayedTurn(0, title, [], position.state), ONLOOKER, "map.png"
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
