import { resolve } from "node:path";
import { defineConfig } from "vite";

const build = resolve(import.meta.dirname, "../build");

export default defineConfig({
  base: "./",
  publicDir: `${build}/wasm/public`,
  cacheDir: `${build}/vite`,
  resolve: { alias: { "@command": `${build}/wasm/command` } },
  worker: { format: "es" },
  build: {
    outDir: `${build}/web`,
    emptyOutDir: true,
    assetsInlineLimit: 0,
  },
});
