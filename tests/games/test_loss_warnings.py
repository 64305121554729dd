"""What the dice will take is in the letters, before a player leaves it to them."""

WARNING = "the dice will remove 80% of your side's points"


def test_the_alert_and_the_receipt_warn_until_the_losses_are_given(table):
    assert WARNING in table.write("Aldermark", "result: 1.1 Aldermark massacre")["Nightreach"]
    assert WARNING in table.write("Nightreach", "confirm")["Nightreach"]
    assert (
        "dice will"
        not in table.write("Nightreach", "confirm: 1.1, removed 9 Corsairs")["Nightreach"]
    )
