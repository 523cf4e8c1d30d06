"""Bringing each change at a table to this process's sockets."""
