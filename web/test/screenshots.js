// Saves a picture of each screen of the demo, light and dark: npm run screenshots -- FOLDER [NAME...]
import { join } from "node:path";
import { launch, openPage } from "./browser.js";
import { screensOf } from "./screens.js";
import { serve } from "./server.js";

const [folder = ".", ...names] = process.argv.slice(2);
const [browser, server] = await Promise.all([launch(), serve("--demo")]);
try {
  const page = await openPage(browser, server);
  for (const [name, view, ready] of await screensOf(server)) {
    if (names.length > 0 && !names.includes(name)) continue;
    await page.open(view);
    await page.locator(ready).first().waitFor().catch(console.error);
    await page.locator(".loading:visible").first().waitFor({ state: "detached" });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), animations: "disabled" });
    }
  }
  page.faults.forEach((fault) => console.error(fault));
} finally {
  await browser.close();
  await server.stop();
}
