"""A reminder asks again whatever waits for a yes."""

from datetime import timedelta

import pytest
from support import clients

from adjudicator.campaign.play.reminders import remind


@pytest.mark.parametrize("answered", ["reminder", "receipt"])
def test_a_yes_to_the_reminder_takes_up_every_open_proposal(room, monkeypatch, answered):
    key, campaign = f"key: {room.campaign.key('Xalt')}", room.campaign
    room.post(clients.plain(f"{key}\nmove: Sun Host to Reedmer"))
    letters = {"receipt": room.last()}
    room.post(clients.plain(f"{key}\n\nSorry all, I'm going to have to drop out of the campaign."))
    assert "Xalt seems to be dropping out" in room.last("GM").words
    with campaign.changing():
        campaign.ledger.history.set_times(campaign.position.record.id, announced_at=room.now)
    monkeypatch.setattr(room, "now", campaign.position.record.deadline - timedelta(hours=2))
    assert remind(campaign, ["Xalt"]) == ["Xalt"]
    letters["reminder"] = room.last()
    for question in "1: Sun Host moves to Reedmere?", "2: Tell the GM that you resign?":
        assert question in letters["reminder"].words
    reply = clients.gmail(letters[answered], "yes")
    reply["In-Reply-To"] = letters[answered].id
    room.post(reply)
    assert [*map(str, campaign.documents()["Xalt"].orders)] == ["Sun Host moves to Reedmere"]
    assert ("asks to resign" in room.last("GM").words) == (answered == "reminder")
