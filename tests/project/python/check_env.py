"""Checks examples/waka_env.py. tests/project/examples_test.ts runs it, and any warning is an error."""

import warnings

import gymnasium
import numpy as np
from gymnasium.utils.env_checker import check_env

import waka_env

warnings.simplefilter("error")

with gymnasium.make("Waka-v0", maze="maps/config.json", render_mode="rgb_array") as env:
    check_env(env.unwrapped)

    # The planes and the picture agree with what `waka env` said.
    planes, info = env.reset(seed=7)
    state = info["state"]
    column, row = state["waka"]["cell"]
    assert info["seed"] == 7
    assert planes[waka_env.PLANES.index("fruit")].sum() == "".join(state["grid"]).count("7")
    assert np.argwhere(planes[waka_env.WAKA]).tolist() == [[row, column]]
    assert np.argwhere(planes[waka_env.GHOST])[:, ::-1].tolist() == [ghost["cell"] for ghost in state["ghosts"]]
    assert env.render()[8 * row + 4, 8 * column + 4].tolist() == [255, 230, 0]

# Each of many games plays as one alone does, and restarts at the step after its end.
MAZE = "examples/small_maze.json"
many = gymnasium.make_vec("Waka-v0", num_envs=2, maze=MAZE)
with gymnasium.make("Waka-v0", maze=MAZE) as env:
    first, infos = many.reset(seed=3)
    assert first in many.observation_space and infos["seed"].tolist() == [3, 4]
    env.reset(seed=4)
    ended = False
    while not ended:
        together = many.step([2, 3])
        alone = env.step(3)
        assert all(np.array_equal(both[1], one) for both, one in zip(together[:4], alone))
        ended = alone[2]
    assert np.array_equal(many.step([2, 3])[0][1], first[1])
many.close()
print("passed")
