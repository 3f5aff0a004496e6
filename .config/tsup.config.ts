import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { directImports } from './direct-imports.ts';
import { mergeChunks } from './merge-chunks.ts';
import { thirdPartyNotices } from './third-party-notices.ts';

interface Manifest {
  name: string;
  bin?: Record<string, string>;
  exports: Record<string, string | { 'workspace-source'?: string; default?: string }>;
}

// Each export with a `workspace-source` is an entry, unless it has nothing else and so serves this workspace alone.
const { name, exports, bin }: Manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const entry = Object.fromEntries(
  Object.values(exports).flatMap((target) =>
    typeof target === 'object' && target['workspace-source'] && target.default
      ? [[target.default.replace(/^\.\/dist\/|\.js$/g, ''), target['workspace-source']]]
      : [],
  ),
);
// Every package that delegates ships core's doctor.
if (bin?.['dsh-claude-doctor']) entry['doctor'] = '../core/src/dsh/doctor/cli.ts';

/** Builds the package in the working directory. Dev dependencies, `core` and `internal` among them, are inlined. */
export const plugin = {
  entry,
  format: 'esm',
  target: 'node22',
  clean: true,
  silent: true,
  // Node reads them only under --enable-source-maps, so they cost a boot nothing.
  sourcemap: true,
  // Parsing is most of what a plugin adds to dsh's boot. Names stay, for stack traces.
  minifyWhitespace: true,
  minifySyntax: true,
  // A second copy of a host package breaks dsh.
  external: [/^@deepseek-ai\//],
  // Inlined CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: "import { createRequire as __createRequire } from 'node:module'; const require = /* @__PURE__ */ __createRequire(import.meta.url);",
  },
  onSuccess: () => mergeChunks(Object.keys(entry)),
  esbuildPlugins: [directImports, thirdPartyNotices],
  esbuildOptions(options) {
    options.conditions = ['workspace-source'];
    options.lineLimit = 200;
  },
} satisfies Options;

/** The browser half. dsh's page loads it as a factory, and hands it a `require` for a few shared modules. */
export const browser: Options = {
  entry: { client: 'src/client/index.ts' },
  format: 'cjs',
  platform: 'browser',
  target: 'es2022',
  silent: true,
  minify: true,
  external: ['react', 'react/jsx-runtime'],
  loader: { '.css': 'text' },
  esbuildPlugins: [thirdPartyNotices],
  esbuildOptions: (options) => plugin.esbuildOptions(options),
  define: { PACKAGE_NAME: JSON.stringify(name) },
  banner: {
    js: `window.__ModuleLoader__.load({ id: ${JSON.stringify(name)}, factory(require) { const module = { exports: {} };`,
  },
  footer: { js: 'return module.exports; } });' },
};

const YAML = createRequire(resolve('../internal/package.json')).resolve('js-yaml');

/** Adds the files that `lazyParser` loads: YAML, and `others` by name. CommonJS, because the readers are synchronous. */
export function withParsers(options: Options, others: Record<string, string> = {}): Options[] {
  const parsers: Options = {
    ...plugin,
    entry: { 'js-yaml': YAML, ...others },
    format: 'cjs',
    clean: false,
    sourcemap: false,
    banner: {},
    onSuccess: async () => {},
  };
  // The two builds run side by side, so the one that cleans must spare the other's files.
  return [{ ...options, clean: ['!*.cjs'] }, parsers];
}

export default [...withParsers(plugin), ...(exports['./client'] ? [browser] : [])];
