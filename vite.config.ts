import { basename } from 'node:path'
import { build } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import solid from 'vite-plugin-solid'
import { defineConfig } from 'vitest/config'
import manifest from './package.json' with { type: 'json' }
import { chunkOf } from './scripts/chunks.js'

/** Nothing inline, and nothing from any other host. A static host sets no headers, so it goes in the page. */
const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const SWAP_PARTS_OF_THE_ENGINE = ['test/{charts,third-game}/*.test.ts', 'test/unit/replay.test.ts']

export default defineConfig({
  // Relative addresses and hash routes let the site live under any path.
  base: './',
  define: {
    __VERSION__: JSON.stringify(manifest.version),
    __BUILT__: JSON.stringify(new Date().toISOString()),
  },
  build: {
    target: 'es2023',
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      // A game is imported lazily, and also by `whole-games.ts`, which is itself only imported lazily.
      onLog: (level, log, show) =>
        void ((log.code === 'INEFFECTIVE_DYNAMIC_IMPORT' && /games\/\w+\/play/.test(log.message)) || show(level, log)),
      output: {
        codeSplitting: { groups: [{ name: chunkOf, includeDependenciesRecursively: false }] },
        // The first script names every lazy one, so short names make it smaller.
        chunkFileNames: 'assets/[hash].js',
        assetFileNames: ({ names }) => `assets/${names[0]?.endsWith('.css') ? '' : '[name]-'}[hash][extname]`,
      },
    },
  },
  // In the default format a library that probes for `require`, as pluralize does, exports nothing.
  worker: { format: 'es' },
  plugins: [
    solid(),
    {
      name: 'content-security-policy',
      apply: 'build',
      transformIndexHtml: (html) =>
        html.replace('<title>', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />\n    <title>`),
    },
    {
      // Fonts that arrive after the board make it lay out twice.
      name: 'preload-fonts',
      transformIndexHtml: (_, { bundle = {} }) =>
        Object.keys(bundle)
          .filter((file) => /latin-\d.*woff2$/.test(file))
          .map((file) => ({
            tag: 'link',
            injectTo: 'head',
            attrs: { rel: 'preload', as: 'font', crossorigin: true, href: `./${file}` },
          })),
    },
    {
      // Chromium then compiles a script whole and caches the result, where it would compile function by function at
      // every start. It heeds only a first line, and Vite puts one of its own above a `banner`.
      name: 'compile-on-load',
      generateBundle: {
        order: 'post',
        handler(_, bundle) {
          for (const file of Object.values(bundle))
            if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
        },
      },
    },
    {
      // What `sunder-tracker --share` runs. It goes beside the site, and not into it.
      name: 'relay',
      apply: 'build',
      writeBundle: async ({ dir = '' }) =>
        void (
          basename(dir) === 'dist' &&
          (await build({
            configFile: false,
            logLevel: 'warn',
            publicDir: false,
            ssr: { noExternal: ['valibot'] },
            build: { ssr: 'src/relay/share.ts', outDir: 'lib', target: 'node20' },
          }))
        ),
    },
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,woff2}'],
        clientsClaim: true,
        // Routes are hashes, so only one page is ours. A fallback would answer for any other under the same path.
        navigateFallback: null,
        ignoreURLParametersMatching: [/.*/],
        runtimeCaching: [
          { urlPattern: /\/assets\//, handler: 'CacheFirst', options: { cacheName: 'sunder-earlier-builds' } },
        ],
      },
      includeManifestIcons: false,
      manifest: {
        name: 'Sunder',
        short_name: 'Sunder',
        description: manifest.description,
        display: 'standalone',
        background_color: '#15110e',
        theme_color: '#15110e',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
  test: {
    environment: 'node',
    testTimeout: 60_000,
    maxWorkers: '100%',
    // Most files share a process, where the engine is loaded and warmed up once.
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['test/**/*.test.ts'], exclude: SWAP_PARTS_OF_THE_ENGINE, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: SWAP_PARTS_OF_THE_ENGINE } },
    ],
  },
})
