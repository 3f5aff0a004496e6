import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { claudeBin } from '@dsh-claude/testkit';
import * as fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { reportOf } from '../../src/report/report.ts';
import { link, sharedWeb, viewOf } from '../fixtures.ts';
import { type Tree, trees } from './trees.ts';

const config = { extensions: false };
const dsh = sharedWeb(config);
const samples = await fc.sample(trees, {
  seed: Number(process.env['SEED'] ?? 7),
  numRuns: Number(process.env['TREES'] ?? 12),
});
let builtIn: Awaited<ReturnType<typeof askClaude>>;

const markersIn = (text = ''): string[] => [...new Set(text.match(/MK\d+/g))].sort();

async function askClaude(cwd: string) {
  const { world } = dsh;
  const since = world.anthropic.requests.length;
  const run = promisify(execFile)(claudeBin, ['-p', 'hi', '--output-format', 'stream-json', '--verbose'], {
    cwd,
    env: world.env,
  });
  run.child.stdin?.end();
  const lines = (await run).stdout.trim().split('\n');
  const init: { slash_commands: string[]; agents: string[] } = lines
    .map((line) => JSON.parse(line))
    .find(({ subtype }) => subtype === 'init');
  const text = world.anthropic.requests[since]?.text ?? '';
  const catalog = /skills are available[^\n]*\n\n((?:- .*\n?)*)/.exec(text)?.[1] ?? '';
  const listed = [...catalog.matchAll(/^- (\S+?)(?:: | \(|$)/gm)].map(([, name = '']) => name);
  return { text, skills: new Set([...init.slash_commands, ...listed]), agents: new Set(init.agents) };
}

function plant({ files, links }: Tree, root: string): void {
  const { world } = dsh;
  const at = (path: string) => (path.startsWith('home/') ? path : join(root, path));
  rmSync(world.home, { recursive: true, force: true });
  for (const folder of ['home/', 'repo/app']) mkdirSync(world.path(at(folder)), { recursive: true });
  execFileSync('git', ['init', '-q'], { cwd: world.path(at('repo')) });
  world.write(Object.fromEntries(Object.entries(files).map(([path, text]) => [at(path), text])));
  for (const [path, target] of Object.entries(links)) link(world, at(path), at(target));
}

beforeAll(async () => {
  builtIn = await askClaude(dsh.world.workspace);
});

test.each(samples.map((tree, index) => [index, tree] as const))(
  'generated set-up %i gives the names and the first request that it gives in Claude Code',
  async (index, tree) => {
    const { world, web } = dsh;
    plant(tree, `trusted/${index}`);
    const cwd = world.path(`trusted/${index}/${tree.cwd}`);
    const claude = await askClaude(cwd);
    await web.prompt(await web.createSession({ cwd }), 'hi');
    const turns = world.deepseek.requests.at(-1)?.turns ?? [];
    const report = reportOf(viewOf(world, { cwd, config, isTrusted: true }));

    const own = (kind: 'skills' | 'agents') => [...claude[kind]].filter((name) => !builtIn[kind].has(name)).sort();
    const namesOf = (entries: readonly { name?: string }[]) => entries.map(({ name = '' }) => name).sort();
    // dsh shows these files by itself, comments and all.
    const isNative = (path: string) => /^repo\/(?:app\/)?(?:AGENTS|CLAUDE)[.\w]*$/.test(path);
    const excused = markersIn(
      Object.entries(tree.files)
        .flatMap(([path, text]) => (isNative(path) ? text : []))
        .join(),
    );
    // Claude Code shows the model the shadowed twin of a skill that is kept for the user. We keep the name hidden.
    const userOnly = [...report.skills, ...report.commands].filter(({ note }) => note?.includes('for the user only'));
    const twins = report.skipped.filter(({ reason }) => userOnly.some(({ path }) => reason === `shadowed by ${path}`));
    const hidden = markersIn(twins.map(({ path }) => readFileSync(path, 'utf8')).join());
    const expected = markersIn(claude.text).filter((marker) => !hidden.includes(marker));
    const shown = markersIn(turns.map(({ text }) => text).join());
    const sourceOf = (marker: string) => [marker, Object.entries(tree.files).find(([, text]) => text.includes(marker))];

    expect(expected.length).toBeGreaterThan(0);
    expect({
      skills: namesOf([...report.skills, ...report.commands]),
      agents: namesOf(report.agents),
      missing: expected.filter((marker) => !shown.includes(marker)).map(sourceOf),
      extra: shown.filter((marker) => !expected.includes(marker) && !excused.includes(marker)).map(sourceOf),
    }).toEqual({ skills: own('skills'), agents: own('agents'), missing: [], extra: [] });
  },
);
