import { Brush, FONT } from "../../../engine/draw/mod.ts";
import type { Picture, Run } from "./content.ts";
import type { Mark, Rect } from "./layout.ts";
import type { Layer } from "./sheet.ts";
import type { Measure } from "./text_layout.ts";

/** Capitals are at least 22 pixels high, which is 0.9 degrees. */
const FONTS: Readonly<Record<Run["font"], string>> = {
  plain: "32px system-ui, sans-serif",
  bold: "700 32px system-ui, sans-serif",
  key: "700 31px system-ui, sans-serif",
  pixel: `32px ${FONT}`,
};
const BASELINE = { system: 32, pixel: 39 };
const BORDER = 3;

/** Measures texts as a canvas would paint them. */
export function measureOn(context: CanvasRenderingContext2D): Measure {
  return (text, font) => {
    context.font = FONTS[font];
    return context.measureText(text).width;
  };
}

function paintPicture(brush: Brush, picture: Picture, { x, y, width, height }: Rect): void {
  const { context } = brush;
  context.save();
  if ("image" in picture) {
    // A QR code has one pixel for each module.
    context.imageSmoothingEnabled = picture.image.width > width / 2;
    context.drawImage(picture.image, x, y, width, height);
  } else {
    const [left, top, boxWidth, boxHeight] = picture.viewBox;
    context.translate(x, y);
    context.scale(width / boxWidth, height / boxHeight);
    context.translate(-left, -top);
    for (const { path, fill, stroke } of picture.shapes) {
      if (fill) brush.path(fill, path);
      if (stroke) brush.path(stroke, path, 1);
    }
  }
  context.restore();
}

function paintMark(brush: Brush, mark: Mark): void {
  const { x, y, width, height } = mark;
  if (mark.kind === "picture") paintPicture(brush, mark.picture, mark);
  else if (mark.kind === "text") {
    Object.assign(brush.context, { font: FONTS[mark.font], fillStyle: mark.colour });
    brush.context.fillText(
      mark.text,
      Math.round(x),
      y + BASELINE[mark.font === "pixel" ? "pixel" : "system"],
    );
  } else {
    const inset = mark.stroke ? BORDER : 0;
    if (mark.stroke) brush.rect(mark.stroke, x, y, width, height, mark.radius);
    brush.rect(mark.fill, x + inset, y + inset, width - 2 * inset, height - 2 * inset, mark.radius - inset);
  }
}

/** Paints layers on a cleared canvas. */
export function paintLayers(context: CanvasRenderingContext2D, layers: readonly Layer[]): void {
  const brush = new Brush(context);
  context.clearRect(0, 0, context.canvas.width, context.canvas.height);
  for (const { marks, clip } of layers) {
    context.save();
    context.beginPath();
    context.rect(clip.x, clip.y, clip.width, clip.height);
    context.clip();
    for (const mark of marks) paintMark(brush, mark);
    context.restore();
  }
}
