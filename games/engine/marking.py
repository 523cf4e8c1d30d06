"""Marking text for translation, without Django."""


def N_(text: str) -> str:
    """Mark text for translation. It is translated when shown, in its reader's language."""
    return text
