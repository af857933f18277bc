#!/usr/bin/env python3
"""Make the reference pulls in MuJoCo, or time MuJoCo on a file of cases.

It needs numpy and MuJoCo 3.6.0. In 3.12, crossed boxes that tilt a little often touch at one
point only, which shakes the tower. A case's id is its seed, and `jenga sim` reads the output.

Method. The tower is built and settles. The hand reaches its speed in 50 ms and draws a block
78 mm, holding its x, y and yaw, and taking over its weight between 15 and 30 mm. The block is
then removed, and the tower settles again. It has collapsed once another block drops 7.5 mm or
tilts 10 degrees. Each case runs at two settings, the second under "alt", and is "robust" if their
verdicts agree and their peak forces are within 20 %. `peak_force_n` is the largest mean over
40 ms, and `early_force_n` the mean from 4 to 15 mm. Shift and yaw mean nothing after a collapse.

This is not stock MuJoCo: `Tower.step` corrects each contact in two ways, which it explains.

Weaknesses:
- Both settings share one model, so "robust" shows only that step and stiffness matter little.
  It says nothing of shift or yaw, or of real wood.
- A finer step moves a few verdicts, in both directions. Running only the cases that an engine
  gets wrong again therefore proves nothing.
- Friction acts at the corners of a patch, which resists twist with nearly twice the arm that
  even pressure gives. Stiffness is per point, so load does not leave a shrinking patch.
- Identical blocks share load by differences of 0.1 um. High in a tall tower, sway raises their
  peak force by up to 40 %.
- A case repeats exactly on one installation. On another, loads and twists may differ by a percent or so.
- Contacts are inelastic, and rocking is damped.
- The skin widens supports by 0.1 mm, so a static margin within 0.5 mm of zero is undecided.
- The hand never gives up, even when the tower has turned by tens of degrees.
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import json
import random
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypedDict

import mujoco
import numpy as np
from numpy.typing import NDArray

LENGTH, WIDTH, HEIGHT, PITCH = 0.075, 0.025, 0.015, 0.0255  # m; the pitch is from one slot to the next
SKIN = 1e-4  # m added to every face, so that contact points do not flicker
G = 9.81  # m/s²
HAND_INERTIA = 1e6  # the armature of the degrees of freedom that the hand holds

Case = dict[str, Any]
Floats = NDArray[np.float64]


class Block(TypedDict):
    layer: int
    slot: int
    thickness_mm: float
    mass_g: float
    friction: float


@dataclass(frozen=True)
class Setting:
    dt: float  # s
    solref: float  # s
    solimp: float


MAIN = Setting(0.005, 0.01, 0.9997)  # 3e5 N/m at each point
ALT = Setting(0.0025, 0.005, 0.9997)  # four times as stiff
FAST = Setting(0.01, 0.02, 0.9999)  # for timing
FINE = Setting(0.000625, 0.00125, 0.981)  # for flicks; this and the next are as stiff as MAIN
FINE_ALT = Setting(0.00125, 0.0025, 0.9952)


def spaced(values: Iterable[float]) -> str:
    return " ".join(map(str, values))


def model_xml(blocks: Sequence[Block], setting: Setting) -> str:
    """Return free boxes, each layer starting on the thickest block below, and the pairs that may touch."""
    bodies, pairs, base = [], [], [0.0]
    for layer in range(blocks[-1]["layer"] + 1):
        base.append(base[-1] + max(b["thickness_mm"] for b in blocks if b["layer"] == layer) / 1e3)
    for i, b in enumerate(blocks):
        half_height, across, mass = b["thickness_mm"] / 2e3, (b["slot"] - 1) * PITCH, b["mass_g"] / 1e3
        x, y, size_x, size_y = (across, 0.0, WIDTH, LENGTH) if b["layer"] % 2 else (0.0, across, LENGTH, WIDTH)
        half = np.array([size_x / 2, size_y / 2, half_height])
        bodies.append(
            f'<body pos="{x} {y} {base[b["layer"]] + half_height}"><freejoint/>'
            f'<geom name="g{i}" type="box" size="{spaced(half + SKIN)}"/>'
            f'<inertial pos="0 0 0" mass="{mass}" diaginertia="{spaced(mass / 3 * (half @ half - half**2))}"/></body>'
        )
        touching = [("floor", b["friction"])] if b["layer"] == 0 else []
        touching += [
            (f"g{j}", (a["friction"] * b["friction"]) ** 0.5)
            for j, a in enumerate(blocks[:i])
            if a["layer"] in (b["layer"] - 1, b["layer"])
        ]
        pairs += [f'<pair geom1="{geom}" geom2="g{i}" friction="{mu} {mu} 0 0 0"/>' for geom, mu in touching]
    return f"""<mujoco><size memory="64M"/>
