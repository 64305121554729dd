"""The text of a new campaign's campaign.yaml and Makefile."""

import shlex
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from adjudicator.campaign.setup.mail_providers import Mailbox
from adjudicator.documents.yaml_writer import block, inline

_CAMPAIGN = """\
# The campaign's set-up. It holds the players' keys, so do not pass it round.
# "adjudicator status" checks it, and changes nothing.
name: {name}
ruleset: {ruleset}

# The GM is told of trouble, and rules on disputes.
{gm}
# A GM who does not play is sent words that the judge could not read, which may be secret.
# If you play from another address, name your player here.
{gm_plays}

# The dice come from a secret that is drawn when the campaign starts. For a trial that
# always rolls the same, take the # from the next line.
# seed: trial

# How long the judge waits for each thing that it asks for.
{schedule}

{mail}

{invitation}{sections}
# A key shows that orders come from their player, who is sent it when the campaign starts.
# Delete a key's line before then, and a secret one is drawn in its place.
players:
{players}
"""
_INVITATION = """\
# Anyone who mails the judge this code has a place, while there are any. A stranger's mail from
# before the date is not read. "adjudicator begin" lists them under "players:", and starts play.
{}

"""
_NO_MAIL = """\
# With no mailbox, letters are written to state/outbox/ and orders are read from orders/.
# To play by email, fill this in and run "adjudicator doctor".
# mail:
#   address: judge@example.org
#   imap: {host: imap.example.org, port: 993, security: tls}
#   smtp: {host: smtp.example.org, port: 465, security: tls}"""
_MAIL = """\
# The judge's own mailbox. Its password is never kept here. "adjudicator doctor" tries it.
"""
GITIGNORE = """\
# Keys, orders and the ledger are secret: keep them out of any repository.
/state/
/orders/
/site/
"""
_MAKEFILE = """\
# Each target is one command: "make status" is "adjudicator status".
INSTALLED := {python} -m adjudicator
JUDGE ?= $(if $(shell command -v adjudicator),adjudicator,$(INSTALLED))

.PHONY: adjudicate begin collect deliver doctor preview replay serve status

adjudicate:
\t@$(JUDGE) adjudicate $(if $(filter-out 0 no false,$(FORCE)),--force)

begin collect deliver doctor preview replay serve status:
\t@$(JUDGE) $@
"""


def campaign_file(
    *,
    name: str,
    ruleset: str,
    gm: str | None,
    gm_plays: str | bool | None,
    schedule: Mapping[str, str],
    mailbox: Mailbox | None,
    invitation: Mapping[str, Any] | None,
    sections: str,
    players: Sequence[Mapping[str, Any]],
) -> str:
    return _CAMPAIGN.format(
        name=inline(name),
        ruleset=inline(ruleset),
        gm=block({"gm": gm}) if gm else "# gm: you@example.org",
        gm_plays="# gm plays: NAME" if gm_plays is None else block({"gm plays": gm_plays}),
        schedule=block({"schedule": dict(schedule)}),
        mail=_MAIL + block(mailbox.section()) if mailbox else _NO_MAIL,
        invitation=_INVITATION.format(block({"invitation": invitation})) if invitation else "",
        sections=sections,
        players="\n\n".join(block([dict(entry)], 2) for entry in players),
    )


def makefile() -> str:
    python = shlex.quote(sys.executable).replace("$", "$$").replace("#", r"\#")
    return _MAKEFILE.format(python=python)
