import { MIDDLE, type Painter, SCREEN, type TextStyle, wrapLines } from "./painter.ts";
import { COLOUR } from "./palette.ts";

/** A cabinet's name and colours. */
export interface Brand {
  /** The name, a line or two of it. */
  readonly lines: readonly string[];
  readonly colour: number;
  readonly shadow: number;
  /** What the game is about, in a few words. */
  readonly slogan: string;
}

/** Paints a name in big letters with a deep shadow, with `y` at the middle of its first line. */
export function paintLogo(painter: Painter, brand: Brand, y: number, largest: number): void {
  const { lines } = brand;
  const size = Math.min(largest, ...lines.map((line) => Math.floor(360 / line.length)));
  lines.forEach((line, at) => {
    for (let depth = 3; depth >= 0; depth--) {
      const offset = (depth * size) / 24;
      const colour = depth ? brand.shadow : brand.colour;
      painter.text(line, MIDDLE + offset, y + at * 1.2 * size + offset, { size, colour });
    }
  });
}

/** A text's style, with the most letters in a line and the distance between lines. */
type ParagraphStyle = TextStyle & { readonly letters: number; readonly pitch: number };

/** Paints a text broken into lines at its spaces, with `y` at the middle of them all. */
export function paintParagraph(
  painter: Painter,
  text: string,
  x: number,
  y: number,
  style: ParagraphStyle,
): void {
  wrapLines(text, style.letters).forEach((line, at, { length }) => {
    painter.text(line, x, y + (at - (length - 1) / 2) * style.pitch, style);
  });
}

/** One line of a table of high scores. */
interface ScoreLine {
  readonly initials: string;
  readonly score: number;
}

/** Paints high scores in two small columns from `top` down, with an arrow at the `marked` place, counted from 1. */
export function paintScoreColumns(
  painter: Painter,
  scores: readonly ScoreLine[],
  top: number,
  marked: number | null,
): void {
  const left = scores.length > 5 ? 16 : 120;
  scores.forEach(({ initials, score }, at) => {
    const x = left + 208 * Math.floor(at / 5);
    const y = top + 20 * (at % 5);
    const colour = at + 1 === marked ? COLOUR.waka : COLOUR.white;
    if (at + 1 === marked) painter.sprite("arrow", x + 8, y, 11, colour);
    painter.text(`${at + 1}`, x + 42, y, { size: 12, align: "right", colour });
    painter.text(initials, x + 56, y, { size: 12, align: "left", colour, maxWidth: 44 });
    painter.text(`${score}`, x + 184, y, { size: 12, align: "right", colour, maxWidth: 76 });
  });
}

/** Paints a table of high scores. */
export function paintScoreTable(
  painter: Painter,
  brand: Brand,
  title: string,
  scores: readonly ScoreLine[],
): void {
  paintLogo(painter, { ...brand, lines: ["HIGH SCORES"] }, 64, 32);
  painter.text(title, MIDDLE, 112, { size: 14, colour: COLOUR.grey });
  for (let place = 0; place < 10; place++) {
    const y = 164 + 39 * place;
    const entry = scores.at(place);
    const colour = !entry ? COLOUR.dim : place === 0 ? brand.colour : COLOUR.white;
    painter.text(`${place + 1}`, 88, y, { size: 20, align: "right", colour });
    painter.text(entry?.initials ?? "---", 124, y, { size: 20, align: "left", colour, maxWidth: 80 });
    painter.text(`${entry?.score ?? 0}`, 400, y, { size: 20, align: "right", colour, maxWidth: 180 });
  }
}

/** Paints a short word between the scores, such as REWIND or the ping. */
export function paintBadge(painter: Painter, text: string, colour: number): void {
  painter.text(text, MIDDLE, 24, { size: 12, colour, maxWidth: 170 });
}

/** Paints a dark box with a coloured edge, centred across the screen. */
export function paintPanel(painter: Painter, y: number, width: number, height: number, edge: number): void {
  painter.rect(MIDDLE - width / 2, y, width, height, COLOUR.panel);
  painter.frame(MIDDLE - width / 2, y, width, height, edge);
}

/** Paints a notice over the game, large enough to read from across the room. */
export function paintBanner(painter: Painter, title: string, lines: readonly string[] = []): void {
  const width = Math.max(32 * title.length, ...lines.map((line) => 12 * line.length)) + 48;
  const height = 72 + 22 * lines.length;
  const top = 250 - height / 2;
  paintPanel(painter, top, Math.min(width, SCREEN.width - 12), height, COLOUR.waka);
  painter.text(title, MIDDLE, top + 36, { size: 32, maxWidth: 400 });
  lines.forEach((line, at) =>
    painter.text(line, MIDDLE, top + 72 + 22 * at, { size: 12, colour: COLOUR.waka })
  );
}
