"""The online table's command in release 1.0.0. The table itself is in ``marblepegs/web/``."""
