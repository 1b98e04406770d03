"""Each game's format, and what a `fairdeal/2` game has dealt."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("format", sa.Text, nullable=False, server_default="fairdeal/1")
    )
    op.add_column("games", sa.Column("steps", sa.Text))
    op.add_column("games", sa.Column("play", sa.Text))
