// How the command line runs Astro. The pages come from pipeline/site/integration.ts.

/** @type {import('astro').AstroUserConfig} */
export default {
  output: 'static',
  trailingSlash: 'always',
  cacheDir: './.cache/astro',
  image: { service: { entrypoint: 'astro/assets/services/noop' } },
  vite: {
    cacheDir: './.cache/vite',
    // Neither may be looked for in the folders above.
    css: { postcss: {} },
    esbuild: { tsconfigRaw: '{}' },
    // The project is an empty folder, where no package but Astro can be found.
    ssr: { noExternal: true },
    // The server's bundle is run once and thrown away.
    build: { rollupOptions: { treeshake: false } },
  },
};
