import { type Choice, type Entrant, GOAL, HumanPlayer, type Match, startMatch } from "../../core/pig/mod.ts";
import { UsageError } from "../command.ts";
import { type Dialogue, EndOfInput } from "./dialogue.ts";
import { colourText, moveLine, scoreboard } from "./format.ts";
import { askLineUp } from "./line_up.ts";

const MOVE_PAUSE_MS = 400;

function readChoice(answer: string): Choice {
  if (/^(r|roll|y|yes)$/i.test(answer)) return "roll";
  if (/^(h|hold|n|no)$/i.test(answer)) return "hold";
  throw new UsageError("Type r, roll, y or yes to roll again; h, hold, n or no to hold.");
}

async function playTurn(dialogue: Dialogue, match: Match): Promise<void> {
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
    while (!move) move = game.advance();
    dialogue.say(`  ${moveLine(terminal, player.name, move)}`);
  } while (game.view.turnTotal > 0);
}

async function playMatch(dialogue: Dialogue, match: Match): Promise<void> {
  const { terminal } = dialogue;
  const { game } = match;
  dialogue.say(`${game.current.name} starts. (Seed ${game.seed}.)`);
  while (!game.winner) await playTurn(dialogue, match);
  const result = `${game.winner.name} wins with ${game.view.scores[game.view.seat]} points!`;
  dialogue.say(`\n${scoreboard(terminal, match)}\n\n${colourText(terminal, "yellow", result)}`);
}

/** Plays one game, first asking for the line-up if there is none. Gives the exit code. */
export async function playConsole(
  dialogue: Dialogue,
  lineUp: Entrant[] | undefined,
  seed: number,
): Promise<number> {
  const leave = (): number => {
    dialogue.say("\nGame left unfinished. Goodbye!");
    return 0;
  };
  dialogue.keyboard.onInterrupt(leave);
  dialogue.say(`Pig: the first to bank ${GOAL} wins. Roll as often as you dare; a 1 loses the turn's total.`);
  try {
    await playMatch(dialogue, startMatch(lineUp ?? await askLineUp(dialogue), seed));
    return 0;
  } catch (error) {
    if (error instanceof EndOfInput) return leave();
    throw error;
  }
}
