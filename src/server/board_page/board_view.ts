import { html, raw } from "hono/html";
import { renderSVG } from "uqr";
import { clearTimeOf } from "../../core/shared/mod.ts";
import type { NamedMaze } from "../../core/waka/mod.ts";
import { type Entry, orderOf } from "../../net/mod.ts";
import { type Markup, mazePicture } from "./maze_picture.ts";

/** One board, as the page shows it. */
export interface BoardPanel {
  readonly board: string;
  readonly title: string;
  /** Its maze, or the time that it covers. */
  readonly about: string;
  readonly total: number;
  readonly entries: readonly Entry[];
}

/** All that the page shows. */
export interface BoardView {
  readonly panels: readonly BoardPanel[];
  readonly featured: NamedMaze | null;
  /** Where visitors open the arcade, if that is known. */
  readonly address: string | null;
}

function tableOf({ board, entries }: BoardPanel, titleId: string): Markup {
  const isTimed = orderOf(board) === "time";
  const rows = entries.map(({ id, rank, initials, score, ticks }) => {
    const result = isTimed ? clearTimeOf(ticks) : score.toLocaleString("en");
    return html`
      <tr data-entry="${id}">
        <td>${rank}</td>
        <th scope="row"><a href="./#s=${id}" title="Watch this game">${initials}</a></th>
        <td>${result}</td>
      </tr>
    `;
  });
  return html`
    <table aria-labelledby="${titleId}">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col">Player</th>
          <th scope="col">${isTimed ? "Time" : "Score"}</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
  `;
}

function sectionOf(panel: BoardPanel, index: number): Markup {
  const { title, about, total } = panel;
  const count = total === 0 ? "" : ` · ${total.toLocaleString("en")} ${total === 1 ? "entry" : "entries"}`;
  const titleId = `title-${index}`;
  const empty = html`<p class="empty">No scores yet.<br>Be the first!</p>`;
  return html`
    <section id="board-${index}" data-part>
      <h2 id="${titleId}">${title}</h2>
      <p class="about"><bdi>${about}</bdi>${count}</p>
      ${total > 0 ? tableOf(panel, titleId) : empty}
    </section>
  `;
}

function featureOf(maze: NamedMaze): Markup {
  return html`
    <section id="featured" data-part>
      <h2>Featured maze</h2>
      <p class="about"><bdi>${maze.name}</bdi></p>
      ${mazePicture(maze)}
    </section>
  `;
}

function invitationOf(address: string): Markup {
  const code = raw(renderSVG(address, { border: 3, pixelSize: 1 }));
  return html`
    <p>Play at <a href="${address}">${address.replace(/^http:\/\/|^https:\/\/|\/$/g, "")}</a></p>
    <div role="img" aria-label="That address as a QR code">${code}</div>
  `;
}

/** A page with the boards' frame round any content. Its links are relative, so it works under any path. */
function pageOf(layout: string, invitation: Markup | null, content: Markup | Markup[]): Markup {
  return html`
    <!DOCTYPE html>
    <html lang="en">
      <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>High scores · Waka Arcade</title>
        <link rel="icon" href="icon.svg">
        <link rel="stylesheet" href="board.css">
        <script type="module" src="board.js"></script>
      </head>
      <body data-layout="${layout}">
        <header>
          <h1>Waka Arcade <span>High scores</span></h1>
          <div id="invitation" data-part>${invitation}</div>
        </header>
        <main>${content}</main>
        <footer>
          <p id="status" role="status"></p>
          <noscript>Without JavaScript, reload the page for new scores.</noscript>
          <button type="button" id="pause" hidden>Pause updates</button>
        </footer>
      </body>
    </html>
  `;
}

/** The page of boards. Its script swaps each `data-part` that changes, and reloads if `data-layout` does. */
export function boardPage({ panels, featured, address }: BoardView): Markup {
  const sections = [...featured ? [featureOf(featured)] : [], ...panels.map(sectionOf)];
  return pageOf(`${panels.length} ${featured !== null}`, address ? invitationOf(address) : null, sections);
}

/** The page when there are no boards to show. It gives way to them as soon as there are. */
export function refusalPage(message: string): Markup {
  return pageOf(
    "refused",
    null,
    html`
      <section>
        <h2>No boards to show</h2>
        <p class="about">${message}</p>
      </section>
    `,
  );
}
