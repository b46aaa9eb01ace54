import { type Match, startMatch } from "../../core/pig/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import type { Button, PointerInput, Scene, StickInput } from "../../engine/scenes/mod.ts";
import { CHOOSE, CONFIRM } from "../../engine/scenes/mod.ts";
import type { PigContext } from "./context.ts";
import { paintPigTitle } from "./draw/theme.ts";
import { PigResultScene } from "./result_scene.ts";
import { nameOf, promptTo } from "./words.ts";

/** Where the title's lower parts begin: the choice of players, and the way to the online rooms if there is one. */
const TOPS = { alone: { players: 500, online: Infinity }, served: { players: 482, online: 538 } };

/** What someone who steps up sees: the rules, and a game that is one key away. */
export class PigTitleScene implements Scene {
  readonly dataset = () => ({ pigState: "title" });

  constructor(private readonly context: PigContext, private readonly lastGame: Match | null) {}

  steer({ repeat }: StickInput): void {
    if (!repeat) this.context.start();
  }

  point({ phase, y }: PointerInput): void {
    if (phase !== "down") return;
    if (y >= this.#tops.online) this.context.online?.press();
    else this.context[y < this.#tops.players ? "start" : "setUp"]();
  }

  buttons(): readonly Button[] {
    const { context, lastGame } = this;
    const buttons: Button[] = [
      { ...CONFIRM, keys: ["Enter", "r", " "], label: "Start", press: context.start },
      { ...CHOOSE, label: "Players", press: context.setUp },
      ...context.online ? [context.online] : [],
    ];
    if (!lastGame) return buttons;
    const review = (): void => context.scenes.reset(new PigResultScene(context, lastGame));
    return [...buttons, { keys: ["l"], pad: "Y", label: "Last game", press: review }];
  }

  speech(): string {
    const rules = "Roll to add to your turn, and hold to bank it. A 1 loses the turn, and 100 wins.";
    return `Pig. ${rules} ${this.#players()}. ${promptTo(this.context.host, CONFIRM, "START")}.`;
  }

  paint(painter: Painter): void {
    const { host, online } = this.context;
    const { players: top, online: onlineTop } = this.#tops;
    paintPigTitle(painter, 0);
    painter.text(promptTo(host, CONFIRM, "START"), MIDDLE, online ? 466 : 474, {
      size: 18,
      colour: COLOUR.pink,
    });
    painter.text(this.#players(), MIDDLE, top + 18, { size: 14 });
    painter.text(promptTo(host, CHOOSE, "CHOOSE PLAYERS", true), MIDDLE, top + 40, {
      size: 12,
      colour: COLOUR.green,
    });
    if (!online) return;
    painter.text(promptTo(host, online, "PLAY ONLINE", true), MIDDLE, onlineTop + 18, {
      size: 12,
      colour: COLOUR.cyan,
    });
  }

  get #tops(): { players: number; online: number } {
    return this.context.online ? TOPS.served : TOPS.alone;
  }

  #players(): string {
    const { lineUp } = this.context.settings;
    if (lineUp.length > 2) return `${lineUp.length} PLAYERS`;
    const match = startMatch(lineUp, 0);
    return `${nameOf(match, 0)} VS ${nameOf(match, 1)}`;
  }
}
