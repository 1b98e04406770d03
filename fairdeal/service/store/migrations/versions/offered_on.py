"""The database server that a private deal was offered on. Earlier games have none."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("games", sa.Column("offered_on", sa.Text))
