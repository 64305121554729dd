"""Generate the public static website."""

from collections.abc import Container
from dataclasses import replace
from pathlib import Path

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.outgoing import letters, past_turns, realm_pages
from adjudicator.core.frozen import frozen
from adjudicator.core.names import slug
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import ONLOOKER, Json
from adjudicator.core.standings import Standing
from adjudicator.reports import maps

LIST = ".adjudicator-site"
"""Names the files that the last export wrote, which are the only ones that the next may touch."""


@frozen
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
    """Everything here comes from the onlooker's views and events."""
    ruleset, position = campaign.config.ruleset, campaign.position
    start, played_turns = past_turns.start(campaign), list(past_turns.played_turns(campaign))
    history = [(t.title, ruleset.standings_in(t.state, ONLOOKER)) for t in (start, *played_turns)]
    title = position.step.title if position.step else "The end"
    now = past_turns.report_for(
        campaign, past_turns.PlayedTurn(0, title, [], position.state), ONLOOKER, "map.png"
    )
    chart = ruleset.chart(ruleset.view(position.state, ONLOOKER, {}), [])
    chart = replace(chart, title=title, latecomers=campaign.latecomers)
    arms = {f"arms-{slug(name)}.png": png for name, png in maps.draw_arms(chart).items()}
    turns = [{"title": t.title, "page": f"turn-{t.turn:03}.html"} for t in played_turns]
    realms = [_listing(row, arms) for row in now.content["standings"]]
    ending = {} if position.step else past_turns.final_secrets(campaign)
    head = past_turns.public_letterhead(campaign) | ending | {"turns": turns, "realms": realms}
    renderer = letters.renderer(campaign.folder.templates)

    def page(template: str, content: Json) -> bytes:
        return renderer.page(f"site/{template}", codec.plain(head | content)).encode()

    files = now.pictures | arms | {"progress.png": maps.draw_progress(history, chart.latecomers)}
    for number, played in enumerate(played_turns):
        report = past_turns.report_for(campaign, played, ONLOOKER, f"turn-{played.turn:03}.png")
        files[turns[number]["page"]] = page("turn", report.content | {"number": number})
        files |= report.pictures
    stories = campaign.ledger.stories.standing()
    for realm in realms:
        profile = realm_pages.profile(realm["player"], chart, played_turns, history, stories)
        close_up, pictures = realm_pages.close_up(realm["player"], chart)
        files[realm["page"]] = page("realm", now.content | close_up | {"realm": realm | profile})
        files |= pictures
    front = {
        "open": letters.letterhead(campaign, ONLOOKER)["open"],
        "progress": {"file": "progress.png", "alt": maps.describe_progress(history)},
    }
    return files | {
        "rules.html": page("rules", letters.rulebook(campaign)),
        "index.html": page("index", now.content | front),
    }, len(turns)


def _listing(row: Standing, arms: Container[str]) -> Json:
    """A player's standing, and the files that are theirs."""
    stem = slug(row.player)
    shield = f"arms-{stem}.png"
    return vars(row) | {"page": f"realm-{stem}.html", "arms": shield if shield in arms else None}
