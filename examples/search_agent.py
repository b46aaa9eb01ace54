"""An agent that finds the nearest fruit by breadth-first search, around the ghosts. It needs only Python.

    deno task waka bot maps/config.json --exec "python3 examples/search_agent.py" --games 20
    deno task dev --exec "python3 examples/search_agent.py"
"""

import json
import sys
from collections import deque

STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
WALLS = "123456"
FRUIT = "78"


def neighbours(grid, cell):
    """Each way out of a cell, with the cell that it leads to. This agent does not use tunnels."""
    for way, (across, down) in STEPS.items():
        column, row = cell[0] + across, cell[1] + down
        if 0 <= row < len(grid) and 0 <= column < len(grid[row]) and grid[row][column] not in WALLS:
            yield way, (column, row)


def choose(observation):
    """The first step of the shortest safe path to a fruit, or else of the longest safe path."""
    grid = observation["grid"]
    start = tuple(observation["waka"]["cell"])
    danger = {tuple(ghost["cell"]) for ghost in observation["ghosts"] if not ghost["frightened"]}
    for _ in range(2):
        danger |= {beside for cell in danger for _, beside in neighbours(grid, cell)}

    seen = danger | {start}
    queue = deque([(start, None)])
    while queue:
        cell, first = queue.popleft()
        if grid[cell[1]][cell[0]] in FRUIT:
            break
        for way, beside in neighbours(grid, cell):
            if beside not in seen:
                seen.add(beside)
                queue.append((beside, first or way))
    return first or observation["waka"]["dir"]


if __name__ == "__main__":
    for line in sys.stdin:
        print(choose(json.loads(line)), flush=True)
