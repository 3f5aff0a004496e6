import { globSync, readFileSync, rmSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { type Plugin, rollup } from 'rollup';

/** Without esbuild's maps, Rollup's would lead only as far as esbuild's chunks. */
const withSourceMaps: Plugin = {
  name: 'with-source-maps',
  load: (file) => ({ code: readFileSync(file, 'utf8'), map: readFileSync(`${file}.map`, 'utf8') }),
};

/**
 * Regroups the files in `dist`. esbuild makes a chunk for each combination of lazy imports that share code, a dozen of
 * which dsh would load at boot. Rollup keeps together what an entry loads anyway.
 */
export async function mergeChunks(entries: readonly string[]): Promise<void> {
  const bundle = await rollup({
    input: entries.map((name) => `dist/${name}.js`),
    external: (id) => !id.startsWith('.') && !isAbsolute(id),
    preserveEntrySignatures: 'allow-extension',
    // Or a chunk would import, for nothing, the host packages that one of its neighbours uses.
    treeshake: { moduleSideEffects: 'no-external' },
    plugins: [withSourceMaps],
    logLevel: 'silent',
  });
  for (const file of globSync('dist/*.{js,js.map}')) rmSync(file);
  await bundle.write({
    dir: 'dist',
    chunkFileNames: 'chunk-[hash].js',
    hoistTransitiveImports: false,
    sourcemap: true,
    sourcemapExcludeSources: true,
  });
}
