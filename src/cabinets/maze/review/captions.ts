import { COLOUR, MARGIN, MIDDLE, type Painter, SCREEN } from "../../../engine/draw/mod.ts";

/** A line of text and its colour. */
export type Caption = readonly [text: string, colour: number];

/** The words round the maze, in the rows that the score and the lives have in a game. */
export interface Captions {
  readonly title: string;
  /** Small print opposite the title. */
  readonly detail: string;
  readonly headline: Caption;
  readonly foot: Caption;
}

/** Paints the captions, in capitals. */
export function paintCaptions(painter: Painter, { title, detail, headline, foot }: Captions): void {
  painter.text(title.toUpperCase(), MARGIN, 13, {
    size: 10,
    align: "left",
    colour: COLOUR.cyan,
    maxWidth: 150,
  });
  const detailStyle = { size: 10, align: "right", colour: COLOUR.grey, maxWidth: 270 } as const;
  painter.text(detail.toUpperCase(), SCREEN.width - MARGIN, 13, detailStyle);
  painter.text(headline[0].toUpperCase(), MIDDLE, 34, { size: 14, colour: headline[1] });
  painter.text(foot[0].toUpperCase(), MIDDLE, SCREEN.height - 17, { size: 12, colour: foot[1] });
}
