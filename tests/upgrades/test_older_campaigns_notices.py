"""What an upgraded campaign lacks is said, and not passed over."""

import json

from support import letters
from support.upgrades import first_release, run


def test_doctor_asks_for_peoples_names_until_there_are_some(tmp_path):
    file = first_release("banners", tmp_path) / "state" / "campaign.yaml"
    assert "player: Dave Moss" in run(tmp_path, "doctor")
    named = "  - name: Aldermark\n"
    file.write_text(file.read_text("utf-8").replace(named, f"{named}    player: Ann\n"), "utf-8")
    assert "player: Dave Moss" not in run(tmp_path, "doctor")


def test_honours_say_when_they_count_from(tmp_path):
    title = json.loads(run(first_release("banners", tmp_path), "status", "--json"))["open"]["title"]
    run(tmp_path, "adjudicate", "--force")
    run(tmp_path, "finish")
    assert f"They count from {title}," in letters.filed(tmp_path, "aldermark-report").words
