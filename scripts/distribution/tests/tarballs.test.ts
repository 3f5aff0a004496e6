import { existsSync, globSync, readFileSync } from 'node:fs';
import { createRequire, SourceMap } from 'node:module';
import { join } from 'node:path';
import { createWorld, PACKAGES, repoRoot, runHeadless, tarballOf, type World } from '@dsh-claude/testkit';
import { init, parse } from 'es-module-lexer';
import { execa } from 'execa';
import { satisfies } from 'semver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';

const LOCALES = ['de', 'en', 'es', 'fr', 'ja', 'pt', 'ru', 'zh'];

/** What every dsh from 0.1.0-rc.8 to 0.2.x exports. One missing name keeps a plugin from loading. */
const HOST_IMPORTS: Record<string, string[]> = {
  '@deepseek-ai/dsh-llm': ['LlmAdapter', 'createUserMessage'],
  '@deepseek-ai/dsh-tools': ['defineTool'],
};

/** Loaded on use, so a host without one loses a feature and not the plugin. */
const ON_USE = ['mcp-client', 'scope'].map((name) => `import('@deepseek-ai/dsh-${name}')`);

let world: World;

beforeAll(async () => {
  world = await createWorld();
  await world.install('headless', ...PACKAGES);
  await init;
});

afterAll(() => world[Symbol.asyncDispose]());

const tool = (name: string, ...args: string[]) =>
  execa(name, args, { preferLocal: true, cwd: import.meta.dirname, all: true, reject: false });

/** Each import of a host package, with the names that it takes. A form that names none gives its whole text. */
function hostImportsIn(code: string): [string, string][] {
  return parse(code)[0].flatMap(({ n: from = '', ss, se }) => {
    if (!from.startsWith('@deepseek-ai/') || from === '@deepseek-ai/schemastery') return [];
    const statement = code.slice(ss, se);
    const names = /^import \{([^}]*)\}/.exec(statement)?.[1]?.split(',') ?? [statement];
    return names.map((name): [string, string] => [from, name.trim().replace(/ as .*/, '')]);
  });
}