<option timestep="{setting.dt}" gravity="0 0 {-G}" cone="elliptic" impratio="10" jacobian="sparse"
  solver="Newton" iterations="50" tolerance="1e-6" noslip_iterations="0">
  <flag island="disable" autoreset="disable"/></option>
<default><geom contype="0" conaffinity="0"/>
  <pair condim="3" solref="{setting.solref} 1" solimp="{setting.solimp} {setting.solimp} 0.001"/></default>
<worldbody><geom name="floor" pos="0 0 {SKIN}" type="plane" size="1 1 1"/>{"".join(bodies)}</worldbody>
<contact>{"".join(pairs)}</contact></mujoco>"""


class Tower:
    def __init__(self, blocks: Sequence[Block], setting: Setting) -> None:
        self.dt = setting.dt
        self.model = mujoco.MjModel.from_xml_string(model_xml(blocks, setting))
        self.data = mujoco.MjData(self.model)
        self.pose, self.velocity = self.data.qpos.reshape(-1, 7), self.data.qvel.reshape(-1, 6)  # a row a block
        self.index = {(b["layer"], b["slot"]): i for i, b in enumerate(blocks)}
        self.layer = np.array([b["layer"] for b in blocks])
        self.weight = np.array([b["mass_g"] * G / 1e3 for b in blocks])
        self.half_height = np.array([0.0] + [b["thickness_mm"] / 2e3 for b in blocks])  # by geom; 0 is the floor
        self.present = np.ones(len(blocks), bool)
        self.rest_height = self.pose[:, 2].copy()

    def step(self) -> None:
        """Take a step of MuJoCo's, with two changes to the normal acceleration that each contact aims for.

        The true gap between faces replaces the depth, which counts the skin. And MuJoCo's convex friction
        pushes sliding faces apart at mu times the slip, so that the tower hops; taking that away, one step
        late, gives Coulomb friction back (De Saxcé's correction).
        """
        data = self.data
        mujoco.mj_step1(self.model, data)
        if data.nefc:
            contact, (stiffness, _, impedance, _) = data.efc_id[::3], data.efc_KBIP[0]
            geom, dist, normal = data.contact.geom[contact], data.contact.dist[contact], data.contact.frame[contact, :3]
            up = data.xmat[geom][:, :, 2::3]
            height = np.einsum("cgx,cgx->cg", up, data.contact.pos[contact, None] - data.xpos[geom])
            face_gap = (height * np.sign(normal[:, 2:]) * (1, -1) - self.half_height[geom]).sum(1)
            flat = np.abs(np.einsum("cgx,cx->cg", up, normal)).min(1) > 0.995
            gap = np.where(flat, face_gap, dist + 2 * SKIN)
            aref = data.efc_aref.reshape(-1, 3)  # normal, tangent, tangent
            lift = data.contact.friction[contact, 0] * np.hypot(aref[:, 1], aref[:, 2])
            aref[:, 0] -= stiffness * impedance * (gap - dist) + lift
        mujoco.mj_step2(self.model, data)

    def collapsed(self) -> bool:
        pose = self.pose[self.present]
        drop, cos_tilt = self.rest_height[self.present] - pose[:, 2], 1 - 2 * (pose[:, 4] ** 2 + pose[:, 5] ** 2)
        return bool(drop.max() > HEIGHT / 2 or cos_tilt.min() < np.cos(np.radians(10)))

    def settle(self, checks: int = 10) -> bool:
        """Run until all is slower than 0.2 mm/s at so many checks 20 ms apart, or for 1.5 s. True if it stands."""
        quiet = 0
        for _ in range(75):
            for _ in range(round(0.02 / self.dt)):
                self.step()
            if self.collapsed():
                return False
            quiet = quiet + 1 if np.abs(self.velocity[self.present, :3]).max() < 2e-4 else 0
            if quiet >= checks:
                break
        return True

    def build(self) -> bool:
        """Close the gaps between layers with damping, and then settle without it. True if the tower stands."""
        for _ in range(round(0.12 / self.dt)):
            self.step()
            self.velocity *= np.exp(-self.dt / 0.01)
        stands = self.settle(5)
        self.rest_height = self.pose[:, 2].copy()
        return stands

    def loads(self) -> Floats:
        """Return the normal force on every block's top face, in newtons."""
        load, force = np.zeros(len(self.layer)), np.zeros(6)
        for contact, (a, b) in enumerate(self.data.contact.geom - 1):
            if min(a, b) >= 0 and self.layer[a] != self.layer[b]:
                mujoco.mj_contactForce(self.model, self.data, contact, force)
                load[min(a, b)] += force[0]
        return load

    def top_pose(self) -> Floats:
        """Return the top layer's mean x and y in mm, and its mean yaw in degrees."""
        top = self.present & (self.layer == self.layer.max())
        return np.array([*self.pose[top, :2].mean(0) * 1e3, np.degrees(self.yaws()[top]).mean()])

    def taps(self) -> Floats:
        """Return the friction that each block's top and bottom faces could give, in newtons."""
        taps, force = np.zeros(len(self.layer)), np.zeros(6)
        for contact, (a, b) in enumerate(self.data.contact.geom - 1):
            if min(a, b) < 0 or self.layer[a] != self.layer[b]:
                mujoco.mj_contactForce(self.model, self.data, contact, force)
                taps[[i for i in (a, b) if i >= 0]] += self.data.contact.friction[contact, 0] * force[0]
        return taps

    def yaws(self) -> Floats:
        """Return how far each block has turned, in radians."""
        return np.asarray(2 * np.arctan2(self.pose[:, 6], self.pose[:, 3]))

    def pull(self, layer: int, slot: int, direction: int = 1, speed_mm_s: float = 100, aim_deg: float = 0) -> Case:
        """Pull a block along its own length, or on a line that is turned anticlockwise from it by aim_deg."""
        angle = layer % 2 * np.pi / 2 + self.yaws()[self.index[layer, slot]] + np.radians(aim_deg)
        return self.pull_towards(layer, slot, direction * np.array([np.cos(angle), np.sin(angle)]), speed_mm_s)

    def pull_towards(self, layer: int, slot: int, way: Floats, speed_mm_s: float) -> Case:
        """Pull a block along a unit vector in the table's x and y."""
        data, dt, i = self.data, self.dt, self.index[layer, slot]
        load, before, start = self.loads()[i], self.top_pose(), self.pose[i, :2].copy()
        places = self.pose[:, :2].copy()
        held, free = 6 * i + np.array([0, 1, 5]), 6 * i + np.array([2, 3, 4])
        self.model.dof_armature[held] = HAND_INERTIA
        self.model.dof_M0[held] += HAND_INERTIA
        self.present[i] = False
        forces: list[float] = []
        early_forces, travel, fell = [], 0.0, False
        while travel < LENGTH + 0.003 and not fell:
            data.qvel[held] = 0
            self.velocity[i, :2] = way * speed_mm_s / 1e3 * min(1, (len(forces) + 1) * dt / 0.05)
            carried = np.clip(travel / 0.015 - 1, 0, 1)  # or the block would droop, and prise the tower
            data.qfrc_applied[6 * i + 2] = carried * self.weight[i]
            data.qvel[free] *= np.exp(-carried * dt / 0.02)
            self.step()
            travel = way @ (self.pose[i, :2] - start)
            forces.append(-way @ data.qfrc_constraint[6 * i : 6 * i + 2])
            if 0.004 < travel < 0.015:
                early_forces.append(forces[-1])
            fell = self.collapsed()
        self.pose[i, :3], self.velocity[i] = (1 + i, 0, 1), 0  # a model cannot lose a body, so it hovers far away
        data.qfrc_applied[6 * i + 2] = self.weight[i]
        fell = fell or not self.settle()
        window, moved = round(0.04 / dt), self.top_pose() - before
        shifts = np.linalg.norm(self.pose[:, :2] - places, axis=1)[self.present & (self.layer == layer)]
        return {
            "load_n": rounded(load),
            "peak_force_n": rounded(np.convolve(forces, np.ones(window) / window, "valid").max()),
            "early_force_n": rounded(np.mean(early_forces)) if early_forces else None,
            "collapsed": fell,
            "top_shift_mm": [rounded(moved[0]), rounded(moved[1])],
            "top_yaw_deg": rounded(moved[2]),
            "neighbour_shift_mm": rounded(shifts.max(initial=0) * 1e3),
        }


def rounded(x: float | np.floating[Any]) -> float:
    return round(float(x), 4)


def make_blocks(patterns: Sequence[str], rng: random.Random | None) -> list[Block]:
    """Return the blocks of layers such as ["012", "1", "02"], bottom first. Without rng they are identical."""
    return [
        Block(
            layer=layer,
            slot=int(slot),
            thickness_mm=round(rng.gauss(15, 0.1), 4) if rng else 15.0,
            mass_g=round(18 * rng.uniform(0.85, 1.15), 3) if rng else 18.0,
            friction=round(rng.uniform(0.3, 0.5), 4) if rng else 0.4,
        )
        for layer, slots in enumerate(patterns)
        for slot in slots
    ]


def static_margin(blocks: Sequence[Block]) -> float:
    """Return the least distance in mm from the centre of mass above a layer to its edge, or -99 if one is empty."""
    margin = 37.5
    for layer in range(blocks[-1]["layer"]):
        across = [(b["slot"] - 1) * 25.5 for b in blocks if b["layer"] == layer]
        if not across:
            return -99.0
        above = [b for b in blocks if b["layer"] > layer]
        moment = sum(b["mass_g"] * (b["slot"] - 1) * 25.5 for b in above if b["layer"] % 2 == layer % 2)
        centre = moment / sum(b["mass_g"] for b in above)
        margin = min(margin, centre - min(across) + 12.5, max(across) + 12.5 - centre)
    return round(margin, 2)


def draw_pull(rng: random.Random, layer: int, slot: int, speeds: Sequence[int]) -> dict[str, int]:
    return {"layer": layer, "slot": slot, "direction": rng.choice([1, -1]), "speed_mm_s": rng.choice(speeds)}


def draw_case(number: int) -> Case:
    """Draw towers and slow pulls until the static margins fit the kind of this id. A safe one may still be dragged."""
    rng = random.Random(number)
    kind = rng.choices(["safe", "marginal", "must_fall", "unstable"], [58, 21, 18, 3])[0]
    layers = 18 if number % 20 == 10 else rng.choice([5, 5, 5, 6, 6, 6, 7, 7, 8, 9, 10])
    kind = "safe" if layers == 18 and kind == "marginal" else kind
    varied, full = rng.random() < 0.62, rng.choice([1, 3, 8])
    lone = 1.5 if kind in ("marginal", "unstable") else 0
    while True:
        patterns = rng.choices(["012", "02", "1", "01", "12", "0", "2"], [full, 1, 1, 1, 1, lone, lone], k=layers)
        if not lone and rng.random() < 0.7:
            patterns[-1] = "012"
        blocks = make_blocks(patterns, rng if varied else None)
        target = rng.choice([b for b in blocks if b["layer"] < layers - 1])
        before, after = static_margin(blocks), static_margin([b for b in blocks if b is not target])
        fits = {
            "safe": min(before, after) > 5,
            "marginal": before > 1 and abs(after) <= 4,
            "must_fall": before > 5 and after < -5,
            "unstable": before < 0,
        }
        if fits[kind]:
            pull = draw_pull(rng, target["layer"], target["slot"], [50, 75, 100, 100, 100, 100])
            case = {"id": number, "layers": layers, "kind": kind, "varied": varied, "blocks": blocks, "pull": pull}
            return case | {"static_margin_mm": [before, after]}


def draw_flick(number: int) -> Case:
    """Draw a tower of real blocks that has lost some loose ones, and a fast pull of a side that bears load."""
    rng = random.Random(number)
    while True:
        layers, played = rng.choice([8, 8, 10, 10, 12, 12, 18]), rng.choice([0, 0.4, 0.8])
        blocks, loaded = [], []
        for layer in range(layers):
            thickness = [round(14.84 + max(-0.52, min(0.52, rng.gauss(0, 0.175))), 4) for _ in range(3)]
            thin = 0 if thickness[0] < thickness[2] else 2
            sagging = 2 * thickness[1] < thickness[0] + thickness[2]
            loose = [0, 2] if thickness[1] == max(thickness) else [1] if sagging else [thin]
            gone = [slot for slot in loose if layer < layers - 2 and rng.random() < played]
            blocks += [
                Block(
                    layer=layer,
                    slot=slot,
                    thickness_mm=thickness[slot],
                    mass_g=round(rng.gauss(19.3, 1.4), 3),
                    friction=round(rng.uniform(0.3, 0.5), 4),
                )
                for slot in range(3)
                if slot not in gone
            ]
            if layer < layers - 2 and loose == [1] and not gone:
                loaded.append((layer, rng.choice([0, 2])))
            if layer < layers - 2 and loose == [thin] and gone:
                loaded.append((layer, 2 - thin))
        if loaded:
            pull = draw_pull(rng, *rng.choice(loaded), [300, 500, 1000, 1000])
            return {"id": number, "layers": layers, "kind": "flick", "varied": True, "blocks": blocks, "pull": pull}


def draw_aimed(number: int) -> Case:
    """Draw a low tower of full layers, and a slow pull that is off line towards a neighbour."""
    rng = random.Random(number)
    layers = rng.choice([5, 6, 7])
    blocks = make_blocks(["012"] * layers, rng)
    layer, slot = rng.randrange(layers - 2), rng.choice([0, 1, 1, 2])
    pull = draw_pull(rng, layer, slot, [75, 100])
    towards = 1 - slot or rng.choice([1, -1])  # the way in which the slots rise, or against it
    aim = towards * pull["direction"] * (-1) ** layer * round(rng.uniform(0.5, 3), 2)
    return {"id": number, "layers": layers, "kind": "aimed", "blocks": blocks, "pull": {**pull, "aim_deg": aim}}


def simulate(case: Case, setting: Setting) -> Case:
    tower = Tower(case["blocks"], setting)
    if tower.build():
        return {"stands_before": True} | tower.pull(**case["pull"])
    unmeasured = ("load_n", "peak_force_n", "early_force_n", "collapsed", "top_shift_mm", "top_yaw_deg")
    return {"stands_before": False, **dict.fromkeys(unmeasured), "collapsed": True}


def run_case(case: Case, setting: Setting, alt: Setting) -> Case:
    a, b = simulate(case, setting), simulate(case, alt)
    robust = (a["stands_before"], a["collapsed"]) == (b["stands_before"], b["collapsed"])
    if robust and a["stands_before"]:
        robust = abs(a["peak_force_n"] - b["peak_force_n"]) <= 0.2 * max(a["peak_force_n"], b["peak_force_n"])
    return case | a | {"robust": robust, "alt": b}


def time_cases(path: Path) -> None:
    try:
        cases = [json.loads(line) for line in path.read_text(encoding="utf-8-sig").splitlines() if line.strip()]
    except (OSError, ValueError) as error:
        sys.exit(f"cannot read {path} ({error}); give a file with one case a line")
    start = time.process_time()
    for case in cases:
        simulate(case, FAST)
    print(json.dumps({"mujoco": mujoco.__version__, "cases": len(cases), "cpu_s": time.process_time() - start}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("time", help="CPU seconds for a file of cases, as JSON").add_argument("file", type=Path)
    kinds = {
        "cases": ("slow pulls, 3 CPU seconds each", draw_case, MAIN, ALT),
        "flicks": ("fast pulls, 15 CPU seconds each", draw_flick, FINE, FINE_ALT),
        "aimed": ("pulls that are off line, 3 CPU seconds each", draw_aimed, MAIN, ALT),
    }
    for name, (text, *_) in kinds.items():
        command = commands.add_parser(name, help=f"{text}, as JSON Lines")
        command.add_argument("first", type=int, help="the first id")
        command.add_argument("last", type=int, help="the id after the last")
    options = parser.parse_args()
    if mujoco.__version__ != "3.6.0":
        print(f"note: this is MuJoCo {mujoco.__version__}, and the reference was made with 3.6.0", file=sys.stderr)
    if options.command == "time":
        time_cases(options.file)
        return
    _, draw, setting, alt = kinds[options.command]
    for number in range(options.first, options.last):
        print(json.dumps(run_case(draw(number), setting, alt), separators=(",", ":")), flush=True)


if __name__ == "__main__":
    main()
