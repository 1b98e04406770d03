"""Operators with their keys and tokens, games, and each hand's play."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _operator() -> sa.Column[str]:
    return sa.Column("operator", sa.Text, sa.ForeignKey("operators.name"), nullable=False)


def upgrade() -> None:
    op.create_table("key_check", sa.Column("locked", sa.LargeBinary, primary_key=True))
    op.create_table(
        "operators",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, nullable=False),
    )
    op.create_table(
        "keys",
        sa.Column("serial", sa.Integer, primary_key=True),
        _operator(),
        sa.Column("public", sa.Text, nullable=False, unique=True),
        sa.Column("locked", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        _operator(),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("revoked", sa.BigInteger),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text, nullable=False, unique=True),
        _operator(),
        sa.Column("offer", sa.Text, nullable=False),
        sa.Column("locked_master", sa.LargeBinary, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.Column("retry_key", sa.Text, unique=True),
        sa.Column("retry_terms", sa.Text),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("seeds", sa.Text),
        sa.Column("closed", sa.Integer, nullable=False),
        sa.Column("dealing", sa.Boolean, nullable=False),
        sa.Column("weight", sa.Integer, nullable=False),
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
    )
    op.create_index("games_of_operator", "games", ["operator", "serial"])
    op.create_index("games_by_state", "games", ["operator", "state", "serial"])
    op.create_index("games_due", "games", ["state", "expires"])
    op.create_table(
        "plays",
        sa.Column("game", sa.Text, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("n", sa.Integer, primary_key=True),
        sa.Column("play", sa.Text, nullable=False),
    )
