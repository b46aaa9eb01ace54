import {
  cleanPlayerName,
  type Entrant,
  GOAL,
  PLAYER_LIMITS,
  USUAL_THRESHOLD,
  usualName,
} from "../../core/pig/mod.ts";
import type { ConsoleEntrant } from "../bots/tasks.ts";
import { UsageError, wholeNumber } from "../command.ts";
import { userPath } from "../files.ts";
import type { Dialogue } from "./dialogue.ts";

type Kind = Entrant["kind"];

const KINDS: readonly Kind[] = ["human", "dumb", "threshold", "optimal"];

/** A path to a script. In `human:Mr.Ts`, the kind before the colon shows that it is a name. */
const MODULE = /^(?!(h|human):(?![\\/])).*\.[cm]?[jt]s$/i;

/** Reads a kind of player, or its first letter, in any case. */
function readKind(text: string): Kind {
  const word = text.toLowerCase();
  const kind = KINDS.find((kind) => kind === word || kind[0] === word);
  if (kind) return kind;
  throw new UsageError(`A player is human, dumb, threshold or optimal, not ${JSON.stringify(text)}.`);
}

/** Makes an entrant from its kind and the name or threshold that goes with it, which may be left empty. */
function entrantOf(kind: Kind, detail: string, seat: number): Entrant {
  if (kind === "human") return { kind, name: cleanPlayerName(detail || usualName(seat)) };
  if (kind === "threshold") {
    return { kind, threshold: wholeNumber("A threshold", detail || `${USUAL_THRESHOLD}`, 1, GOAL) };
  }
  if (detail === "") return { kind };
  throw new UsageError(`The ${kind} bot takes nothing after a colon, but has ${JSON.stringify(detail)}.`);
}

/** Reads the value of `--players`, such as `human:Ada,threshold:20,my_bot.ts`. */
export function readLineUp(text: string): ConsoleEntrant[] {
  const items = text.split(",");
  const { least, most } = PLAYER_LIMITS;
  if (items.length < least || items.length > most) {
    throw new UsageError(
      `--players needs ${least} to ${most} players with commas between, not ${items.length}.`,
    );
  }
  return items.map((item, seat) => {
    const name = item.trim();
    if (MODULE.test(name)) return { kind: "module", name, path: userPath(name) };
    const [kind, ...detail] = item.split(":");
    return entrantOf(readKind(kind.trim()), detail.join(":").trim(), seat);
  });
}

async function askEntrant(dialogue: Dialogue, seat: number): Promise<Entrant> {
  const usual = seat === 0 ? "human" : "threshold";
  const question = `Player ${seat + 1}: (h)uman, (d)umb bot, (t)hreshold bot or (o)ptimal bot? [${usual}]`;
  const kind = await dialogue.ask(question, (answer) => readKind(answer || usual));
  const read = (detail: string): Entrant => entrantOf(kind, detail, seat);
  if (kind === "human") return dialogue.ask(`  Name? [${usualName(seat)}]`, read);
  if (kind === "threshold") {
    return dialogue.ask(`  Holds at what total, 1 to ${GOAL}? [${USUAL_THRESHOLD}]`, read);
  }
  return { kind };
}

/** Asks who plays. An empty answer takes the default in brackets. */
export async function askLineUp(dialogue: Dialogue): Promise<Entrant[]> {
  const { least, most } = PLAYER_LIMITS;
  const count = await dialogue.ask(
    `How many players, ${least} to ${most}? [${least}]`,
    (answer) => wholeNumber("The number of players", answer || `${least}`, least, most),
  );
  const lineUp: Entrant[] = [];
  while (lineUp.length < count) lineUp.push(await askEntrant(dialogue, lineUp.length));
  return lineUp;
}
