"""This release, as `pyproject.toml` has it. A clone that is not installed has no metadata."""

VERSION = "1.1.0"
