import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Options } from 'tsup';

const INTERNAL = resolve('../internal/src');
const FROM_INDEX =
  /^import \{([^}]+)\} from '(?:@dsh-claude\/internal\/(\w+)|\.\.\/(host|project|system)\/index\.ts)';$/gm;
const RE_EXPORT = /export \{([^}]+)\} from '(.+)'/g;

const valuesIn = (list: string): string[] =>
  list
    .split(',')
    .map((name) => name.trim())
    .filter((name) => name && !name.startsWith('type '));

function importFromFiles(names: readonly string[], folder: string): string {
  const index = readFileSync(join(INTERNAL, folder, 'index.ts'), 'utf8');
  const files = new Map(
    [...index.matchAll(RE_EXPORT)].flatMap(([, list = '', file]) => valuesIn(list).map((name) => [name, file])),
  );
  const imports = names.map(
    (name) => `import { ${name} } from ${JSON.stringify(join(INTERNAL, folder, files.get(name) ?? 'index.ts'))};`,
  );
  return imports.join(' ');
}

/**
 * Imports each name from the file of `internal` that defines it. Through an index, esbuild would load at boot all of the
 * folder that the package uses anywhere, and the terminal commands would need dsh's packages.
 */
export const directImports: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'direct-imports',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      // The line breaks stay, since the source map counts the lines of this text.
      contents: readFileSync(path, 'utf8').replaceAll(
        FROM_INDEX,
        (_, list: string, byName?: string, byPath?: string) =>
          importFromFiles(valuesIn(list), byName ?? byPath ?? '') + list.replaceAll(/[^\n]/g, ''),
      ),
    }));
  },
};
