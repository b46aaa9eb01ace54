import type { Settings } from "../settings.ts";

/** A map file in the original format: one row a line. */
export function writeMap(rows: readonly string[]): string {
  return `${rows.join("\n")}\n`;
}

/**
 * A config in the original format. `sodaLength` and `tunnels` appear only if they change anything.
 * `mapName` is a file name, so it holds no quote or backslash.
 */
export function writeConfig(settings: Settings, mapName: string): string {
  const { lives, speed, modeLengths, frightenedLength, sodaLength, tunnels } = settings;
  const entries = [
    `"map": ${JSON.stringify(mapName)}`,
    `"lives": ${lives}`,
    `"speed": ${speed}`,
    `"frightenedLength": ${frightenedLength}`,
    ...(sodaLength === frightenedLength ? [] : [`"sodaLength": ${sodaLength}`]),
    `"modeLengths": [${modeLengths.join(", ")}]`,
    ...(tunnels ? ['"tunnels": true'] : []),
  ];
  return `{\n  ${entries.join(",\n  ")}\n}\n`;
}
