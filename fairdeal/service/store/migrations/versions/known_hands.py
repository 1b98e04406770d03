"""The last hand that a restored game is known to have reached."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("known", sa.Integer, nullable=False, server_default="0"))
