import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

const here = (file) => join(import.meta.dirname, file);

/** Changes what two of the libraries import. */
const substitutes = {
  name: "substitutes",
  enforce: "pre",
  resolveId: {
    filter: { id: /^(domify|preact)/ },
    handler(id, importer = "") {
      if (id === "domify" && importer.includes("node_modules")) return here("src/diagram/domify.ts");
      const formEditor = here("node_modules/@bpmn-io/form-js-editor/package.json");
      if (id === "preact-of-form-editor") return this.resolve("preact", formEditor);
      // The form editor renders the viewer's components, so both need the one Preact that it pins.
      // So do the fields that Studio gives the viewer.
      if (id.startsWith("preact") && /\/form-js-viewer\/dist\/|\/src\/tasks\/form\/inputs\//.test(importer)) {
        return this.resolve(id, formEditor);
      }
      return null;
    },
  },
};

/** Vite lists the licences of code only. */
const fontLicense = {
  name: "font-license",
  generateBundle() {
    const source = readFileSync(here("node_modules/@fontsource-variable/inter/LICENSE"));
    this.emitFile({ type: "asset", fileName: "assets/font-license.txt", source });
  },
};

export default defineConfig({
  plugins: [substitutes, fontLicense],
  // Relative addresses let the build work under any path.
  base: "./",
  build: {
    outDir: "../studio/dist",
    emptyOutDir: true,
    // The first versions that have JSON.rawJSON, light-dark() and @scope.
    target: ["chrome123", "firefox146", "safari18.4"],
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
    modulePreload: { polyfill: false },
    license: { fileName: "assets/licenses.txt" },
  },
  server: { proxy: { "^/(api|auth)/": process.env.MORTISE_SERVER ?? "http://127.0.0.1:8080" } },
});
