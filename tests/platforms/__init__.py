"""Checks that need the package index, and so are left to `make platforms`."""
