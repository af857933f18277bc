#!/usr/bin/env python3
"""Print as JSON the CPU microseconds that a framework takes to train an MLP for a step, and to score 40 moves.

It uses float32, ReLU, the squared error, Adam and batches of 128, with one thread on one core, which needs
Linux. Each figure is the median of five rounds after a warm-up. KERAS_BACKEND picks the backend of Keras.
"""

import os

os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
os.environ.update(TF_NUM_INTRAOP_THREADS="1", TF_NUM_INTEROP_THREADS="1")
os.environ.setdefault("XLA_FLAGS", "--xla_cpu_multi_thread_eigen=false")

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

BATCH = 128
CANDIDATES = 40
ROUND_SECONDS = 0.15

Floats = NDArray[np.float32]
Call = Callable[[], object]
Peer = tuple[str, dict[str, Call], dict[str, Call]]  # its version, its ways to train on x and y, and to score rows

rng = np.random.default_rng(0)


def normal(*shape: int) -> Floats:
    return rng.standard_normal(shape, dtype=np.float32)


def cpu_microseconds(call: Call) -> float:
    for _ in range(3):
        call()
    rounds = []
    for _ in range(5):
        start, calls = time.process_time(), 0
        while (spent := time.process_time() - start) < ROUND_SECONDS:
            call()
            calls += 1
        rounds.append(spent / calls * 1e6)
    return round(statistics.median(rounds), 1)


def torch_peer(sizes: Sequence[int], x: Floats, y: Floats, rows: Floats) -> Peer:
    import torch

    torch.manual_seed(0)
    torch.set_flush_denormal(True)  # fitting one batch again and again makes Adam's moments denormal
    x, y, rows = map(torch.from_numpy, (x, y, rows))
    layers = [layer for shape in pairwise(sizes) for layer in (torch.nn.Linear(*shape), torch.nn.ReLU())]
    net = torch.nn.Sequential(*layers[:-1])

    def stepper(**options: bool) -> Call:
        adam = torch.optim.Adam(net.parameters(), **options)

        def step() -> None:
            adam.zero_grad()
            torch.nn.functional.mse_loss(net(x), y).backward()
            adam.step()

        return step

    forward = torch.inference_mode()(lambda: net(rows))
    return torch.__version__, {"step": stepper(), "step_fused": stepper(fused=True)}, {"forward": forward}


def jax_peer(sizes: Sequence[int], x: Floats, y: Floats, rows: Floats) -> Peer:
    import jax
    from jax.example_libraries import optimizers
    from jax.flatten_util import ravel_pytree

    jax.config.update("jax_cpu_enable_async_dispatch", False)
    params = jax.device_put([(normal(i, o) / i**0.5, np.zeros(o, np.float32)) for i, o in pairwise(sizes)])
    x, y, rows = jax.device_put((x, y, rows))
    init, adam, params_of = optimizers.adam(1e-3)
    # JAX is quickest with all weights in one array, a flat list of arguments, and their buffers donated.
    weights, unravel = ravel_pytree(params)
    leaves, tree = jax.tree.flatten(jax.device_put((np.int32(0), init(weights))))

    def forward(params: Any, h: Any) -> Any:
        for w, b in params[:-1]:
            h = jax.nn.relu(h @ w + b)
        return h @ params[-1][0] + params[-1][1]

    def descend(leaves: Any, x: Any, y: Any) -> Any:
        t, state = jax.tree.unflatten(tree, leaves)
        grads = jax.grad(lambda p: ((forward(unravel(p), x) - y) ** 2).mean())(params_of(state))
        return jax.tree.leaves((t + 1, adam(t, grads, state)))

    net, update = jax.jit(forward), jax.jit(descend, donate_argnums=0)

    def step() -> None:
        leaves[:] = update(leaves, x, y)
        leaves[-1].block_until_ready()

    return jax.__version__, {"step": step}, {"forward": lambda: net(params, rows).block_until_ready()}


def keras_peer(sizes: Sequence[int], x: Floats, y: Floats, rows: Floats) -> Peer:
    import keras

    hidden = [keras.layers.Dense(n, activation="relu") for n in sizes[1:-1]]
    net = keras.Sequential([keras.Input(sizes[:1]), *hidden, keras.layers.Dense(1)])
    net.compile(loss="mse", optimizer="adam")
    train: dict[str, Call] = {
        "fit": lambda: net.fit(x, y, batch_size=len(x), epochs=1, verbose=0),
        "train_on_batch": lambda: net.train_on_batch(x, y),
    }
    score: dict[str, Call] = {
        "predict_one_row": lambda: net.predict(rows[:1], verbose=0),  # as tetris-ai does for each candidate
        "predict_on_batch": lambda: net.predict_on_batch(rows),
    }
    backend = keras.backend.backend()
    return f"{keras.__version__} on {backend} {sys.modules[backend].__version__}", train, score


PEERS = {"torch": torch_peer, "jax": jax_peer, "keras": keras_peer}


def shape(text: str) -> tuple[int, ...]:
    sizes = tuple(map(int, text.split("-")))
    if len(sizes) < 2 or min(sizes) < 1 or sizes[-1] != 1:
        raise ValueError(text)
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=PEERS)
    parser.add_argument(
        "shapes",
        nargs="*",
        type=shape,
        default=[(128, 64, 64, 1), (182, 64, 64, 1)],
        help="the sizes of a network's layers, ending in 1 (default: 128-64-64-1 182-64-64-1)",
    )
    options = parser.parse_args()
    if sys.platform != "linux":
        parser.error("keeping a framework to one core needs Linux")
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})  # XLA sizes its pool of threads from this
    results = {}
    for sizes in options.shapes:
        x, y, rows = normal(BATCH, sizes[0]), normal(BATCH, 1), normal(CANDIDATES, sizes[0])
        version, train, score = PEERS[options.peer](sizes, x, y, rows)
        row = {f"{name}_{BATCH}": cpu_microseconds(call) for name, call in train.items()}
        results["-".join(map(str, sizes))] = row | {name: cpu_microseconds(call) for name, call in score.items()}
    print(json.dumps({"peer": options.peer, "version": version, "cpu_us": results}))


if __name__ == "__main__":
    main()
