import type { Arrival } from "../cabinets/machine.ts";
import type { MazeLibrary } from "../storage/mazes.ts";
import { decodeMaze } from "../waka/files/link.ts";
import { decodeReplayLink } from "../waka/replay/format.ts";
import { onFilesPicked, openDialog } from "./menus/dom.ts";
import { notify, showProblems } from "./menus/notices.ts";
import type { Visit } from "./visit.ts";

/** Takes the link out of the address, so that a reload brings back the player's own game. */
function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

/** What a link holds, or why it cannot be opened. */
function decodeLink(kind: string, text: string): Arrival | string {
  if (kind === "maze") {
    const maze = decodeMaze(text);
    return maze.ok ? { maze: maze.value, start: false } : maze.error;
  }
  const replay = decodeReplayLink(text);
  return replay.ok ? { replay: replay.value, onClose: forgetLink } : replay.error;
}

/** Brings mazes and replays in from dropped files, picked files, the dev server and links. */
export class Arrivals {
  constructor(private readonly visit: Visit, private readonly mazes: MazeLibrary) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.openFiles([...event.dataTransfer?.files ?? []], true);
    });
    addEventListener("hashchange", () => void this.openLink());
    onFilesPicked("menu-open", (files) => this.openFiles(files, true));
  }

  /** Plays what some files hold. A refusal leaves the current game as it is. `keep` adds a maze to the player's own. */
  async openFiles(files: readonly File[], keep: boolean): Promise<void> {
    if (files.length === 0) return;
    const reader = await import("./reading.ts").catch(() => null);
    if (!reader) {
      return notify("The file reader could not be loaded. Check the connection and reload the page.");
    }
    const { name, arrival, problems } = await reader.readFiles(files);
    showProblems(arrival ? `${name} loaded, with warnings` : `${name} was refused`, problems);
    if (arrival) {
      if (keep) forgetLink();
      await this.#show(arrival, keep);
    }
    openDialog()?.close();
  }

  /** Opens the maze or replay in the page's address, if it has one. */
  async openLink(): Promise<void> {
    const [, kind, text] = location.hash.match(/^#(maze|replay)=(.*)/s) ?? [];
    if (kind === undefined) return;
    const arrival = decodeLink(kind, text);
    if (typeof arrival === "string") return showProblems("That link cannot be opened", [arrival]);
    showProblems("", []);
    // A maze joins the player's own. A replay is kept nowhere else, so its link stays until it is closed.
    if (kind === "maze") forgetLink();
    await this.#show(arrival, true);
    openDialog()?.close();
  }

  async #show(arrival: Arrival, keep: boolean): Promise<void> {
    if (keep && "maze" in arrival) this.mazes.save(arrival.maze);
    await this.visit.sit("waka", true);
    this.visit.cabinet.machine?.open?.(arrival);
    this.visit.stir();
  }
}
