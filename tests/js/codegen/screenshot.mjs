// Draws docs/page.png again: the bundled example's page, as it looks once it is published.
// `pngquant --nofs 128` then makes it a third of the size.
import path from "node:path";

import { generate, launchChromium, root } from "../support.mjs";

const folder = await generate();
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1240, height: 800 } });
await page.route("**/*", (route) => route.fulfill({ path: path.join(folder, "index.html") }));
await page.goto("https://sdk.example.com/1/");
await page.fill("#search", "get book_id");
await page.click('[id="books.get"] summary');
await page.click(".type");
await page.evaluate(() => {
  document.activeElement.blur();
  scrollTo(0, 0);
});
await page.screenshot({ path: path.join(root, "docs/page.png"), fullPage: true });
await browser.close();