describe.each(PACKAGES)('%s, as installed from its tarball', (short) => {
  const name = `@dsh-claude/${short}`;
  const resolve = (specifier: string) =>
    createRequire(world.path('dsh/profiles/headless/package.json')).resolve(specifier);
  const pathOf = (file: string) => join(resolve(`${name}/package.json`), '..', file);
  const read = (file: string) => readFileSync(pathOf(file), 'utf8');
  const manifest = () => JSON.parse(read('package.json'));
  const scripts = () => globSync('dist/*.js', { cwd: pathOf('.') }).map(read);

  test('passes publint', async () => {
    const { exitCode, all } = await tool('publint', 'run', '--strict', await tarballOf(short));

    expect(exitCode, all).toBe(0);
  });

  test('has its manual and licence, and runs nothing on install', () => {
    expect(read('LICENSE')).toBe(readFileSync(join(repoRoot, 'LICENSE'), 'utf8'));
    expect(read('README.md')).toContain(name);
    expect(Object.keys(manifest().scripts ?? {}).filter((script) => /install|prepare/.test(script))).toEqual([]);
    expect(Object.keys(manifest().dependencies).filter((each) => /dsh|cordis/.test(each))).toEqual([]);
  });

  test('has source maps that lead each class to the line that declares it', () => {
    const places = globSync('dist/*.js', { cwd: pathOf('.') }).flatMap((file) => {
      const map = new SourceMap(JSON.parse(read(`${file}.map`)));
      return read(file)
        .split('\n')
        .flatMap((code, line) =>
          [...code.matchAll(/(?<=\b[A-Z]\w+=)class\b/g)].map(({ index }) => map.findEntry(line, index)),
        );
    });
    const declarations = places.flatMap((place) => {
      if (!('originalSource' in place) || place.originalSource.includes('node_modules')) return [];
      const source = readFileSync(join(repoRoot, 'packages', short, 'dist', place.originalSource), 'utf8');
      return source.split('\n')[place.originalLine] ?? '';
    });

    expect(declarations).not.toEqual([]);
    expect(declarations.filter((line) => !/\bclass\b/.test(line))).toEqual([]);
  });

  test('gives dsh an icon and eight locales, for the bundle and for its row', () => {
    const row: string = parseYaml(read(manifest().dsh.bundle.patch))[0].insert[0].name;
    // dsh reads no manifest for a row that is a subpath.
    const icon = row === name ? pathOf(manifest().icon) : resolve(`${row}/icon`);
    const texts = (specifier: string) =>
      LOCALES.map((id) => JSON.parse(readFileSync(resolve(`${specifier}/locale/${id}.json`), 'utf8')).meta);
    const filled = expect.stringMatching(/\S/);

    expect(existsSync(pathOf(manifest().icon))).toBe(true);
    expect(readFileSync(icon, 'utf8')).toMatch(/^<svg /);
    expect(texts(name)).toEqual(LOCALES.map(() => ({ title: filled, description: filled })));
    expect(new Set(texts(row).map(({ description }) => description)).size).toBe(LOCALES.length);
  });

  test("is accepted by every dsh from 0.1.0-rc.8 to 0.2.x, under the host's own rule", () => {
    const { engines, peerDependencies = {}, peerDependenciesMeta } = manifest();
    const peers = Object.entries<string>(peerDependencies);
    const ranges = [engines.dsh, ...peers.flatMap(([peer, range]) => (peer.includes('/dsh') ? range : []))];
    const supported = ['0.1.0-rc.8', '0.1.5-rc.2', '0.1.7', '0.2.0-rc.2', '0.2.1', '0.2.3-alpha.1'];
    const accepted = (range: string) =>
      ['0.1.0-rc.7', ...supported, '0.3.0-alpha.1'].filter((version) =>
        satisfies(version, range, { includePrerelease: true }),
      );

    expect(ranges.map(accepted)).toEqual(ranges.map(() => supported));
    expect(peers.filter(([peer]) => !peerDependenciesMeta[peer]?.optional)).toEqual([]);
  });

  test('takes from the host only what all of them have, and declares it', () => {
    const imports = scripts().flatMap(hostImportsIn);

    expect(imports).toContainEqual(['@deepseek-ai/dsh-tools', 'defineTool']);
    expect(imports.filter(([from, each]) => ![...(HOST_IMPORTS[from] ?? []), ...ON_USE].includes(each))).toEqual([]);
    expect(imports.filter(([from]) => !manifest().peerDependencies[from])).toEqual([]);
    expect(scripts().flatMap((code) => code.match(/session\d*\??\.events\b/gi) ?? [])).toEqual([]);
  });
});

// The other four are plugins, which export no API and so no types.
test("core's types resolve as its code does", async () => {
  const { exports } = JSON.parse(
    readFileSync(world.path('dsh/profiles/headless/node_modules/@dsh-claude/core/package.json'), 'utf8'),
  );
  const modules = Object.keys(exports).filter((entry) => exports[entry].default);
  const { exitCode, all } = await tool(
    'attw',
    await tarballOf('core'),
    '--profile=esm-only',
    '--entrypoints',
    ...modules,
  );

  expect(modules).toEqual(['.', './dsh']);
  expect(exitCode, all).toBe(0);
});

test("core's types import no package that is not published", () => {
  const files = globSync(world.path('dsh/profiles/headless/node_modules/@dsh-claude/core/dist/*.d.ts'));

  expect(files).not.toEqual([]);
  for (const file of files) expect(readFileSync(file, 'utf8')).not.toContain("from '@dsh-claude/");
});

test('under --enable-source-maps, a stack trace from dsh names the source file and its line', async () => {
  const source = 'internal/src/host/config-keys.ts';
  const lines = readFileSync(join(repoRoot, 'packages', source), 'utf8').split('\n');
  const patch = [{ id: 'claude-tool-pro', config: { modle: 'opus' } }];

  const { stderr } = await runHeadless(world, 'Hello.', { patch, env: { NODE_OPTIONS: '--enable-source-maps' } });

  const [, line] = new RegExp(`${source}:(\\d+):`).exec(stderr) ?? [];
  expect(lines[Number(line) - 1], stderr).toContain('throw new');
  expect(stderr).toMatch(/at .*tool-pro.src.index\.ts:\d+/);
});
