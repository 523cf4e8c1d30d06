"""How a table is kept and read back, and the news that a commit makes."""
