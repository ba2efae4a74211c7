// A Vite plugin that builds the service worker with its list of files, and the manifest that makes Carrel installable.
import { VitePWA } from "vite-plugin-pwa";

export const createOfflinePlugin = () =>
  VitePWA({
    strategies: "injectManifest",
    srcDir: "src/workers",
    filename: "service-worker.ts",
    injectRegister: false,
    injectManifest: {
      globPatterns: ["**/*"],
      // The OCR engine and models are large, and are cached on first use.
      globIgnores: ["assets/*.{gz,wasm}", "samples/**", "annotators/**"],
      maximumFileSizeToCacheInBytes: 64e6,
      rollupFormat: "iife",
    },
    integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = "warn") },
    includeManifestIcons: false,
    manifest: {
      name: "Carrel",
      short_name: "Carrel",
      description: "A corpus workbench. Your texts never leave your machine.",
      theme_color: "#fcfbf7",
      background_color: "#fcfbf7",
      icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
    },
  });
