/** What one hall takes. A client keeps to the rates by itself, and a server holds the others to them. */
export const HALL_LIMITS = {
  visitors: 32,
  /** How often poses are sent, each way. */
  frameMs: 100,
  /** How long the place of a lost connection is kept. Its figure goes at once. */
  keepPlaceMs: 15_000,
  /** How long a shown tab may send nothing before its connection counts as lost. */
  silenceMs: 12_000,
  /** Halls admit nobody once this share of a server's connections is in use, which leaves the rest to games. */
  connectionShare: 0.5,
  /** Removed visitors that a hall remembers. */
  removed: 128,
  /** Metres walked: a tenth over walking speed, and three seconds of it after a stall. */
  metres: { perSecond: 2.42, burst: 7 },
  /** Moves in a headset that walking cannot explain, and three seconds of them after a stall. */
  jumps: { perSecond: 5, burst: 15 },
  /** Characters of poses in a frame, which is what 32 walkers take. Headsets take turns in what walkers leave. */
  posesLength: 224,
  /** Headsets in a frame, however little is left. */
  fewestHeadsets: 2,
  emotes: { perSecond: 0.25, burst: 3 },
  /** Changes of initials, which would otherwise be a way to chat. */
  initials: { perSecond: 0.05, burst: 3 },
  records: { perSecond: 1 / 30, burst: 1 },
  /** Characters in a live screen's log. */
  screenLength: 24_000,
  /** Characters added to it. */
  screen: { perSecond: 1000, burst: 24_000 },
} as const;
