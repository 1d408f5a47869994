// Draws docs/page.png again: an operation of the bundled example, as it looks once it is published.
// `pngquant --nofs 128` then makes it a third of the size.
import path from "node:path";

import { binary, generate, launchChromium, root, succeed, tempDir } from "../../support.mjs";

const site = tempDir();
await succeed(binary, ["publish", await generate(), "--to", site, "--first"]);
const browser = await launchChromium();
const page = await browser.newPage({ viewport: { width: 1400, height: 860 } });
await page.route("**/*", (route) => route.fulfill({ path: path.join(site, new URL(route.request().url()).pathname) }));
await page.goto("https://sdk.example.com/1/index.html#books.list");
await page.getByRole("tab", { name: "MCP" }).waitFor();
await page.screenshot({ path: path.join(root, "docs/page.png") });
await browser.close();
