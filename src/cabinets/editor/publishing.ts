import { rename } from "../../core/editor/mod.ts";
import { type NamedMaze, parseReplay, type Replay } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat } from "../../engine/storage/mod.ts";
import { mazeId, serverOf } from "../maze/mod.ts";
import type { EditorContext } from "./context.ts";

/** The last test game that was won, which proves to a server that its maze can be cleared. */
export const CLEAR_FORMAT: RecordFormat<Replay> = { name: "mazes-clear", version: 1, parse: parseReplay };
const ID = "last";

/** Stores a won test game, where there is a server to show it to. */
export function keepClear(host: CabinetHost, replay: Replay): void {
  if (serverOf(host)) host.records(CLEAR_FORMAT).put(ID, replay);
}

function isSameMaze(a: NamedMaze, b: NamedMaze): boolean {
  return mazeId({ ...a, name: b.name }) === mazeId(b);
}

/** Asks for a title and initials, and publishes the maze, if its maker has cleared it as it stands. */
export function publishMaze({ host, session, ask, show }: EditorContext): void {
  const server = serverOf(host);
  const maze = session.playable("published");
  if (!server || !maze) return;
  const clear = host.records(CLEAR_FORMAT).get(ID);
  if (!clear || !isSameMaze(clear, maze)) {
    session.note = "Clear it yourself first: PLAY, and eat every dot. Then it can be published.";
    return host.sound("bust");
  }
  const done = (note: string): void => {
    show();
    session.note = note;
    session.updated = true;
  };
  ask({
    label: "Title",
    help: "Everyone on this server will see this title.",
    text: maze.name,
    keys: "letters",
    accept(title) {
      const name = title.trim() || maze.name;
      if (name !== maze.name && !session.apply((document) => rename(document, name))) return false;
      show(server.publishScene(host, { ...clear, name: session.document.name }, done));
      return true;
    },
  });
}
