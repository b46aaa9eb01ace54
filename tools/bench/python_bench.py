"""Prints, as JSON, how many decisions a second of CPU time each environment gives. python_bench.ts runs it."""

import json
import os
import random
import statistics
import subprocess
import time

import numpy as np

import waka_env

MAZE = "maps/config.json"
BATCH = 64
ROUNDS = 7
ROUND_SECONDS = 0.4
WARM_SECONDS = 2
ALE_FRAME_SKIP = 4

# Processes started from here on share the one core.
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def cpu_seconds():
    """The time for which this process and its children have run, so that a busy machine counts for little."""
    with open(f"/proc/self/task/{os.getpid()}/children") as file:
        children = [int(pid) for pid in file.read().split()]
    # This is Linux's number for the CPU clock of another process.
    return time.process_time() + sum(time.clock_gettime(~pid << 3 | 2) for pid in children)


def rate(decide, seconds):
    """`decide` makes some decisions, and gives how many."""
    start = cpu_seconds()
    decisions = 0
    while cpu_seconds() - start < seconds:
        decisions += sum(decide() for _ in range(50))
    return decisions / (cpu_seconds() - start)


def step_request():
    return {"type": "step", "action": random.choice(waka_env.ACTIONS)}


def protocol(games):
    connection = waka_env.Connection(MAZE)
    ended = [True] * games

    def decide():
        requests = [{"type": "reset"} if over else step_request() for over in ended]
        steps = ended.count(False)
        if games == 1:
            results = [connection.ask(requests[0])]
        else:
            results = connection.ask({"type": "batch", "requests": requests})["results"]
        ended[:] = [result["terminated"] or result["truncated"] for result in results]
        return steps

    return decide


def echo(parse):
    """`cat` sends back a real answer. With `parse`, Python does the JSON work that it does for a real step."""
    connection = waka_env.Connection(MAZE)
    line = json.dumps(connection.ask({"type": "reset"}), separators=(",", ":")).encode() + b"\n"
    connection.close()
    cat = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def decide():
        if parse:
            json.dumps(step_request())
        cat.stdin.write(line)
        cat.stdin.flush()
        answer = cat.stdout.readline()
        if parse:
            json.loads(answer.decode())
        return 1

    return decide


def single():
    env = waka_env.WakaEnv(MAZE)
    env.reset(seed=0)

    def decide():
        if any(env.step(random.randrange(4))[2:4]):
            env.reset()
        return 1

    return decide


def vector():
    env = waka_env.WakaVectorEnv(MAZE, BATCH)
    env.reset(seed=0)
    generator = np.random.default_rng(0)

    def decide():
        _, _, terminated, truncated, _ = env.step(generator.integers(4, size=BATCH))
        # Each game that has ended spends its next step on a reset.
        return BATCH - int((terminated | truncated).sum())

    return decide


def atari(game):
    """A decision is four frames and a picture, as in ALE's own Gymnasium environments. None without the game."""
    try:
        from ale_py import ALEInterface, LoggerMode, roms
    except ImportError:
        return None
    path = os.path.join(os.path.dirname(roms.__file__), f"{game}.bin")
    if not os.path.exists(path):
        return None
    ALEInterface.setLoggerMode(LoggerMode.Error)
    ale = ALEInterface()
    ale.setInt("frame_skip", ALE_FRAME_SKIP)
    ale.loadROM(path)
    actions = ale.getMinimalActionSet()

    def decide():
        ale.act(random.choice(actions))
        ale.getScreenRGB()
        if ale.game_over():
            ale.reset_game()
        return 1

    return decide


random.seed(0)
deciders = {
    "bareEcho": echo(parse=False),
    "echo": echo(parse=True),
    "line": protocol(1),
    "batch": protocol(BATCH),
    "single": single(),
    "vector": vector() if hasattr(waka_env.gymnasium.vector, "AutoresetMode") else None,
    "msPacman": atari("ms_pacman"),
    "tetris": atari("tetris"),
}
deciders = {name: decide for name, decide in deciders.items() if decide}
for decide in deciders.values():
    rate(decide, WARM_SECONDS)
rounds = [{name: rate(decide, ROUND_SECONDS) for name, decide in deciders.items()} for _ in range(ROUNDS)]
print(json.dumps({name: statistics.median(rates[name] for rates in rounds) for name in deciders}))
