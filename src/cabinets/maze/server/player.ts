import * as v from "valibot";
import type { RecordFormat, RecordStore } from "../../../engine/storage/mod.ts";
import type { BoardPlayer } from "../../../net/mod.ts";
import type { Failure } from "./api_client.ts";
import type { ClientContext } from "./context.ts";

const TokenSchema = v.object({
  token: v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/)),
  made: v.number(),
  published: v.boolean(),
});

/** A secret token, when it was made, and whether anything has been published under it. */
type Token = v.InferOutput<typeof TokenSchema>;

/** Each token has a key of its own, so an import adds one and never replaces one. */
const TOKEN_FORMAT: RecordFormat<Token> = {
  name: "token",
  version: 1,
  parse: (data) => v.parse(TokenSchema, data),
};

const ConsentSchema = v.object({ agreed: v.nullable(v.boolean()), initials: v.string() });

type Consent = v.InferOutput<typeof ConsentSchema>;

const CONSENT_FORMAT: RecordFormat<Consent> = {
  name: "consent",
  version: 1,
  parse: (data) => v.parse(ConsentSchema, data),
};

const CONSENT_ID = "publishing";
const TOKEN_BYTES = 16;

/** Whether the server takes these as initials. */
export function areBoardInitials(text: string): boolean {
  return /^[A-Z0-9]{1,3}$/.test(text);
}

/** Who this browser is to the server, and what its player has agreed to. */
export class ServerPlayer {
  readonly #tokens: RecordStore<Token>;
  readonly #consent: RecordStore<Consent>;
  #current: [id: string, token: Token] | undefined;

  constructor(private readonly context: ClientContext) {
    this.#tokens = context.records(TOKEN_FORMAT);
    this.#consent = context.records(CONSENT_FORMAT);
    this.#tokens.watch(() => this.#pick());
    this.#consent.watch(() => context.changed());
    this.#pick();
  }

  /** The token to play under. It is made when it is first needed. */
  get token(): string {
    if (!this.#current) this.#pick();
    if (!this.#current) {
      const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
      const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
      this.#current = [this.context.uniqueId(), { token, made: this.context.now(), published: false }];
      this.#tokens.put(...this.#current);
    }
    return this.#current[1].token;
  }

  /** The token, if there is one, for a request that only reads. */
  get knownToken(): string | undefined {
    return this.#current?.[1].token;
  }

  /** How many of this browser's tokens have published something. An import can make it more than one. */
  get publishers(): number {
    return [...this.#tokens.all().values()].filter(({ published }) => published).length;
  }

  /** Whether games may be published, or null until the player has said. */
  get agreed(): boolean | null {
    return this.#consent.get(CONSENT_ID)?.agreed ?? null;
  }

  /** The initials last published under, or none. */
  get initials(): string {
    return this.#consent.get(CONSENT_ID)?.initials ?? "";
  }

  /** What online games are recorded under, once the player has agreed and given initials. */
  get identity(): BoardPlayer | null {
    const { agreed, initials } = this;
    return agreed && initials ? { token: this.token, initials } : null;
  }

  /** Stores the player's answer, their initials, or both. */
  choose(changes: Partial<Consent>): void {
    this.#consent.put(CONSENT_ID, { agreed: this.agreed, initials: this.initials, ...changes });
    this.context.changed();
  }

  /** Notes that the server holds something under a token. */
  notePublished(token: string): void {
    for (const [id, stored] of this.#tokens.all()) {
      if (stored.token === token) this.#tokens.put(id, { ...stored, published: true });
    }
    this.#pick();
  }

  /** Has the server delete all that it holds under any token of this browser, and forgets each token that it has. */
  async deleteAll(): Promise<Failure | null> {
    for (const [id, { token }] of this.#tokens.all()) {
      const answer = await this.context.api.delete("player", token);
      if (!answer.ok) return answer;
      this.#tokens.remove(id);
      this.#pick();
    }
    return null;
  }

  /** The oldest token that has published leads, so browsers that have swapped exports agree on it. */
  #pick(): void {
    const byAge = [...this.#tokens.all()].sort(([, a], [, b]) => a.made - b.made);
    this.#current = byAge.find(([, { published }]) => published) ?? byAge.at(0);
  }
}
