import { clearTimeOf } from "../../../core/shared/mod.ts";
import type { Button } from "../../../engine/scenes/mod.ts";
import { orderOf } from "../../../net/mod.ts";
import { PUBLISH, type ServerResult, type Stage } from "../server_link.ts";
import type { ServerClient } from "./client.ts";
import { type ConsentRequest, ConsentScene } from "./consent_scene.ts";
import type { Submission } from "./outbox.ts";

/** How to press the button that publishes, and what for. */
export function publishPrompt({ host }: Stage, purpose = "TO JOIN THE BOARD"): string {
  return `${host.prompt(PUBLISH, "TAP PUBLISH")} ${purpose}`;
}

/** The button that asks for consent and initials, over the scene that has it. */
export function publishButton(
  { player }: ServerClient,
  { host, stack }: Stage,
  request: Omit<ConsentRequest, "done">,
): Button {
  const press = (): void => {
    const scene: ConsentScene = new ConsentScene(host, player, {
      ...request,
      done: () => stack.replace(scene),
    });
    stack.push(scene);
  };
  return { ...PUBLISH, press };
}

/** The button that publishes a game, if that waits for the player. */
export function submissionButtons(
  client: ServerClient,
  stage: Stage,
  submission?: Submission | null,
): Button[] {
  const { outbox } = client;
  if (!submission || !outbox.needsPlayer(submission)) return [];
  const { run, board, title, score, ticks, initials, state, message } = submission;
  return [publishButton(client, stage, {
    heading: "Publish your game?",
    subject: `${title}: ${orderOf(board) === "time" ? clearTimeOf(ticks) : `${score} points`}.`,
    initials,
    problem: state === "badInitials" ? message : "",
    publish: (initials) => (outbox.sign(run, initials), null),
  })];
}

/** The result of a game that no board will take. */
export function unrankedResult(reason: string): ServerResult {
  return { line: () => `UNRANKED: ${reason}`, sign: () => {}, buttons: () => [] };
}

/** The result of a game in the outbox, which follows it to its rank. */
export class SubmissionResult implements ServerResult {
  constructor(
    private readonly client: ServerClient,
    private readonly stage: Stage,
    private readonly run: string,
  ) {}

  line(): string {
    const submission = this.client.outbox.get(this.run);
    if (!submission) return "";
    const { state, message, rank, best, board, ticks } = submission;
    const time = orderOf(board) === "time" ? `${clearTimeOf(ticks)}: ` : "";
    if (state === "signing") return "";
    if (state === "refused") return "THE SERVER REFUSED THIS GAME";
    if (state === "ranked") return `${time}${best ? "RANK" : "YOUR BEST KEEPS RANK"} ${rank} ON THE SERVER`;
    if (!this.client.outbox.needsPlayer(submission)) {
      return message ? "NOT SENT YET: WILL TRY AGAIN" : "SENDING...";
    }
    return publishPrompt(this.stage, state === "badInitials" ? "FOR OTHER INITIALS" : undefined);
  }

  sign(initials: string): void {
    if (this.client.outbox.get(this.run)?.state === "signing") this.client.outbox.sign(this.run, initials);
  }

  buttons(): Button[] {
    return submissionButtons(this.client, this.stage, this.client.outbox.get(this.run));
  }
}
