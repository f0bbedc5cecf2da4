import { defineConfig } from "vite";

export default defineConfig({
  base: "/console/",
  // The gateway puts a fresh nonce in its place, for the styles that Mantine writes as it runs.
  html: { cspNonce: "__NONCE__" },
  build: {
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    rolldownOptions: {
      input: ["index.html", "operator.html"],
      // Libraries mark their modules "use client", which means nothing without a server that renders.
      onwarn: (warning, warn) => warning.code === "MODULE_LEVEL_DIRECTIVE" || warn(warning),
    },
  },
});
