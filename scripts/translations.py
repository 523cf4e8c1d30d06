"""Keep the German and French catalogues in step with the code.

update [APP ...]   add new strings to the .po files, drop old ones, and compile the .mo files
check              fail if a string is missing, mistranslated in its placeholders, or not compiled
"""

import sys
from pathlib import Path

from games.translating import App, problems, update

ROOT = Path(__file__).parents[1]
GAMES = [*sorted(ROOT.glob("*/game.py")), ROOT / "tests/acorns/acorns/game.py"]
APPS = {
    "games": App(ROOT / "games", [ROOT / "templates"]),
    **{file.parent.name: App(file.parent) for file in GAMES},
}
CREDIT = "# Translated by a language model.\n"


def named(names: list[str]) -> list[App]:
    return [APPS.get(name, App(ROOT / name)) for name in names or APPS]


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["update", *chosen]:
            update(named(chosen), CREDIT)
        case ["check", *chosen]:
            found = problems(named(chosen), "python scripts/translations.py update")
            sys.exit("\n".join(found) or 0)
        case _:
            sys.exit(__doc__)
