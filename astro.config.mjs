// The pipeline runs Astro on a scratch copy of this file, src/ and schemas/.

/** What the first question needs. In one file it compresses best, and every game reuses it. */
const FIRST_QUESTION = [
  /\/preact\/|preload-helper/,
  /\/schemas\/(ids|paths|random)\.ts$/,
  /\/src\/(ui\/art\/Icon\.tsx|languages\/translate\.ts)$/,
  /\/src\/document\/(page|link-query|random|stale-page)\.ts$/,
  /\/src\/ui\/(mount|GoOn|Notices|second-tap|use-keys)\.tsx?$/,
  /\/src\/play\/pools\/(by-need|levels|pool-files)\.ts$/,
  /\/src\/storage\/(answers|device|store)\.ts$/,
  /\/src\/play\/question\/[\w-]+\.tsx?$/,
  /\/src\/\w+\/practice\/(?!main|misses|Summary|Recap)[\w-]+\.tsx?$/,
];

/** The small things that the games share. Each would otherwise be a file and a request of its own. */
const GAMES =
  /\/src\/[\w/]+\/(checks|gate|offers-level|seek-release|TopicPicker|use-loaded)\.tsx?$/;

/** @type {import('vite').Plugin} */
const smallFiles = {
  name: 'quizmill:small-files',
  enforce: 'pre',
  apply: (_, { isSsrBuild }) => !isSsrBuild,
  // Vite's helper preloads what a lazy script needs, from the domain's root. Ours need nothing.
  load: (id) =>
    id === '\0vite/preload-helper.js' ? 'export const __vitePreload = (load) => load()' : null,
  outputOptions: (options) => ({
    ...options,
    entryFileNames: 'assets/page.[hash].js',
    chunkFileNames: 'assets/[name].[hash].js',
    manualChunks: (id) => {
      if (FIRST_QUESTION.some((pattern) => pattern.test(id))) return 'play';
      return GAMES.test(id) ? 'games' : undefined;
    },
  }),
};

/**
 * Terser saves a few bytes in a hundred over esbuild, and is far slower, so it gets only the two
 * files whose budgets need it.
 * @type {import('vite').Plugin}
 */
const smallestFiles = {
  name: 'quizmill:smallest-files',
  apply: (_, { isSsrBuild }) => !isSsrBuild,
  renderChunk: {
    order: 'post',
    async handler(code, { name, moduleIds }) {
      if (name !== 'play' && !moduleIds.some((id) => id.endsWith('/capture/main.tsx'))) return null;
      const { minify } = await import('terser');
      return (await minify(code, { module: true, ecma: 2020, compress: { passes: 2 } })).code;
    },
  },
};

export default {
  output: 'static',
  trailingSlash: 'always',
  cacheDir: './.cache/astro',
  // Nothing may be inlined: the pages' Content-Security-Policy allows files only.
  build: { assets: 'assets', inlineStylesheets: 'never' },
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  vite: {
    cacheDir: './.cache/vite',
    css: { postcss: {} },
    // Preact's own `h` compresses better than the automatic runtime's calls.
    esbuild: {
      jsx: 'transform',
      jsxFactory: '_h',
      jsxFragment: '_Fragment',
      jsxInject: "import { h as _h, Fragment as _Fragment } from 'preact'",
    },
    plugins: [smallFiles, smallestFiles],
    build: {
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      target: ['safari15', 'chrome100', 'firefox100'],
      // Astro's own names can start with "_", and GitHub Pages hides such files.
      rollupOptions: { output: { assetFileNames: 'assets/style.[hash][extname]' } },
    },
    // The scratch folder can resolve only what is linked into it.
    ssr: { noExternal: true },
  },
};
