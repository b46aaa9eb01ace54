"""Waka Waka as a Gymnasium environment, in one file that you can copy.

    import gymnasium
    import waka_env

    env = gymnasium.make("Waka-v0", maze="maps/config.json", render_mode="rgb_array")
    observation, info = env.reset(seed=1)
    observation, reward, terminated, truncated, info = env.step(env.action_space.sample())

An action is an index into ACTIONS, and moves Waka one cell. An observation is an array of 0 and 1, indexed
by [plane, row, column], with the planes of PLANES. The reward is the score gained.

The game itself runs in `waka env`, which is looked for in this order: the command in the environment
variable WAKA, the checkout that holds this file, ./node_modules/.bin, and the PATH.
"""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium import spaces

ACTIONS = ("up", "left", "down", "right")
PLANES = ("wall", "fruit", "super fruit", "soda", "waka", "ghost", "frightened ghost")
WAKA, GHOST, FRIGHTENED = 4, 5, 6

SEED_LIMIT = 2**32
CELL_PIXELS = 8

# For each of the first four planes, a table that turns its map characters into 1 and all others into 0.
_TILE_TABLES = [bytes(code in tiles for code in range(256)) for tiles in (b"123456", b"7", b"8", b"9")]
# For each plane, its colour and the radius of its disc in pixels. A wall's disc fills the cell.
_LOOKS = [
    ((40, 60, 220), CELL_PIXELS),
    ((255, 220, 180), 1),
    ((255, 220, 180), 3),
    ((60, 230, 120), 3),
    ((255, 230, 0), 4),
    ((255, 60, 60), 4),
    ((120, 220, 255), 4),
]


def _waka_command():
    if "WAKA" in os.environ:
        return shlex.split(os.environ["WAKA"])
    script = Path(__file__).resolve().parent.parent / "src" / "cli" / "waka.ts"
    if script.exists() and shutil.which("deno"):
        return ["deno", "run", "--quiet", "--allow-read", "--allow-env", str(script)]
    installed = shutil.which("waka", path=os.path.abspath("node_modules/.bin")) or shutil.which("waka")
    if installed is None:
        raise FileNotFoundError("The waka command was not found. Install it with npm, or set WAKA to it.")
    return [installed]


class Connection:
    """A running `waka env`."""

    def __init__(self, maze):
        command = [*_waka_command(), "env", os.path.abspath(maze)]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def ask(self, request):
        """Sends one request, and gives its answer."""
        try:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            self._process.stdin.flush()
            line = self._process.stdout.readline()
        except BrokenPipeError:
            line = b""
        if not line:
            raise RuntimeError(f"waka env stopped with code {self._process.wait()}. Its message is above.")
        answer = json.loads(line.decode())
        if "error" in answer:
            raise ValueError(answer["error"])
        return answer

    def close(self):
        # Closing the input is not enough, since a forked process may hold it open.
        self._process.terminate()
        self._process.wait()
        self._process.stdin.close()
        self._process.stdout.close()


def _plane_bytes(state):
    grid = state["grid"]
    width = len(grid[0])
    tiles = "".join(grid).encode()
    cells = len(tiles)
    planes = bytearray().join([tiles.translate(table) for table in _TILE_TABLES] + [bytes(3 * cells)])
    column, row = state["waka"]["cell"]
    planes[WAKA * cells + row * width + column] = 1
    for ghost in state["ghosts"]:
        column, row = ghost["cell"]
        planes[(FRIGHTENED if ghost["frightened"] else GHOST) * cells + row * width + column] = 1
    return planes


def to_array(state):
    """The planes for an observation of `waka env` or `--exec`, so that a trained agent can play there too."""
    grid = state["grid"]
    return np.ndarray((len(PLANES), len(grid), len(grid[0])), np.uint8, _plane_bytes(state))


def to_picture(planes):
    """An RGB picture of an observation."""
    offsets = np.arange(CELL_PIXELS) - (CELL_PIXELS - 1) / 2
    distances = np.hypot(offsets[:, None], offsets)
    picture = np.zeros((planes.shape[1] * CELL_PIXELS, planes.shape[2] * CELL_PIXELS, 3), np.uint8)
    for plane, (colour, radius) in zip(planes, _LOOKS):
        picture[np.kron(plane, distances <= radius) > 0] = colour
    return picture


