/** What a config file sets, with every default filled in. Lengths are in seconds. */
export interface Settings {
  /** Lives at the start of a game, 1 to 999. */
  readonly lives: number;
  /** Pixels a tick, for Waka and ghosts alike. */
  readonly speed: 1 | 2;
  /** Lengths of SCATTER, CHASE, SCATTER and so on. At least one lasts a tick. */
  readonly modeLengths: readonly number[];
  /** How long a SuperFruit frightens the ghosts. */
  readonly frightenedLength: number;
  /** How long a can frightens and hides them. */
  readonly sodaLength: number;
  /** Whether an open edge cell leads to the open cell opposite. */
  readonly tunnels: boolean;
}

/** The settings of a map that has no config. */
export const DEFAULT_SETTINGS: Settings = {
  lives: 3,
  speed: 1,
  modeLengths: [7, 20, 7, 20, 5, 20, 5, 1000],
  frightenedLength: 7,
  sodaLength: 7,
  tunnels: false,
};
