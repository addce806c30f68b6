"""The `etude` command. Each subcommand is the `command` of a module in `etude.commands`."""

import importlib
import sys

import click

from etude.errors import EtudeError

COMMANDS = ("serve", "build", "grade", "check", "new")


class Commands(click.Group):
    """Imports only the subcommand that was asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"etude.commands.{cmd_name}").command
        return command


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
def etude() -> None:
    """Turn Markdown problems into a static site that grades Python in the browser."""


def main() -> None:
    try:
        etude(prog_name="etude")
    except EtudeError as error:
        click.echo(str(error), err=True)
        sys.exit(error.status)
