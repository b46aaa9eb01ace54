import type { MazeLibrary, OpenedContent } from "../cabinets/maze/mod.ts";
import { type AnyReplay, decodeAnyReplayLink, decodeMaze, isRunReplay } from "../core/waka/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import type { FrameRenderer } from "./frame_renderer.ts";
import { onFilesPicked, openDialog } from "./menus/dom.ts";
import { notify, ProblemPanel } from "./menus/notices.ts";
import type { Navigation } from "./navigation.ts";

/** Takes the link out of the address, so that a reload brings back the player's own game. */
function forgetLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}

/** What a link holds, or why it cannot be opened. */
function decodeLink(kind: string, text: string): OpenedContent<AnyReplay> | string {
  if (kind === "maze") {
    const maze = decodeMaze(text);
    return maze.ok ? { maze: maze.value, start: false } : maze.error;
  }
  const replay = decodeAnyReplayLink(text);
  return replay.ok ? { replay: replay.value } : replay.error;
}

/** Fetches what a short link holds, or says why it cannot be opened. */
type ShortLinkResolver = (hash: string) => Promise<OpenedContent<AnyReplay> | string>;

/** The parts of the page that opened content goes to. */
export interface ContentOpenerParts {
  readonly navigation: Navigation;
  readonly frameRenderer: FrameRenderer;
  readonly cabinets: readonly Cabinet[];
  readonly mazes: MazeLibrary;
}

/** Brings mazes and replays in from dropped files, picked files, the dev server and links. */
export class ContentOpener {
  /** Whether a file or a link has been opened in this visit. */
  hasOpened = false;
  readonly #panel = new ProblemPanel();
  #resolveShortLink: ShortLinkResolver | null = null;

  constructor(private readonly parts: ContentOpenerParts) {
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
    const reader = await import("./dropped_files.ts").catch(() => null);
    if (!reader) {
      return notify("The file reader could not be loaded. Check the connection and reload the page.");
    }
    const { name, content, problems } = await reader.readDroppedFiles(files);
    if (!content) return this.#refuse(`${name} was refused`, problems);
    if (keep) forgetLink();
    await this.#show(keep && "maze" in content && this.#atEditor ? "mazes" : "waka", content, keep);
    this.#panel.show(`${name} loaded, with warnings`, problems);
    if (problems.length > 0) this.parts.navigation.pause();
  }

  /** Opens the maze or replay in the page's address. If that names no replay, as after Back, none is left playing. */
  async openLink(): Promise<void> {
    const { navigation, cabinets } = this.parts;
    const { hash } = location;
    const [, kind, text] = hash.match(/^#(maze|replay|s)=(.*)/s) ?? [];
    if (kind !== "replay") {
      for (const cabinet of cabinets) cabinet.withGame((game) => game.closeReplay?.());
      navigation.invalidate();
    }
    if (kind === undefined) return;
    const content = kind === "s" ? await this.#resolveShortLink?.(hash) : decodeLink(kind, text);
    if (content === undefined || location.hash !== hash) return;
    if (typeof content === "string") return this.#refuse("That link cannot be opened", [content]);
    this.#panel.hide();
    // A maze joins the player's own. A replay is kept nowhere else, so its link stays until it is closed.
    if ("maze" in content) forgetLink();
    // The replay may be closing because another link has taken the address.
    const onClose = (): void => void (location.hash === hash && forgetLink());
    await this.#show("waka", "replay" in content ? { ...content, onClose } : content, true);
  }

  /** Opens short links from now on, starting with one that is in the address. */
  async followShortLinks(resolve: ShortLinkResolver): Promise<void> {
    this.#resolveShortLink = resolve;
    if (location.hash.startsWith("#s=")) await this.openLink();
  }

  /** In the flat view, a player in the pause menu is still at the cabinet. */
  get #atEditor(): boolean {
    const { navigation, frameRenderer } = this.parts;
    return navigation.cabinet.id === "mazes" && (!navigation.walking || frameRenderer.flat);
  }

  /** A dialog stays open, since closing the pause menu would resume the game. */
  #refuse(title: string, problems: readonly string[]): void {
    this.parts.navigation.pause();
    this.#panel.show(title, problems);
  }

  async #show(cabinet: string, content: OpenedContent<AnyReplay>, keep: boolean): Promise<void> {
    const { navigation, mazes } = this.parts;
    this.hasOpened = true;
    if (keep && "maze" in content) mazes.save(content.maze);
    await navigation.stepUp("replay" in content && isRunReplay(content.replay) ? "marathon" : cabinet, true);
    openDialog()?.close();
    navigation.cabinet.withGame((game) =>
      game.open?.("maze" in content ? { ...content, revised: !keep } : content)
    );
    navigation.invalidate();
  }
}
