"""What the dice will take is in the letters, before a player leaves it to them."""

WARNING = "the dice will remove 80% of your side's points"


def test_the_alert_and_the_receipt_warn_until_the_losses_are_given(table):
    assert WARNING in table.write("Aldermark", "result: 1.1 Aldermark massacre")["Nightreach"]
    assert WARNING in table.write("Nightreach", "confirm")["Nightreach"]
    assert (
        "dice will"
        not in table.write("Nightreach", "confirm: 1.1, removed 9 Corsairs")["Nightreach"]
    )


def test_nothing_is_at_risk_where_only_the_defensive_force_fought(table):
    sent = table.write("Xalt", "result: 1.2 Xalt massacre")
    assert "the dice will remove" in sent["Xalt"]
    assert "dice will" not in sent["Nightreach"]
    assert "dice will" not in table.write("Nightreach", "confirm: 1.2")["Nightreach"]
