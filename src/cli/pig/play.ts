import { type Choice, GOAL, HumanPlayer, PigGame, type Player, playerOf } from "../../core/pig/mod.ts";
import type { ConsoleEntrant } from "../bots/tasks.ts";
import { UsageError } from "../command.ts";
import { type Dialogue, EndOfInput } from "./dialogue.ts";
import { colourText, type ConsoleMatch, moveLine, scoreboard } from "./format.ts";
import { askLineUp } from "./line_up.ts";
import { ModulePlayer } from "./module_player.ts";

const MOVE_PAUSE_MS = 400;

function readChoice(answer: string): Choice {
  if (/^(r|roll|y|yes)$/i.test(answer)) return "roll";
  if (/^(h|hold|n|no)$/i.test(answer)) return "hold";
  throw new UsageError("Type r, roll, y or yes to roll again; h, hold, n or no to hold.");
}

/** The player who is left once all the others have forfeited. */
function survivorOf({ players }: PigGame): Player | undefined {
  const standing = players.filter((player) => !(player instanceof ModulePlayer && player.fault));
  return standing.length === 1 ? standing[0] : undefined;
}

async function playTurn(dialogue: Dialogue, match: ConsoleMatch): Promise<void> {
  const { terminal, keyboard } = dialogue;
  const { game } = match;
  const player = game.current;
  const banked = game.view.scores[game.view.seat];
  const heading = colourText(terminal, "bold", `${player.name}'s turn.`);
  dialogue.say(`\n${scoreboard(terminal, match)}\n\n${heading}`);
  do {
    const { turnTotal } = game.view;
    if (player instanceof HumanPlayer && turnTotal > 0) {
      const hold = banked + turnTotal >= GOAL ? "to win" : `for ${banked + turnTotal}`;
      player.choose(await dialogue.ask(`  Roll again? (r)oll, or (h)old ${hold}:`, readChoice));
    } else {
      await keyboard.pause(MOVE_PAUSE_MS);
    }
    // The optimal bot is undecided until it has solved the game, a slice at each call.
    let move = game.advance();
    if (!move && player instanceof ModulePlayer) {
      await player.decided;
      if (player.fault) {
        dialogue.say(`  ${player.name} forfeits at move ${game.moves.length + 1}. ${player.fault}`);
      }
      if (survivorOf(game)) return;
    }
    while (!move) move = game.advance();
    dialogue.say(`  ${moveLine(terminal, player.name, move)}`);
  } while (game.view.turnTotal > 0);
}

async function playMatch(dialogue: Dialogue, match: ConsoleMatch): Promise<void> {
  const { terminal } = dialogue;
  const { game } = match;
  dialogue.say(`${game.current.name} starts. (Seed ${game.seed}.)`);
  while (!game.winner && !survivorOf(game)) await playTurn(dialogue, match);
  const result = game.winner
    ? `${game.winner.name} wins with ${game.view.scores[game.view.seat]} points!`
    : `${survivorOf(game)!.name} wins by forfeit.`;
  dialogue.say(`\n${scoreboard(terminal, match)}\n\n${colourText(terminal, "yellow", result)}`);
}

/** Seats a line-up. A module's player starts no process until it is loaded. */
export function consoleMatch(lineUp: readonly ConsoleEntrant[], seed: number, moveMs: number): ConsoleMatch {
  const players = lineUp.map((entrant) =>
    entrant.kind === "module" ? new ModulePlayer(entrant, seed, moveMs) : playerOf(entrant)
  );
  return { lineUp, game: new PigGame(players, seed) };
}

async function playWithModules(dialogue: Dialogue, match: ConsoleMatch): Promise<void> {
  const modules = match.game.players.filter((player) => player instanceof ModulePlayer);
  try {
    for (const module of modules) await module.load();
    await playMatch(dialogue, match);
  } finally {
    for (const module of modules) module.close();
  }
}

/** Plays one game, first asking for the line-up if there is none. Gives the exit code. */
export async function playConsole(
  dialogue: Dialogue,
  lineUp: ConsoleEntrant[] | undefined,
  seed: number,
  moveMs: number,
): Promise<number> {
  const leave = (): number => {
    dialogue.say("\nGame left unfinished. Goodbye!");
    return 0;
  };
  dialogue.keyboard.onInterrupt(leave);
  dialogue.say(`Pig: the first to bank ${GOAL} wins. Roll as often as you dare; a 1 loses the turn's total.`);
  try {
    await playWithModules(dialogue, consoleMatch(lineUp ?? await askLineUp(dialogue), seed, moveMs));
    return 0;
  } catch (error) {
    if (error instanceof EndOfInput) return leave();
    throw error;
  }
}
