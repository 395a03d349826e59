"""The Hatch hook that adds the compiled rules to a wheel, where the machine can compile them.

`CREDIT_CRUNCH_BUILD=plain` skips compiling, and `CREDIT_CRUNCH_BUILD=compiled` makes a failure fatal.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.builders.wheel import WheelBuilderConfig


class CompileRules(BuildHookInterface[WheelBuilderConfig]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Working on a copy leaves no binary in the checkout to hide a later edit.
        self._scratch = tempfile.TemporaryDirectory(prefix="credit-crunch-")
        wanted = os.environ.get("CREDIT_CRUNCH_BUILD", "")
        if wanted not in ("", "plain", "compiled"):
            raise ValueError(f'CREDIT_CRUNCH_BUILD is "{wanted}", but must be "plain" or "compiled".')
        if version == "editable" or wanted == "plain":
            return
        scratch = Path(self._scratch.name)
        shutil.copytree(
            Path(self.root, "econ"), scratch / "econ", ignore=shutil.ignore_patterns("__pycache__")
        )
        script = Path("econ", "build", "compiler.py")
        if subprocess.run([sys.executable, "-P", script, "binaries"], cwd=scratch).returncode:
            if wanted == "compiled":
                raise RuntimeError("The rules could not be compiled.")
            self.app.display_warning("The rules could not be compiled, so they will run as plain Python.")
            return
        binaries = scratch / "binaries"
        for path in binaries.rglob("*"):
            if path.is_file():
                build_data["force_include"][str(path)] = path.relative_to(binaries).as_posix()
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
