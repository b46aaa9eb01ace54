import type { CabinetId } from "../arcade/floor_plan.ts";
import type { Arrival } from "../cabinets/machine.ts";
import type { MazeLibrary } from "../storage/mazes.ts";
import { decodeMaze } from "../waka/files/link.ts";
import { decodeReplayLink } from "../waka/replay/format.ts";
import type { Cabinet } from "./cabinet.ts";
import { onFilesPicked, openDialog } from "./menus/dom.ts";
import { notify } from "./menus/notices.ts";
import { ProblemPanel } from "./menus/problems.ts";
import type { Stage } from "./stage.ts";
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
  const { hash } = location;
  // The replay may be closing because another link has taken the address.
  const onClose = (): void => void (location.hash === hash && forgetLink());
  return replay.ok ? { replay: replay.value, onClose } : replay.error;
}

/** What arrivals work with. */
export interface ArrivalParts {
  readonly visit: Visit;
  readonly stage: Stage;
  readonly cabinets: readonly Cabinet[];
  readonly mazes: MazeLibrary;
}

/** Brings mazes and replays in from dropped files, picked files, the dev server and links. */
export class Arrivals {
  readonly #panel = new ProblemPanel();

  constructor(private readonly parts: ArrivalParts) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.openFiles([...event.dataTransfer?.files ?? []], true);
    });
    addEventListener("hashchange", () => void this.openLink());
    onFilesPicked("menu-open", (files) => this.openFiles(files, true));
  }

  /** Plays what some files hold. A refusal only pauses the current game. `keep` adds a maze to the player's own. */
  async openFiles(files: readonly File[], keep: boolean): Promise<void> {
    if (files.length === 0) return;
    const reader = await import("./reading.ts").catch(() => null);
    if (!reader) {
      return notify("The file reader could not be loaded. Check the connection and reload the page.");
    }
    const { name, arrival, problems } = await reader.readFiles(files);
    if (!arrival) return this.#refuse(`${name} was refused`, problems);
    if (keep) forgetLink();
    await this.#show(keep && "maze" in arrival && this.#atEditor ? "mazes" : "waka", arrival, keep);
    this.#panel.show(`${name} loaded, with warnings`, problems);
    if (problems.length > 0) this.parts.visit.interrupt();
  }

  /** Opens the maze or replay in the page's address. If that names no replay, as after Back, none is left playing. */
  async openLink(): Promise<void> {
    const { visit, cabinets } = this.parts;
    const [, kind, text] = location.hash.match(/^#(maze|replay)=(.*)/s) ?? [];
    if (kind !== "replay") {
      for (const { machine } of cabinets) machine?.closeReplay?.();
      visit.stir();
    }
    if (kind === undefined) return;
    const arrival = decodeLink(kind, text);
    if (typeof arrival === "string") return this.#refuse("That link cannot be opened", [arrival]);
    this.#panel.hide();
    // A maze joins the player's own. A replay is kept nowhere else, so its link stays until it is closed.
    if (kind === "maze") forgetLink();
    await this.#show("waka", arrival, true);
  }

  /** In the flat view, a player in the pause menu is still at the cabinet. */
  get #atEditor(): boolean {
    const { visit, stage } = this.parts;
    return visit.cabinet.id === "mazes" && (!visit.walking || stage.flat);
  }

  /** A dialog stays open, since closing the pause menu would resume the game. */
  #refuse(title: string, problems: readonly string[]): void {
    this.parts.visit.interrupt();
    this.#panel.show(title, problems);
  }

  async #show(cabinet: CabinetId, arrival: Arrival, keep: boolean): Promise<void> {
    const { visit, mazes } = this.parts;
    if (keep && "maze" in arrival) mazes.save(arrival.maze);
    await visit.sit(cabinet, true);
    openDialog()?.close();
    visit.cabinet.machine?.open?.("maze" in arrival ? { ...arrival, revised: !keep } : arrival);
    visit.stir();
  }
}
