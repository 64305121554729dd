"""The referee's letter quotes what the players wrote, and their own letters do not."""

from support import cases, letters

WORDS = "<b>Those</b> cannon again"


def test_remarks_reach_the_referee_as_text_and_not_the_opponent(tmp_path):
    case = next(c for c in cases.all_cases() if c.name.startswith("ladder/remarks"))
    game, config = cases.set_up(case)
    cases.submit(game, case.steps[0])
    game.resolve(cases.ScriptedDice({}))
    remark = {"battle": "1.1", "remark": WORDS, "proposed": "result: 1.1 Andy"}
    cases.submit(game, {"orders": {"Bob": remark}})
    step, events = game.step, game.resolve(cases.ScriptedDice({}))
    with letters.staged(config, tmp_path, game.state) as campaign:
        referee, opponent = (letters.report(campaign, step, events, n) for n in ("GM", "Andy"))
    assert f'Bob wrote: "{WORDS}"' in referee.words
    assert "The judge reads what Bob wrote as a win for Andy" in referee.words
    assert "&lt;b&gt;Those" in referee.html
    assert "cannon" not in f"{opponent.text}{opponent.html}{opponent.data}"
