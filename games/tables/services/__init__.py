"""What can be done at a table, one module per job."""