def _step_request(action):
    if not 0 <= action < len(ACTIONS):
        raise ValueError(f"{action!r} is not an action. An action is 0 to 3, for {', '.join(ACTIONS)}.")
    return {"type": "step", "action": ACTIONS[action]}


def _observation_space(connection):
    return spaces.Box(0, 1, to_array(connection.ask({"type": "reset"})["observation"]).shape, np.uint8)


def _game_seed(seed, generator):
    """A given seed is the game's own, so that `reset(seed=7)` is the game of `waka bot --seed 7`."""
    return int(generator.integers(SEED_LIMIT) if seed is None else seed % SEED_LIMIT)


class WakaEnv(gymnasium.Env):
    """One game. Its info has "seed", "tick", "score", "won", and the observation of `waka env` as "state"."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 4}

    def __init__(self, maze, render_mode=None):
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'render_mode is "rgb_array" or None, not {render_mode!r}.')
        self.render_mode = render_mode
        self._connection = Connection(maze)
        self._state = None
        self.observation_space = _observation_space(self._connection)
        self.action_space = spaces.Discrete(len(ACTIONS))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        observation, *_, info = self._ask({"type": "reset", "seed": _game_seed(seed, self.np_random)})
        return observation, info

    def step(self, action):
        return self._ask(_step_request(action))

    def render(self):
        return to_picture(to_array(self._state)) if self.render_mode else None

    def close(self):
        self._connection.close()

    def _ask(self, request):
        answer = self._connection.ask(request)
        info = answer["info"]
        self._state = info["state"] = answer["observation"]
        return to_array(self._state), float(answer["reward"]), answer["terminated"], answer["truncated"], info


class WakaVectorEnv(gymnasium.vector.VectorEnv):
    """Many games in one process, stepped by one request. A finished game restarts at the next step.

    Make it with `gymnasium.make_vec("Waka-v0", num_envs=64, maze=…)`, on Gymnasium 1.1 or later.
    """

    def __init__(self, maze, num_envs=1):
        self.metadata = {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self._connection = Connection(maze)
        self._ended = [False] * num_envs
        self.single_observation_space = _observation_space(self._connection)
        self.single_action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = gymnasium.vector.utils.batch_space(self.single_observation_space, num_envs)
        self.action_space = gymnasium.vector.utils.batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        seeds = [None if seed is None else seed + index for index in range(self.num_envs)]
        observations, *_, infos = self._ask([self._reset_request(seed) for seed in seeds])
        return observations, infos

    def step(self, actions):
        if len(actions) != self.num_envs:
            raise ValueError(f"There are {self.num_envs} games, but {len(actions)} actions.")
        pairs = zip(self._ended, np.asarray(actions).tolist())
        return self._ask([self._reset_request() if ended else _step_request(action) for ended, action in pairs])

    def close_extras(self, **kwargs):
        self._connection.close()

    def _reset_request(self, seed=None):
        return {"type": "reset", "seed": _game_seed(seed, self.np_random)}

    def _ask(self, requests):
        results = self._connection.ask({"type": "batch", "requests": requests})["results"]
        planes = bytearray().join([_plane_bytes(result["observation"]) for result in results])
        rewards, terminated, truncated = (
            np.array([result[key] for result in results], dtype)
            for key, dtype in (("reward", float), ("terminated", bool), ("truncated", bool))
        )
        self._ended = (terminated | truncated).tolist()
        infos = {}
        for key in results[0]["info"]:
            infos[key] = np.array([result["info"][key] for result in results])
            infos[f"_{key}"] = np.ones(self.num_envs, bool)
        return np.ndarray(self.observation_space.shape, np.uint8, planes), rewards, terminated, truncated, infos


_vector = {"vector_entry_point": WakaVectorEnv} if hasattr(gymnasium.vector, "AutoresetMode") else {}
gymnasium.register("Waka-v0", entry_point=WakaEnv, **_vector)
