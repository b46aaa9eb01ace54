import { cleanMazeName, type Problems, readConfig, type Settings } from "../waka/mod.ts";
import { EditError, type MazeDocument } from "./document.ts";

/** What the editor calls each setting. */
export const SETTING_LABELS: Readonly<Record<keyof Settings, string>> = {
  lives: "Lives",
  speed: "Speed",
  frightenedLength: "SuperFruit time",
  sodaLength: "Can time",
  modeLengths: "Ghost modes",
  tunnels: "Tunnels",
};

/** Gives the maze a name, cleaned so that it is safe to show anywhere. */
export function rename(document: MazeDocument, name: string): MazeDocument {
  return { ...document, name: cleanMazeName(name) };
}

/**
 * Changes a setting to what was typed in its field, such as `5`, `7, 20` or `true`. It takes what a config
 * file takes, and otherwise throws an EditError that says what would do.
 */
export function changeSetting(document: MazeDocument, key: keyof Settings, typed: string): MazeDocument {
  const value = key === "modeLengths" ? typed.split(/[\s,;[\]]+/).filter((item) => item !== "") : typed;
  const problems: Problems = { warnings: [], errors: [] };
  const { settings } = readConfig("settings", JSON.stringify({ map: "unused", [key]: value }), problems);
  const [error] = problems.errors;
  if (error) {
    throw new EditError(`${error.cause.replace(`for ${key}.`, `for ${SETTING_LABELS[key]}.`)} ${error.mend}`);
  }
  return { ...document, settings: { ...document.settings, [key]: settings[key] } };
}
