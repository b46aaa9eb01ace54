// Draws the home screen's icons from static/icon.svg.
import { join } from "node:path";
import { launchChromium } from "../tests/e2e/support.ts";
import { readProjectFile, ROOT } from "../tests/support/sources.ts";

const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // A system may cut the icon to a circle of four fifths of its width.
  await page.setContent(
    `<body style="margin: 9vw; overflow: hidden; background: #140a33">${readProjectFile("static/icon.svg")}`,
  );
  await page.screenshot({ path: join(ROOT, "static", `icon-${size}.png`) });
}
await browser.close();
