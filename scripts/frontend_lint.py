"""Checks every script, style sheet and template that frontend_exempt.txt does not list."""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[1]
TOOLS = PROJECT / "node_modules" / ".bin"
EXEMPT = Path("scripts/frontend_exempt.txt")
GLOBALS = Path("scripts/frontend_globals.d.ts")
MADE_BY_TOOLS = {"build", "dist", "node_modules", "__pycache__"}
SCRIPTS = {".js", ".mjs", ".cjs"}
TEMPLATES = {".html", ".jinja"}


def files_in(root: Path) -> Iterator[Path]:
    for folder, inner, names in os.walk(root):
        inner[:] = [name for name in inner if not _is_foreign(Path(folder, name))]
        yield from (Path(folder, name).relative_to(root) for name in names)


def _is_foreign(folder: Path) -> bool:
    name = folder.name
    return name.startswith(".") or name in MADE_BY_TOOLS or (folder / "pyvenv.cfg").exists()


def lint_scripts_and_styles(root: Path, new: list[Path], *, fix: bool) -> str:
    files = [file for file in new if file.suffix in {*SCRIPTS, ".css"}]
    options = ["--error-on-warnings", "--colors=off", *["--write"] * fix]
    return _complaint(root, TOOLS / "biome", "check", *options, *files) if files else ""


def check_types(root: Path, new: list[Path], everything: list[Path], exempt: set[Path]) -> str:
    """Exempt modules lend their types to those that import them, but what they lack is let be."""
    files = [file for file in new if file.suffix in SCRIPTS and file.parts[0] != "tests"]
    served = {folder for file in everything for folder in file.parents if folder.name == "static"}
    folders = [str(root / it) for it in sorted(served)]
    as_served = {"paths": {"/static/*": [f"{it}/*" for it in folders]}, "rootDirs": folders}
    # A worker has other globals than a page, and tsc cannot know both at once.
    workers = [file for file in files if file.stem.endswith("-worker")]
    of_pages = [file for file in files if file not in workers]
    said = _run_tsc(root, [*of_pages, GLOBALS], as_served) if of_pages else ""
    said += _run_tsc(root, workers, {"lib": ["es2022", "webworker"]}) if workers else ""
    errors = re.split(r"^(?=\S)", said, flags=re.MULTILINE)
    return "".join(error for error in errors if not _is_excused(error, exempt))


def _run_tsc(root: Path, files: list[Path], options: Mapping[str, object]) -> str:
    project = {
        "extends": str(root / "tsconfig.json"),
        "compilerOptions": options,
        "files": [str(root / file) for file in files],
        "include": [],
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "tsconfig.json").write_text(json.dumps(project))
        return _complaint(root, TOOLS / "tsc", "--pretty", "false", "--project", folder)


def _is_excused(error: str, exempt: set[Path]) -> bool:
    # Errors of syntax, TS1000 to TS1999, never are: after one of those, tsc checks no types.
    found = re.match(r"(.+?)\(\d+,\d+\): error TS(?!1\d{3}:)", error)
    return found is not None and Path(found[1]) in exempt


def lint_templates(root: Path, new: list[Path]) -> str:
    profiles: dict[str, list[Path]] = {}
    for file in new:
        if file.suffix in TEMPLATES:
            is_djangos = "templates" in file.parts[1:] and "jinja2" not in file.parts
            profiles.setdefault("django" if is_djangos else "jinja", []).append(file)
    return "".join(
        _complaint(root, sys.executable, "-m", "djlint", "--lint", "--profile", profile, *files)
        for profile, files in profiles.items()
    )


def _complaint(root: Path, *command: str | Path) -> str:
    done = subprocess.run(
        command, cwd=root, stdin=subprocess.DEVNULL, capture_output=True, text=True, check=False
    )
    if done.returncode == 0:
        return ""
    return done.stdout + done.stderr or f"{command[0]} ended with status {done.returncode}."


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=PROJECT, help="default: this project")
    parser.add_argument("--fix", action="store_true", help="format new scripts and style sheets")
    given = parser.parse_args()
    if not (TOOLS / "biome").exists():
        return _report({"Node.js": "Its packages are missing: run npm ci"})
    root = given.root.resolve()
    lines = (root / EXEMPT).read_text().splitlines()
    exempt = {Path(line) for line in lines if line and not line.startswith("#")}
    everything = sorted(files_in(root))
    new = [file for file in everything if file not in exempt]
    gone = sorted(exempt.difference(everything))
    return _report(
        {
            str(EXEMPT): "\n".join(f"{file} is gone: take it off the list." for file in gone),
            "Biome": lint_scripts_and_styles(root, new, fix=given.fix),
            "tsc": check_types(root, new, everything, exempt),
            "djLint": lint_templates(root, new),
        }
    )


def _report(complaints: dict[str, str]) -> int:
    for checker, complaint in complaints.items():
        if complaint:
            print(f"== {checker} ==\n{complaint}")
    return int(any(complaints.values()))


if __name__ == "__main__":
    sys.exit(main())
