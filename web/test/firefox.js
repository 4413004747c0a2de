// Runs the main flows in Firefox. It fails unless each of them has passed, so a renamed test is missed.
import { join } from "node:path";
import { run } from "node:test";
import { spec } from "node:test/reporters";

const flows = {
  "model.test.js": ["draw, publish, start, complete a form"],
  "decisions.test.js": ["trying a decision marks the rules", "a problem marks its cell"],
  "trial.test.js": ["a draft is stepped through on its diagram"],
  "drafts.test.js": ["a save merges other changes"],
  "operate.test.js": ["an instance is followed live"],
  "demo.test.js": ["the demo has an incident to mend", "the first key closes the server"],
};

process.env.STUDIO_BROWSER = "firefox";
let missing = Object.values(flows).flat();
run({
  files: Object.keys(flows).map((name) => join(import.meta.dirname, name)),
  testNamePatterns: missing.map((start) => `^${start}`),
})
  .on("test:pass", ({ name, skip }) => (missing = missing.filter((start) => skip || !name.startsWith(start))))
  .on("test:fail", () => (process.exitCode = 1))
  .compose(new spec())
  .pipe(process.stdout);

process.on("exit", () => {
  if (missing.length === 0) return;
  console.error(`These flows have not passed in Firefox:\n${missing.join("\n")}`);
  process.exitCode = 1;
});
