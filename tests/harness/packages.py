"""Games and checkouts as pip finds them."""

import shutil
import subprocess

from tests.harness.server import ROOT

ACORNS = ROOT / "tests/acorns"
_LEFTOVERS = shutil.ignore_patterns(
    ".git", ".venv", "build", "dist", "node_modules", "__pycache__", ".*_cache", ".hypothesis"
)


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_the_working_tree(folder):
    """With every change that is not committed yet."""
    return shutil.copytree(ROOT, folder, ignore=_LEFTOVERS)


class Package:
    """Acorns under another name, installed in the folder `site`, for a test to alter."""

    def __init__(self, site, name, entry_point=None):
        self.name = name
        self.folder = shutil.copytree(ACORNS / "acorns", site / name, ignore=_LEFTOVERS)
        for kind in ("jinja2", "static"):
            (self.folder / kind / "acorns").rename(self.folder / kind / name)
        self.edit("apps.py", 'name = "acorns"', f'name = "{name}"')
        self.edit("apps.py", 'title = "Acorns"', f'title = "Title of {name}"')
        record = site / f"{name}-1.0.dist-info"
        record.mkdir()
        (record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n")
        (record / "entry_points.txt").write_text(
            f"[kitchentable.games]\n{name} = {entry_point or name}\n"
        )

    def edit(self, file, old, new):
        text = (self.folder / file).read_text("utf-8")
        assert old in text
        return self.write(file, text.replace(old, new))

    def write(self, file, text):
        (self.folder / file).write_text(text, "utf-8")
        return self

    def remove(self, *files):
        for file in files:
            (self.folder / file).unlink()
        return self
