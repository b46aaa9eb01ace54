import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Button, SceneStack } from "../../engine/scenes/mod.ts";
import type { PigSettings } from "./storage.ts";

/** What Pig's scenes work with, and where they lead. */
export interface PigContext {
  readonly host: CabinetHost;
  readonly settings: PigSettings;
  readonly scenes: SceneStack;
  /** The button that leads to the online rooms, if the site has a server. */
  readonly online?: Button;
  /** Starts a game. */
  start(): void;
  /** Shows the choice of players. */
  setUp(): void;
  /** Shows the game in progress, or else the title. */
  goHome(): void;
}
