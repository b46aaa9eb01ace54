import { tileAt } from "../../core/editor/mod.ts";
import { stepY } from "../../core/shared/mod.ts";
import type { Cell, Finding } from "../../core/waka/mod.ts";
import type { Painter } from "../../engine/draw/mod.ts";
import type { Button, PointerInput, Scene, StickInput } from "../../engine/scenes/mod.ts";
import { CHOOSE } from "../../engine/scenes/mod.ts";
import { type Command, pickButtons, runCommand, tileName, toolbarsOf, TOOLS } from "./commands.ts";
import { type EditorContext, historyButtons } from "./context.ts";
import { paintGrid } from "./draw/grid.ts";
import { nextSlot, paintToolbars, type Slot, slotAt, WINDOW } from "./draw/toolbars.ts";
import { paintStatus, problemText } from "./draw/status.ts";
import { ToolPaletteScene } from "./palette_scene.ts";
import { SettingsScene } from "./settings_scene.ts";
import { TEST_KEY } from "./test_play_scene.ts";

const DRAW = { keys: [" ", "Enter"], pad: "A" } as const;
const ERASE = { keys: ["x", "Delete", "Backspace"], pad: "B" } as const;
const BOT = { keys: ["b"], pad: "LB" } as const;

const placeWords = ([column, row]: Cell): string => `${column + 1}, row ${row + 1}.`;

/** The editor's main scene: the grid between two toolbars. */
export class EditorScene implements Scene {
  readonly unattended = "hide";
  readonly takesDrags = true;
  /** The slot that the stick is on, or null while it moves the cursor. */
  #focus: Slot | null = null;
  #hovered: Slot | null = null;
  /** The help on the hovered icon, until something is done. */
  #tip = "";
  /** Whether the stick moved the cursor last. A mouse moves it too often for speech. */
  #steered = false;

  constructor(private readonly context: EditorContext) {}

  get stickLabel(): string {
    return this.#focus ? "Choose" : "Move";
  }

  pause(): void {
    this.context.pen.lift();
  }

  steer(push: StickInput): void {
    this.#hover(null);
    this.#steered = true;
    if (!this.#focus) return this.context.pen.steer(push);
    if (stepY(push.dir) === 0 && push.repeat) return;
    this.#focus = nextSlot(this.#focus, push.dir);
    this.context.session.note = "";
    this.context.host.sound("blip");
  }

  point(point: PointerInput): void {
    const { pen } = this.context;
    const slot = pen.touching ? null : slotAt(point.x, point.y);
    if (point.phase === "hover") this.#hover(slot);
    this.#steered = false;
    if (point.phase === "down") this.#focus = null;
    if (point.phase !== "down" || pen.touching) pen.point(point);
    else if (slot) this.#run(slot);
    else if (point.y < WINDOW.y) this.context.show(new SettingsScene(this.context));
    else pen.point(point);
  }

  zoom(factor: number, x: number, y: number): void {
    this.context.pen.zoomAt(factor, x, y);
  }

  buttons(): readonly Button[] {
    const { host, session, pen, tester, testPlay } = this.context;
    const focus = this.#focus;
    const release = (): void => pen.lift();
    const [undo, redo] = historyButtons((way) => this.#act(() => session.undoOrRedo(way)));
    const always: Button[] = [
      undo,
      focus ? { ...redo, pad: "X" } : redo,
      { ...TEST_KEY, label: "Play", press: () => this.#act(testPlay) },
    ];
    // An upright phone has no room for one more button, and BOT is among the icons.
    if (!host.preferences().touch) {
      always.push({ ...BOT, label: tester.busy ? "Stop bot" : "Bot", press: () => this.#toggleBot() });
    }
    if (focus) return [...pickButtons(() => this.#run(focus), () => this.#focus = null), ...always];
    return [
      { ...DRAW, label: "Draw", press: () => pen.press(pen.tool), release },
      { ...ERASE, label: "Erase", press: () => pen.press("erase"), release },
      { ...CHOOSE, label: "Tools", press: () => this.#act(() => this.#focusToolbars()) },
      ...always,
    ];
  }

  speech(): string {
    const { session, pen, tester } = this.context;
    if (this.#focus) return this.#note(true);
    if (this.#steered) {
      const tile = tileName(tileAt(session.document.tiles, pen.cursor)!);
      return `${tile}, column ${placeWords(pen.cursor)} ${this.#problemHere()?.message ?? ""}`.trim();
    }
    const deaths = tester.run?.outcome?.deaths.slice(0, 5) ?? [];
    const places = deaths.map((cell) => ` Column ${placeWords(cell)}`).join("");
    return `${this.#note(true)}${places}${pen.touching ? "" : ` ${problemText(session.problems)}`}`;
  }

  paint(painter: Painter): void {
    const { session, pen: { view, cursor }, tester: { run } } = this.context;
    const { document: { name, tiles }, editor, problems } = session;
    const trail = run?.trail.values() ?? [];
    const deaths = run?.outcome?.deaths ?? [];
    paintGrid(painter, { tiles, view, cursor, mirroring: editor.mirroring, problems, trail, deaths });
    paintToolbars(painter, toolbarsOf(this.context), this.#focus ?? this.#hovered);
    const position = `${cursor[0] + 1},${cursor[1] + 1} OF ${view.size.width}x${view.size.height}`;
    // An error stays in view, as it is the reason why the maze cannot be played.
    const first = problems.at(0)?.severity === "error" ? undefined : this.#problemHere();
    const ordered = first ? [first, ...problems.filter((problem) => problem !== first)] : problems;
    paintStatus(painter, { name, position, note: this.#note(false), problems: ordered });
  }

  /** Makes speech tell what has happened, rather than where the cursor is. */
  announce(): void {
    this.#steered = false;
    this.#tip = "";
  }

  #hover(slot: Slot | null): void {
    if (`${slot}` !== `${this.#hovered}`) this.#tip = slot ? this.#command(slot).help : "";
    this.#hovered = slot;
  }

  /** Ends any stroke, and does something that speech should tell of. */
  #act(action: () => void): void {
    this.context.pen.lift();
    this.announce();
    action();
  }

  #toggleBot(): void {
    this.#focus = null;
    this.#act(() => this.context.tester.toggle());
  }

  #command([toolbar, row]: Slot): Command {
    return toolbarsOf(this.context)[toolbar][row];
  }

  #toolSlot(): Slot {
    return [0, TOOLS.indexOf(this.context.pen.tool)];
  }

  #focusToolbars(): void {
    // The toolbars are too small for fingers on a phone.
    if (this.context.host.preferences().touch) return this.context.show(new ToolPaletteScene(this.context));
    this.#focus = this.#toolSlot();
    this.context.session.note = "";
  }

  #run(slot: Slot): void {
    const command = this.#command(slot);
    if (!command.repeats) this.#focus = null;
    this.announce();
    runCommand(this.context, command);
  }

  #note(steady: boolean): string {
    const { session, tester } = this.context;
    const pointed = this.#focus && this.#command(this.#focus).help;
    return (!steady && this.#tip) || session.note || pointed || tester.run?.report(steady) ||
      this.#command(this.#toolSlot()).help;
  }

  #problemHere(): Finding | undefined {
    const { session, pen: { cursor: [column, row] } } = this.context;
    return session.problems.find(({ cells }) => cells.some((at) => at[0] === column && at[1] === row));
  }
}
