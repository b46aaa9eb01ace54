"""Tabular Q-learning on a small maze. It prints its mean score as it learns, and needs Gymnasium.

    python3 examples/q_learning.py
"""

import random
from pathlib import Path

from waka_env import ACTIONS, WakaEnv

ROUNDS = 8
GAMES_PER_ROUND = 100
LEARNING_RATE = 0.5
DISCOUNT = 0.95
CATCH_PENALTY = 100

env = WakaEnv(Path(__file__).with_name("small_maze.json"))
values = {}
rng = random.Random(0)


def values_at(observation, info):
    """What each legal action is thought to be worth."""
    return values.setdefault(observation.tobytes(), {ACTIONS.index(way): 0.0 for way in info["state"]["legal"]})


def play(exploration):
    """Plays one game, learns from each step, and gives the last step's info."""
    observation, info = env.reset()
    ended = False
    while not ended:
        row = values_at(observation, info)
        action = rng.choice(list(row)) if rng.random() < exploration else max(row, key=row.get)
        observation, reward, terminated, truncated, info = env.step(action)
        if terminated:
            target = reward if info["won"] else reward - CATCH_PENALTY
        else:
            target = reward + DISCOUNT * max(values_at(observation, info).values())
        row[action] += LEARNING_RATE * (target - row[action])
        ended = terminated or truncated
    return info


env.reset(seed=0)
for done in range(ROUNDS):
    games = [play(exploration=0.5**done) for _ in range(GAMES_PER_ROUND)]
    score = sum(game["score"] for game in games) / len(games)
    wins = sum(game["won"] for game in games)
    print(f"games {(done + 1) * GAMES_PER_ROUND}: mean score {score:.0f}, {wins} of {len(games)} won")
env.close()
