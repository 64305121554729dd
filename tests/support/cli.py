"""Running the judge in this process, as a GM at a keyboard would."""

import json

from click.testing import CliRunner

from adjudicator.cli import main


def judge(*arguments, status=0, typed=None):
    result = CliRunner().invoke(main, [*map(str, arguments)], input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def answer(*arguments):
    return json.loads(judge(*arguments, "--json").stdout)


def saved(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
