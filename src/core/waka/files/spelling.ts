// No key of ours is half this long, and the cut keeps a huge word quick.
const COMPARED_CHARS = 40;

/** How many single-character edits turn one word into the other. */
function editDistance(from: string, to: string): number {
  let costs = Array.from({ length: to.length + 1 }, (_, at) => at);
  for (const char of from) {
    const next = [costs[0] + 1];
    for (let at = 0; at < to.length; at++) {
      next.push(Math.min(next[at] + 1, costs[at + 1] + 1, costs[at] + (char === to[at] ? 0 : 1)));
    }
    costs = next;
  }
  return costs[to.length];
}

/** The known word that is spelt most like `word`, whatever their letter case. */
export function nearestWord(word: string, known: readonly string[]): string {
  const written = word.slice(0, COMPARED_CHARS).toLowerCase();
  // As a share of the length, or short words would always be nearest.
  const distances = known.map((other) =>
    editDistance(written, other.toLowerCase()) / Math.max(written.length, other.length)
  );
  return known[distances.indexOf(Math.min(...distances))];
}
