import { encodeMaze, type NamedMaze, writeConfig, writeMap } from "../../core/waka/mod.ts";
import type { Shareable } from "../../engine/cabinet/mod.ts";
import { fileStem } from "../maze/mod.ts";

/** A maze as a link, and as a map with its config. */
export function shareableMaze(maze: NamedMaze): Shareable {
  const stem = fileStem(maze.name);
  return {
    title: `Maze: ${maze.name}`,
    note: "The link holds the whole maze and its settings. The files are its map and its config.",
    link: `#maze=${encodeMaze(maze)}`,
    files: [
      { name: `${stem}.txt`, text: writeMap(maze.source.rows) },
      { name: `${stem}.json`, text: writeConfig(maze.source.settings, `${stem}.txt`) },
    ],
  };
}
