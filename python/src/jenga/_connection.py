"""The client of `jenga env`. docs/env-protocol.md describes the protocol."""

import contextlib
import itertools
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import warnings
import weakref
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from io import BufferedReader
from typing import IO, Any, cast

import numpy as np
from numpy.typing import NDArray

from jenga._binary import JengaError, find_binary

_FORMAT, _VERSION = "jenga-env", 1
_PIPE_BYTES = 1 << 20
_DIVERGED = "the copy's games went otherwise than the original's; it needs the same jenga, models and blocks"

# An action to play, a game to deal, or None to leave a game as it is.
Order = int | dict[str, str | int] | None


@dataclass(frozen=True)
class Batch:
    """The state of every game. The first axis of each array is the game."""

    status: NDArray[np.str_]
    reward: NDArray[np.float64]
    score: NDArray[np.int64]
    features: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    blocks: NDArray[np.float32]
    mover: NDArray[np.int64] | None  # in self-play


class Connection:
    """A running `jenga env`. It ends with this object, or with Python.

    A deal and its actions decide a game, so a copy starts its own program and plays them again.
    So does a forked process, when it first asks for something.
    """

    def __init__(self, binary: str, flags: Sequence[str]) -> None:
        self._binary, self._flags, self._folder = binary, flags, os.getcwd()
        self.open()

    def open(self) -> None:
        """Start the program, with no games."""
        self._histories: dict[int, list[Order]] = {}  # each game's deal, and then its actions
        self._last_reply: tuple[list[str], list[int], memoryview] = [], [], memoryview(b"")
        command = [self._binary, "env", *self._flags]
        folder = self._folder if os.path.isdir(self._folder) else None  # where the settings' paths start
        # A pipe that nobody reads could fill up and stall the program.
        self._messages = tempfile.TemporaryFile()  # noqa: SIM115 - _end closes it
        try:
            # In a process group of its own it survives a Ctrl-C that Python catches, as notebooks do.
            self._process = subprocess.Popen(
                command,
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._messages,
                process_group=0,
            )
        except OSError as error:
            self._messages.close()
            raise JengaError(f"cannot run {command[0]}: {error.strerror}; build jenga for this machine") from None
        self._owner = os.getpid()
        self._end = weakref.finalize(self, _end, self._process, self._messages, self._owner)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies, self._buffer = cast(BufferedReader, self._process.stdout), memoryview(bytearray())
        _widen(self._replies)

        self.greeting = self._read_line()
        if (self.greeting.get("format"), self.greeting.get("version")) != (_FORMAT, _VERSION):
            self.close()
            raise JengaError(f"{command[0]} does not speak {_FORMAT} {_VERSION}; install both from the same checkout")
        for note in self._read_messages().splitlines():
            warnings.warn(note.removeprefix("note: "), stacklevel=2)

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: getattr(self, name) for name in ("_binary", "_flags", "_folder", "_histories", "greeting")}
        return kept | {"fingerprint": self._fingerprint() if self.is_open else None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._binary = shutil.which(state["_binary"]) or find_binary()  # it may be on another machine by now
        self._flags, self._folder = state["_flags"], state["_folder"]
        self.open()
        if state["fingerprint"] is None:
            self.close()
            return
        try:
            for orders in itertools.zip_longest(*state["_histories"].values()):
                self._request(orders)
        except JengaError as error:
            self.close()
            raise JengaError(f"{_DIVERGED} ({error})") from None
        if (self.greeting["game"], self._fingerprint()) != (state["greeting"]["game"], state["fingerprint"]):
            self.close()
            raise JengaError(_DIVERGED)

    def _fingerprint(self) -> tuple[list[str], list[int], int]:
        status, score, arrays = self._last_reply
        return status, score, zlib.crc32(arrays)

    @property
    def is_open(self) -> bool:
        return self._end.alive

    def close(self) -> None:
        self._end()

    def exchange(self, orders: Sequence[Order]) -> Batch:
        """Carry out one order for each game."""
        return self._unpack(*self._request(orders))

    def pictures(self) -> NDArray[np.uint8]:
        """Draw each game."""
        if "picture" not in self.greeting:
            raise JengaError(f"{self._binary} is too old to draw; install both from the same checkout")
        games = len(self._histories)
        _, arrays = self._request(["picture"] * games)
        pixels = np.frombuffer(arrays, np.uint8, offset=len(self._last_reply[2]))
        return pixels.reshape(games, *self.greeting["picture"]).copy()

    def ask(self, request: object) -> tuple[dict[str, Any], memoryview]:
        """Return the line and the arrays of the reply to any request."""
        if not self.is_open:
            raise JengaError("jenga env was closed or interrupted; call reset() to start it again")
        if self._owner != os.getpid():  # the pipes are the parent's
            state = self.__getstate__()
            self.close()
            self.__setstate__(state)
        line = json.dumps(request).encode() + b"\n"
        try:
            with contextlib.suppress(BrokenPipeError):  # reading says why
                self._requests.write(line)
                self._requests.flush()
            head = self._read_line()
            arrays = self._read_arrays(head.get("bytes", 0))
        except BaseException:
            self.close()  # the rest of this reply would be taken for the next
            raise
        if "error" in head:
            if head["fatal"]:
                self.close()
            raise JengaError(head["error"])
        return head, arrays

    def _request(self, orders: Sequence[Order | str]) -> tuple[dict[str, Any], memoryview]:
        head, arrays = self.ask(orders)
        for game, order in enumerate(orders):
            if isinstance(order, int):
                self._histories[game].append(order)
            elif isinstance(order, dict):
                self._histories[game] = [order]
        pictured = orders.count("picture") * math.prod(self.greeting.get("picture", ()))
        self._last_reply = head["status"], head["score"], arrays[: len(arrays) - pictured]
        return head, arrays

    def _unpack(self, head: Mapping[str, Any], arrays: memoryview) -> Batch:
        """Spread the rows of the legal moves over all the actions."""
        games, rows = len(head["rows"]), sum(head["rows"])
        actions, width, stop = self.greeting["actions"], len(self.greeting["features"]), self.greeting["stop"]
        legal = np.frombuffer(arrays, "<i4", rows) + np.repeat(np.arange(games) * actions, head["rows"])
        floats = np.frombuffer(arrays, "<f4")[rows:]

        status = np.array(head["status"])
        features, mask = np.zeros((games, actions, width), np.float32), np.zeros((games, actions), np.int8)
        features.reshape(-1, width)[legal] = floats[: rows * width].reshape(rows, width)
        mask.reshape(-1)[legal] = 1
        if stop is not None:
            mask[:, stop] = status == "playing"
        blocks = floats[rows * width :].reshape(games, self.greeting["spots"], -1).astype(np.float32)
        reward, score = np.array(head["reward"], np.float64), np.array(head["score"], np.int64)
        mover = np.array(head["mover"], np.int64) if "mover" in head else None
        return Batch(status, reward, score, features, mask, blocks, mover)

    def _read_line(self) -> dict[str, Any]:
        line = self._replies.readline()
        if not line.endswith(b"\n"):
            raise self._ended()
        with contextlib.suppress(ValueError):
            if isinstance(head := json.loads(line), dict):
                return head
        self.close()
        raise JengaError(f"expected JSON from jenga env, and got {line[:60]!r}; check that the program is jenga")

    def _read_arrays(self, size: int) -> memoryview:
        """The result lasts until the next call. Fresh memory would take longer than the reading."""
        if size > len(self._buffer):
            self._buffer = memoryview(bytearray(size))
        if self._replies.readinto(self._buffer[:size]) < size:
            raise self._ended()
        return self._buffer[:size]

    def _read_messages(self) -> str:
        self._messages.seek(0)
        return self._messages.read().decode(errors="replace").strip()

    def _ended(self) -> JengaError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        lines = [line for line in self._read_messages().splitlines() if not line.startswith("note: ")]
        message = "\n".join(lines).removeprefix("jenga: ")
        self.close()
        return JengaError(message or f"jenga env ended with status {self._process.returncode}")


def _end(process: subprocess.Popen[bytes], messages: IO[bytes], owner: int) -> None:
    if owner == os.getpid():  # a forked process only lets go of its parent's program
        process.kill()  # it has nothing to save
    process.wait()  # at once, if it is another's child
    for file in filter(None, (process.stdin, process.stdout, messages)):
        with contextlib.suppress(OSError):
            file.close()


def _widen(pipe: IO[bytes]) -> None:
    """Let a reply pass in few turns of writing and reading, where the system allows it."""
    if sys.platform == "linux":
        import fcntl

        with contextlib.suppress(OSError):
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
