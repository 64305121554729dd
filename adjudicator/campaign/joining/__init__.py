"""Who has joined by mail, what they chose, and the campaign that is drawn up for them.

Until `begin`, a ruleset with no steps stands in. Each choice is tried in a small campaign when it
arrives, and so cannot stop `begin`. That writes the set-up files, with campaign.yaml last, and the
campaign then starts as any other does, in the same ledger.
"""
