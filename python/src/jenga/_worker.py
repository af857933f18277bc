"""What a Ray worker does for one run. It travels with the task, so it uses the standard library alone."""

import os
import platform
import subprocess
import tempfile
from pathlib import Path

Files = dict[str, bytes]


def read_run(folder: Path) -> Files:
    """Return the files of a run's folder, without its lock and drafts. A missing folder has none."""
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def run_job(job: bytes, files: Files, binary: bytes | str, cores: int) -> Files:
    """Carry out a line of `jenga sweep --list-jobs`, going on from the files that the run has so far.

    The binary is the program's content, or its name on this machine.
    """
    with tempfile.TemporaryDirectory(prefix="jenga-") as scratch:
        job_file, folder = Path(scratch, "job.json"), Path(scratch, "run")
        job_file.write_bytes(job)
        folder.mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)
        if isinstance(binary, bytes):
            program = Path(scratch, "jenga.exe" if os.name == "nt" else "jenga")
            program.write_bytes(binary)
            program.chmod(0o700)
            binary = str(program)
            _check_starts(binary)
        command = [binary, "sweep", job_file.name, "--run-job", f"--dir={folder.name}", f"--workers={cores}"]
        try:
            done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, errors="replace", check=False)
        except OSError as error:
            raise RuntimeError(f"a node cannot run {binary}: {error.strerror}; see --node-binary") from None
        if done.returncode != 0:
            raise RuntimeError(done.stderr.strip().rpartition("\n")[2] or f"jenga ended with status {done.returncode}")
        return read_run(folder)


def _check_starts(program: str) -> None:
    """Say why a program that was built on another machine does not start on this one."""
    try:
        done = subprocess.run([program, "--help"], capture_output=True, text=True, errors="replace", check=False)
        if done.returncode == 0:
            return
        reason = done.stderr.strip().partition("\n")[0].replace(f"{program}: ", "") or f"status {done.returncode}"
    except FileNotFoundError:  # the program is there, so it is the loader that it names
        reason = "its C library is missing"
    except OSError as error:
        reason = str(error.strerror)
    raise RuntimeError(
        f"the jenga that was sent does not start on a {platform.system()} {platform.machine()} node ({reason}); "
        "build it with CGO_ENABLED=0 if this machine is of that kind, or install it there and give --node-binary"
    )
