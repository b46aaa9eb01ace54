// The script of /board. It fetches the page again every few seconds, and swaps in the parts that have changed.
const REFRESH_MS = 5000;
const status = document.getElementById("status");
const pause = document.getElementById("pause");
/** Each part as the server last sent it. */
const shown = new Map([...document.querySelectorAll("[data-part]")].map((part) => [part.id, part.outerHTML]));
let paused = false;

function say(text) {
  if (status.textContent !== text) status.textContent = text;
}

function swap(part) {
  const old = document.getElementById(part.id);
  if (!old || shown.get(part.id) === part.outerHTML) return;
  shown.set(part.id, part.outerHTML);
  const entriesOf = (element) => [...element.querySelectorAll("[data-entry]")];
  const known = entriesOf(old).map((row) => row.dataset.entry);
  const focused = old.contains(document.activeElement) && document.activeElement.getAttribute("href");
  for (const row of entriesOf(part)) row.classList.toggle("new", !known.includes(row.dataset.entry));
  old.replaceWith(part);
  [...part.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus();
}

async function refresh() {
  try {
    // Behind a proxy, only the browser knows the address that visitors should open.
    const response = await fetch(location.href, {
      headers: { "Waka-Page": new URL("./", location.href).href },
      signal: AbortSignal.timeout(2 * REFRESH_MS),
    });
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (paused) return;
    if (page.body.dataset.layout !== document.body.dataset.layout) return location.reload();
    page.querySelectorAll("[data-part]").forEach(swap);
    say("");
  } catch {
    say("These scores may be old: the server is not giving new ones. Trying again…");
  }
}

pause.hidden = false;
pause.addEventListener("click", () => {
  paused = !paused;
  pause.textContent = paused ? "Resume updates" : "Pause updates";
  say(paused ? "Updates are paused." : "");
});

while (true) {
  if (!paused) await refresh();
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
}
