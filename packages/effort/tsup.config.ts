import type { Options } from 'tsup';
import { plugin as server } from '../../.config/tsup.config.ts';
import manifest from './package.json' with { type: 'json' };

const id = JSON.stringify(manifest.name);

/** The settings card. dsh's page loads it as a factory, and hands it a `require` for a few shared modules. */
const browser: Options = {
  entry: { client: 'src/client/index.ts' },
  format: 'cjs',
  platform: 'browser',
  target: 'es2022',
  silent: true,
  external: ['react', 'react/jsx-runtime'],
  loader: { '.css': 'text' },
  esbuildOptions: (options) => server.esbuildOptions(options),
  define: { PACKAGE_NAME: id },
  banner: { js: `window.__ModuleLoader__.load({ id: ${id}, factory(require) { const module = { exports: {} };` },
  footer: { js: 'return module.exports; } });' },
};

// The two builds run side by side, so the one that cleans must spare the other's file.
export default [{ ...server, clean: ['!client.cjs'] }, browser];
