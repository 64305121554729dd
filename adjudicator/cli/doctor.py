"""`doctor` and `password`: set up and test the mail account."""

import sys

import click

from adjudicator.cli.root import Invocation, echo_lines, json_option, main, print_result
from adjudicator.core.problems import JudgeError


@main.command()
@click.option(
    "--wait",
    type=click.IntRange(0, 3600),
    default=60,
    metavar="SECONDS",
    help="How long to wait for the test message, if not 60.",
)
@json_option
@click.pass_obj
def doctor(invocation: Invocation, wait: int, as_json: bool) -> None:
    """Check the folder and both mail servers, and send a test message round."""
    from adjudicator.campaign.run.doctor import Diagnosis, Verdict, examine

    findings = []
    for finding in examine(invocation.folder, invocation.clock, wait):
        findings.append(finding)
        if not as_json:  # At once, since the next check may be a long wait.
            lines = finding.message.replace("\n", "\n" + " " * 21)
            echo_lines(f"{finding.verdict:9}{finding.check:12}{lines}")
    healthy = all(finding.verdict is not Verdict.FAILED for finding in findings)
    closing = "Nothing failed." if healthy else "Put right what failed, and run doctor again."
    blockers = [blocker for finding in findings for blocker in finding.blockers]
    print_result(Diagnosis(healthy, findings, blockers), as_json, lambda _: [closing])
    sys.exit(not healthy)


@main.command()
@click.pass_obj
def password(invocation: Invocation) -> None:
    """Ask for the mailbox's password, and keep it in this computer's keychain."""
    from adjudicator.campaign.settings.config import load_config
    from adjudicator.mail.credentials import keep_password

    account = load_config(invocation.folder).mail
    if account is None:
        raise JudgeError("state/campaign.yaml has no mail: section. Add that first.")
    typed = click.prompt(f"Password for {account.address}", hide_input=True)
    keep_password(account.address, typed)
    click.echo("It is in the keychain. Try it with `adjudicator doctor`.")
