import { encodeMaze, type NamedMaze } from "../../core/waka/files/link.ts";
import { writeConfig, writeMap } from "../../core/waka/files/write.ts";
import { fileStem } from "../maze/sharing.ts";
import type { Shareable } from "../../engine/cabinet/host.ts";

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
