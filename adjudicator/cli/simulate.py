"""`simulate`: have bots play copies of the campaign."""

import sys
from pathlib import Path

import click

from adjudicator.campaign.folder import write
from adjudicator.cli.root import Invocation, json_option, main, print_result


def _png(ctx: click.Context, param: click.Parameter, file: Path | None) -> Path | None:
    """Checked before the games, so that a slip costs no waiting."""
    if file and file.suffix.lower() != ".png":
        raise click.BadParameter("The chart is a PNG. Name it like balance.png.")
    if file and not file.parent.is_dir():
        raise click.BadParameter(f"There is no folder {file.parent}.")
    return file


@main.command()
@click.option(
    "--games",
    type=click.IntRange(1, 100_000),
    default=100,
    show_default=True,
    metavar="N",
    help="How many campaigns to play.",
)
@click.option("--seed", default="1", metavar="S", help="Any text. Another gives other games.")
@click.option(
    "--deal/--as-seated",
    default=True,
    help="Deal the armies to the seats afresh for each game (the default), or leave them.",
)
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    callback=_png,
    help="Also draw the figures in this PNG file.",
)
@json_option
@click.pass_obj
def simulate(
    invocation: Invocation, games: int, seed: str, deal: bool, chart: Path | None, as_json: bool
) -> None:
    """Have bots play copies of this campaign, to see how fair and how long it is."""
    from adjudicator.campaign.run.open_campaign import refuse_before_begin, stored_defaults
    from adjudicator.campaign.settings.config import load_config
    from adjudicator.campaign.simulation import simulate
    from adjudicator.campaign.simulation.statistics import figures
    from adjudicator.campaign.simulation.summary import in_words

    config = load_config(invocation.folder, stored_defaults(invocation.folder))
    refuse_before_begin(config)
    playing = simulate.simulate(config, games, seed, deal)
    with click.progressbar(
        playing, games, "Playing", hidden=not sys.stderr.isatty(), show_pos=True, file=sys.stderr
    ) as played:
        result = figures(list(played))
    print_result(result, as_json, in_words)
    if chart:
        from adjudicator.campaign.simulation.chart import draw

        write(chart, draw(config.name, result))
