"""The Dockerfile, carried out in a folder by this machine's own shell, for want of an engine."""

import json
import os
import re
import shutil
from fnmatch import fnmatch

from dockerfile_parse import DockerfileParser

from tests.harness.packages import run
from tests.harness.server import ROOT, Server

_ITS_PATHS = re.compile(r"(?<![\w/.])/(?=(src|opt/kitchentable|data)\b)")


def instructions():
    with (ROOT / "Dockerfile").open("rb") as file:
        listed = DockerfileParser(fileobj=file).structure
    return [(it["instruction"], it["value"]) for it in listed if it["instruction"] != "COMMENT"]


class Image:
    """`python` stands for the base image's. An instruction that is not known here is an error."""

    def __init__(self, folder, python):
        self.folder, self.said = folder, {}
        self.environment = {"PATH": f"{python.parent}:/usr/bin:/bin"}
        for instruction, value in instructions():
            getattr(self, f"_{instruction.lower()}")(_ITS_PATHS.sub(f"{folder}/", value))
            self.said.setdefault(instruction, []).append(value)

    def container(self, folder, **settings):
        """As the image's user, and with only the image's environment and the settings."""
        user, group = self.said["USER"][-1].split(":")
        as_its_user = ["setpriv", f"--reuid={user}", f"--regid={group}", "--clear-groups"]
        entry = [*as_its_user, *json.loads(self.said["ENTRYPOINT"][-1])]
        server = Server(folder, command=["env", "-u", "PYTHONPATH", *entry])
        server.arguments[:1] = json.loads(self.said["CMD"][-1])
        server.environment = self.environment | settings
        check = self.said["HEALTHCHECK"][-1].partition("CMD")[2].replace("8000", str(server.port))
        server.health_check = [*as_its_user, *json.loads(check)]
        return server

    def _from(self, value):
        """Of the stage before, only what is copied stays."""
        if self.said:
            earlier = self.folder / "earlier"
            stage = list(self.folder.iterdir())
            earlier.mkdir(mode=0o700)
            for each in stage:
                each.rename(earlier / each.name)
        self._place = self.folder

    def _workdir(self, value):
        self._place = self.folder / value
        self._place.mkdir()

    def _copy(self, value):
        match value.split():
            case [".", "."]:
                shutil.copytree(ROOT, self._place, ignore=_ignored, dirs_exist_ok=True)
            case ["--from=build", source, target]:
                source = source.replace(str(self.folder), str(self.folder / "earlier"))
                shutil.copytree(source, target, symlinks=True)
            case _:
                raise NotImplementedError(value)

    def _run(self, value):
        run("sh", "-c", value, cwd=self._place, env=os.environ | self.environment)

    def _env(self, value):
        pairs = value.replace("$PATH", self.environment["PATH"]).split()
        self.environment |= dict(pair.split("=") for pair in pairs)

    def _remember(self, value):
        pass

    _user = _volume = _expose = _healthcheck = _entrypoint = _cmd = _remember


def _ignored(folder, names):
    patterns = (ROOT / ".dockerignore").read_text().split()
    anywhere = [pattern.removeprefix("**/") for pattern in patterns if pattern.startswith("**/")]
    here = anywhere + (patterns if folder == str(ROOT) else [])
    return [name for name in names if any(fnmatch(name, pattern) for pattern in here)]
