// With --bot or --exec, the dev server adds this script to the page. It asks for the bot's games, hands each to
// the page as a replay, and shows the seed and any error.
const RETRY_MS = 1000;
const NEXT_GAME_MS = 5000;
const SEED_KEY = "waka-dev-seed";
const SEED_LIMIT = 2 ** 32;
const LINK_STATUS = "The replay of a link";
const page = document.body.dataset;

const panel = document.createElement("section");
panel.id = "dev-bot";
panel.ariaLabel = "Your bot";
panel.innerHTML = `<span role="status"></span>
  <button>Again</button> <button>Next seed</button>
  <pre role="alert"></pre>`;
const [status, again, next, problem] = panel.children;

// It stands beside the cabinet's screen, or below it on an upright window.
const style = new CSSStyleSheet();
style.replaceSync(`
  #dev-bot {
    position: fixed; z-index: 9; top: 8px; left: 8px; max-width: max(12em, 50vw - 45vh); padding: 6px 8px;
    border-radius: 6px; background: #000d; color: #fff; font: 13px monospace; overflow-wrap: anywhere;
  }
  #dev-bot span { display: block; }
  #dev-bot button { min-height: 28px; margin-top: 4px; padding: 0 8px; font: inherit; }
  #dev-bot pre { margin: 4px 0 0; color: #ff9c9c; white-space: pre-wrap; }
  @media (orientation: portrait) {
    #dev-bot { top: min(140vw, 100vh - 10em); max-width: calc(100vw - 32px); }
  }
`);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, style];

let socket;
// It outlasts the reload that follows a build.
let seed = Number(sessionStorage.getItem(SEED_KEY));
/** The last tick of a game after which the next may start by itself. */
let lastTick = null;
let timer;

function ask(wanted) {
  seed = wanted % SEED_LIMIT;
  sessionStorage.setItem(SEED_KEY, seed);
  const cabinet = page.cabinet ?? new URLSearchParams(location.search).get("cabinet");
  if (socket.readyState === WebSocket.OPEN) {
    socket.send(JSON.stringify({ seed, marathon: cabinet === "marathon" }));
  }
}

function show({ name, replay, ticks, error }) {
  status.textContent = `${name}, seed ${seed}${replay || error ? "" : ": thinking…"}`;
  problem.textContent = error ?? "";
  lastTick = replay && !error ? `${ticks}` : null;
  clearTimeout(timer);
  if (replay) {
    dispatchEvent(new CustomEvent("waka-files", { detail: [new File([replay], "bot.wakareplay")] }));
  }
}

function listen() {
  socket = new WebSocket(new URL("bot", import.meta.url).href.replace(/^http/, "ws"));
  socket.onopen = () => status.textContent === LINK_STATUS || ask(seed);
  socket.onclose = () => setTimeout(listen, RETRY_MS);
  socket.onmessage = ({ data }) => show(JSON.parse(data));
}

for (const [button, step] of [[again, 0], [next, 1]]) {
  button.onclick = () => ask(seed + step);
  // After a click, the keys must still reach the game.
  button.onmousedown = (event) => event.preventDefault();
}

new MutationObserver(() => {
  clearTimeout(timer);
  if (page.replay && page.tick === lastTick) timer = setTimeout(() => ask(seed + 1), NEXT_GAME_MS);
}).observe(document.body, { attributeFilter: ["data-tick", "data-replay"] });

// A link to a game, such as the worst that `waka bot` found, plays until a button asks for another.
if (location.hash.startsWith("#replay=")) status.textContent = LINK_STATUS;
document.body.append(panel);
addEventListener("load", listen);
