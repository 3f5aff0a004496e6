import { cpSync, existsSync, readFileSync } from 'node:fs';
import {
  callTool,
  createWorld,
  dshPlugin,
  processesIn,
  runHeadless,
  runInstaller,
  tarballOf,
  type World,
} from '@dsh-claude/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

/** Its workspace is a copy of the example, with the example's own dev dependencies and nothing of this repository. */
let author: World;

const pnpm = (...args: string[]) => runInstaller(author, 'pnpm', args);

beforeAll(async () => {
  author = await createWorld();
  cpSync(new URL('../plugin', import.meta.url), author.workspace, { recursive: true });
  author.write({
    'workspace/pnpm-workspace.yaml': { overrides: { '@dsh-claude/core': `file:${await tarballOf('core')}` } },
  });
  for (const args of [
    ['install', '--prefer-offline'],
    ['run', 'build'],
  ]) {
    const { exitCode, all } = await pnpm(...args);
    if (exitCode !== 0) throw new Error(all);
  }
});

afterAll(() => author[Symbol.asyncDispose]());

test.each([
  ['an argument that the tool lacks', '({ claim }, agent)', '({ clam: claim }, agent)'],
  ['a mode that does not exist', "'plan'", "'planning'"],
  ['a wrong use of the agent', 'access(agent,', 'access(agent.id,'],
  ["a wrong use of dsh's service", 'register(tool)', 'register(tool.name)'],
])('the compiler finds %s', async (_fault, right, wrong) => {
  const source = readFileSync(new URL('../plugin/src/index.ts', import.meta.url), 'utf8');
  author.write({ 'workspace/src/index.ts': source.replace(right, wrong) });

  expect((await pnpm('exec', 'tsc', '--noEmit')).all).toMatch(/^src.index\.ts.*error TS/m);
});

test("an integrator's plugin delegates read-only, on the same pool as tool-pro", async () => {
  await using world = await createWorld();
  await world.install('headless', 'core', 'tool-pro');
  const added = await dshPlugin(world, 'headless', ['add', `file:${author.workspace}`]);
  expect(added.exitCode, added.all).toBe(0);

  const clis = () =>
    processesIn(world.root).flatMap(({ pid, command }) => (command.includes('--input-format') ? pid : []));
  const seen: number[][] = [];
  const noting = (text: string) => () => (seen.push(clis()), text);
  const file = world.path('workspace/changed');
  world.anthropic.on('Warm up', noting('Warm.'));
  world.anthropic.on('It is sorted', callTool('Write', { file_path: file, content: '' }), noting('It is not.'));
  const parent = world.deepseek.on(
    'Check.',
    callTool('subagent_claude_code', { description: 'Warm up', prompt: 'Warm up' }),
    callTool('second_opinion', { claim: 'It is sorted' }),
  );

  await runHeadless(world, 'Check.', { patch: [{ id: 'claude-core', config: { maxProcesses: 1 } }] });

  expect(parent.at(-1)?.toolResults[1]).toMatch(/It is not\..*\[denied: Write/s);
  expect(existsSync(file)).toBe(false);
  // In a pool of its own, tool-pro's process would still be waiting for a follow-up.
  expect(seen.map((pids) => pids.length)).toEqual([1, 1]);
  expect(seen[1]).not.toEqual(seen[0]);
});

test("a plugin that imports nothing delegates through ctx.claudeCode, within the call's access", async () => {
  await using world = await createWorld({
    'outside/plugin.mjs': `
      export const inject = ['claudeCode'];
      export function apply(ctx) {
        ctx.on('tools/pre-execute', async ({ agent, signal }, next) => {
          const access = ctx.claudeCode.access(agent, { permissionMode: 'plan' });
          const task = { agent, access, label: 'Look', prompt: 'Look', session: { kind: 'ephemeral' }, signal };
          const { outcome } = await ctx.claudeCode.delegate(task);
          const models = await ctx.claudeCode.models(signal);
          console.error('seen:', outcome.text, outcome.denials[0].tool, models.some(({ id }) => id === 'sonnet'));
          return next();
        });
      }`,
  });
  await world.install('headless', 'core');
  world.anthropic.on('Look', callTool('Write', { file_path: world.path('workspace/x'), content: '' }), 'Looked.');
  world.deepseek.on('Check.', callTool('bash', { command: 'true', description: 'Nothing' }));

  const patch = [{ insert: [{ id: 'own', name: world.path('outside/plugin.mjs') }] }];

  expect((await runHeadless(world, 'Check.', { patch })).stderr).toContain('seen: Looked. Write true');
});
