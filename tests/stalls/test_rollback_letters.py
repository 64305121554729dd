def test_peoples_words_still_leave_after_a_rollback_and_old_forms_do_not(desk):
    desk.run("adjudicate", "--force")
    desk.mail("Xalt", "letter to Nightreach: Shall we have peace?")
    desk.mail("Xalt", "move: Sun Host holds")
    desk.run("rollback", "--reason", "A slip.")
    (letter,) = desk.letters("nightreach-letter")
    assert "Shall we have peace?" in letter.words
    assert desk.letters("xalt-receipt") == []
