import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as assetBridge from '@dsh-claude/asset-bridge';
import * as core from '@dsh-claude/core/dsh';
import * as effort from '@dsh-claude/effort';
import * as providerLive from '@dsh-claude/provider-live';
import { repoRoot } from '@dsh-claude/testkit';
import * as toolPro from '@dsh-claude/tool-pro';
import { execaSync } from 'execa';
import { marked, type Tokens } from 'marked';
import { expect, test } from 'vitest';
import { parse } from 'yaml';

interface Plugin {
  readonly name: string;
  Config(config: never): unknown;
  apply(ctx: never, config: never): void;
}

interface Entry {
  readonly id?: string;
  readonly name?: string;
  readonly config?: object;
  readonly insert?: Entry[];
}

const PLUGINS: Record<string, Plugin> = {
  '@dsh-claude/asset-bridge': assetBridge,
  '@dsh-claude/core/dsh': core,
  '@dsh-claude/effort': effort,
  '@dsh-claude/provider-live': providerLive,
  '@dsh-claude/tool-pro': toolPro,
};

/** Each plugin checks its whole config, and the row on its `fiber`, before it touches the rest of the context. */
function assertAccepted(plugin: Plugin, config: object): void {
  const touched = new Error('The plugin went on to mount.');
  const touch = (_: object, member: unknown) => {
    if (member === 'fiber') return undefined;
    throw touched;
  };
  try {
    plugin.apply(new Proxy({}, { get: touch }) as never, plugin.Config(config as never) as never);
  } catch (error) {
    if (error !== touched) throw error;
  }
}

function assertValid(sample: string): void {
  const parsed = parse(sample, { customTags: [{ tag: 'tag:yaml.org,2002:js', resolve: () => 'a value' }] });
  if (!Array.isArray(parsed)) {
    if ('config' in parsed) throw new Error('A config sample is a list of patch entries, each with its id.');
    return;
  }
  for (const { id = '', name = '', config = {}, ...rest } of (parsed as Entry[]).flatMap(
    (entry) => entry.insert ?? entry,
  )) {
    const plugin = PLUGINS[name] ?? Object.values(PLUGINS).find((each) => each.name === id);
    if (!plugin && /claude|effort/.test(name || id) && !name.startsWith('@deepseek-ai/'))
      throw new Error(`No row is called ${name || id}.`);
    if (!plugin) continue;
    const stray = Object.keys(rest).find((key) => key !== 'disabled');
    if (stray) throw new Error(`${stray} belongs under config.`);
    assertAccepted(plugin, config);
  }
}

function samplesIn(file: string): string[] {
  const text = readFileSync(join(repoRoot, file), 'utf8');
  if (!file.endsWith('.md')) return [text];
  const samples: string[] = [];
  void marked.walkTokens(marked.lexer(text), (token) => {
    if (token.type === 'code' && /^ya?ml\b/.test(token.lang ?? '')) samples.push(token.text);
  });
  return samples;
}

const listing = [
  'ls-files',
  '--cached',
  '--others',
  '--exclude-standard',
  '*.md',
  'examples/*.yml',
  'packages/*/cordis.patch.yml',
];
const files = execaSync('git', listing, { cwd: repoRoot, lines: true }).stdout;
const samples = files.flatMap((file) => samplesIn(file).map((sample, index) => [file, index + 1, sample] as const));

test.each(samples)('%s: sample %i is one that its row accepts', (_file, _number, sample) => {
  expect(() => assertValid(sample)).not.toThrow();
});

test('samples are found in the manuals and among the patches', () => {
  expect(samples.map(([file]) => file)).toEqual(
    expect.arrayContaining(['packages/effort/README.md', 'examples/patches/relay.yml']),
  );
});

test.each([
  ...Object.values(PLUGINS).map(({ name }) => [`- { id: ${name}, config: { nonsense: 1 } }`, 'unknown config key']),
  ['- { id: claude-core, config: { maxProcesses: many } }', 'maxProcesses'],
  ['- { id: claude-provider-live, config: { aliases: { review: { model: opus, efort: high } } } }', 'efort'],
  ["- insert: [{ id: mine, name: '@dsh-claude/tool-pro', config: { sessionMode: forever } }]", 'sessionMode'],
  ['- { id: claude-core, config: { trustedWorkspaces: [$HOME/work] } }', 'trustedWorkspaces'],
  ['- { id: claude-toolpro }', 'No row is called'],
  ['- { id: claude-core, model: opus }', 'belongs under config'],
])('%s would not pass', (sample, message) => {
  expect(() => assertValid(sample)).toThrow(message);
});

/** Each key of a page's config table, with its default if the table gives that as a value. */
function keysIn(file: string): Record<string, unknown> {
  const tokens = marked.lexer(readFileSync(join(repoRoot, file), 'utf8'));
  const table = tokens.find((token): token is Tokens.Table => token.type === 'table' && token.header[0].text === 'Key');
  return Object.fromEntries(
    (table?.rows ?? []).flatMap(([keys, standard]) => {
      const value = /^`(.*)`$/.exec(standard?.text ?? '')?.[1];
      return (keys?.text.match(/\w+/g) ?? []).map((key) => [key, value && parse(value)]);
    }),
  );
}

test.each(Object.entries(PLUGINS))('the README of %s has each of its keys, with its default', (specifier, plugin) => {
  const own = keysIn(`packages/${specifier.split('/')[1]}/README.md`);
  const { Config: schema } = plugin as unknown as { Config: { dict: object } };
  const shared = 'command' in schema.dict ? keysIn('docs/config.md') : {};
  const stated = Object.entries(own).filter(([, value]) => value !== undefined);

  expect(Object.keys({ ...shared, ...own }).toSorted()).toEqual(Object.keys(schema.dict).toSorted());
  expect(plugin.Config({} as never)).toMatchObject(Object.fromEntries(stated));
});
