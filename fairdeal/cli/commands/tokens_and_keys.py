"""`fairdeal token` and `fairdeal key`."""

from datetime import UTC, datetime
from typing import Annotated

import typer

from fairdeal.cli.render.output import CommandError, visible
from fairdeal.cli.service_data import (
    DatabaseOption,
    DataOption,
    KeyFileOption,
    OperatorArgument,
    opened,
    settings_of,
)
from fairdeal.protocol.phrases import counted

token = typer.Typer(
    no_args_is_help=True,
    help="Make, list and revoke the service's API tokens.\n\n\b\nExamples:\n"
    "  fairdeal token create acme\n  fairdeal token list\n  fairdeal token revoke 5f0c1e9ab2d4",
)
key = typer.Typer(
    no_args_is_help=True,
    help="List and rotate an operator's signing keys.\n\n\b\nExamples:\n"
    "  fairdeal key list acme\n  fairdeal key rotate acme",
)


@token.command("create")
def create_token(
    name: OperatorArgument,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """Print a new token, this once. A new name makes a new operator, with its own key."""
    with opened(settings_of(data, database, key_file), may_be_new=True) as store:
        from fairdeal.service.store import accounts

        print(accounts.create_token(store, name))


@token.command("list")
def list_tokens(
    data: DataOption = None, database: DatabaseOption = None, key_file: KeyFileOption = None
) -> None:
    """List each token's id, date, state and operator."""
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.service.store import accounts

        for found in accounts.list_tokens(store):
            made = datetime.fromtimestamp(found.created, UTC)
            state = "revoked" if found.revoked else "active"
            print(f"{found.id}  {made:%Y-%m-%d %H:%M} UTC  {state:7}  {found.operator}")


@token.command("revoke")
def revoke_token(
    which: Annotated[
        str,
        typer.Argument(
            metavar="ID", help="A token or its id, or an operator for all of its tokens."
        ),
    ],
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """Revoke a token, with effect from the next call."""
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.service.store import accounts

        if not (count := accounts.revoke_tokens(store, visible(which.strip()))):
            raise CommandError("no active token matches; `fairdeal token list` shows their ids")
        print(f"Revoked {counted(count, 'token')}.")


@key.command("list")
def list_keys(
    name: OperatorArgument,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """Print the public keys, newest first."""
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.service.store import accounts

        print(*accounts.known_keys(store, name), sep="\n")


@key.command("rotate")
def rotate_key(
    name: OperatorArgument,
    data: DataOption = None,
    database: DatabaseOption = None,
    key_file: KeyFileOption = None,
) -> None:
    """Sign new games with a new key, and print it. Games under way keep theirs."""
    with opened(settings_of(data, database, key_file)) as store:
        from fairdeal.service.store import accounts

        print(accounts.rotate_key(store, name))
