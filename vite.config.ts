import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_CHECKS, SOURCES } from './scripts/build-options.ts';
import { SECURITY_POLICY } from './src/cli/server/security-policy.ts';

/** Only in the build: the development server needs inline scripts and a socket. */
const securityPolicy: Plugin = {
  name: 'security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${SECURITY_POLICY}" />`,
    ),
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Lekhok (লেখক)',
    short_name: 'Lekhok',
    description: 'Tells who wrote a text, how sure that is, and why. No text leaves your device.',
    theme_color: '#1f5670',
    background_color: '#faf8f3',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,zip,txt}'],
    maximumFileSizeToCacheInBytes: 10_000_000,
    inlineWorkboxRuntime: true,
    // The first visit's own tab then works offline too, without a reload.
    clientsClaim: true,
    // Routes follow the hash, and other pages on the same host are not ours to answer.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
  },
});

/** All that the first answer needs, as one file. A worker cannot preload, and would fetch thirty, five deep. */
const firstAnswer = {
  name: 'first-answer',
  test: /worker[\\/]services[\\/](attribute|editor|training)\.ts$/,
};

export default defineConfig({
  base: './',
  cacheDir: 'build/vite',
  resolve: { alias: SOURCES },
  plugins: [react(), securityPolicy, offline],
  worker: {
    format: 'es',
    rolldownOptions: { checks: BUILD_CHECKS, output: { codeSplitting: { groups: [firstAnswer] } } },
  },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    rolldownOptions: { checks: BUILD_CHECKS },
    // The first with light-dark(), which a chart's export needs as written to resolve its light colours.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
    // The policy allows no fonts or scripts from data: addresses.
    assetsInlineLimit: 0,
    // The PDF reader and the encoding detector are this large, and load only when a file needs them.
    chunkSizeWarningLimit: 2000,
  },
});
