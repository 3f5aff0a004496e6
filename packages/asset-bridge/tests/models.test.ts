// What has no counterpart in Claude Code: which of dsh's models a Claude model's name means.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, createWorld, MODELS, runHeadless } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { configuredModel, siblingOf, strengthOf } from '../src/agents/families.ts';
import { markdown } from './fixtures.ts';
import { bash, below, group, recordsIn, RECORD, SETTINGS } from './guards/settings.ts';

test.each([
  ['deepseek-flash', 'opus', 'deepseek-v4-pro'],
  ['deepseek-v4-pro', 'us.anthropic.claude-haiku-4-5-v1:0', 'deepseek-v4-flash'],
  ['deepseek-v4-pro', 'Opus[1m]', 'deepseek-v4-pro'],
  ['gemini-3-flash', 'opus', 'gemini-3-pro'],
  ['kimi-k2', 'opus', undefined],
])('beside %s, %s means %s', (own, name, meant) => {
  const ids = ['gemini-2-pro', 'gemini-3-pro', 'deepseek-v4-flash-vision', 'deepseek-v4-flash', 'deepseek-v4-pro'];

  const strength = strengthOf(name);

  expect(strength ? siblingOf(own, strength, ids) : 'no family').toBe(meant);
});

test('agentModels counts for every spelling of a family, and an entry for the very name first', () => {
  const agentModels = { Opus: 'family', 'claude-opus-4-1': 'exact' };
  const names = ['opus[1m]', 'claude-opus-5', 'claude-opus-4-1', 'sonnet', 'octopus'];

  expect(names.map((name) => configuredModel(agentModels, name))).toEqual([
    'family',
    'family',
    'exact',
    undefined,
    undefined,
  ]);
});

test("an agent leaves to effort's defaults what it does not set, and hooks get a model by provider/id", async () => {
  const agents = { model: { model: 'haiku' }, effort: { effort: 'low' } };
  const files = Object.entries(agents).map(([name, fields]) => [
    `.claude/agents/${name}.md`,
    markdown({ name, description: 'Helps', ...fields }),
  ]);
  const judge = { type: 'prompt', prompt: 'JUDGE', model: 'Sonnet', continueOnBlock: true };
  const hooks = { PreToolUse: [group('Bash', judge), group('Agent', RECORD, 'grep -q claude-task && exit 2; exit 0')] };
  await using world = await createWorld(below('workspace', { ...Object.fromEntries(files), [SETTINGS]: { hooks } }));
  await world.install('headless', 'asset-bridge', 'effort', 'tool-pro');
  const children = Object.keys(agents).map((name) => world.deepseek.on(`task-${name}`));
  const judged = world.deepseek.on('JUDGE', '{"ok": false, "reason": "No."}');
  const parent = world.deepseek.on(
    'Go.',
    ...Object.keys(agents).map((agent) =>
      callTool('claude_agent', { agent, description: 'd', prompt: `task-${agent}` }),
    ),
    bash('touch ran'),
    callTool('claude_code', { description: 'd', prompt: 'claude-task', model: 'opus', isolation: 'worktree' }),
  );
  const agentModels = { sonnet: `deepseek-official/${MODELS.strong}` };

  await runHeadless(world, 'Go.', {
    patch: [
      { id: 'claude-asset-bridge', config: { trustedWorkspaces: [world.workspace], agentModels } },
      { id: 'subagent-effort', config: { model: MODELS.strong, reasoningEffort: 'max' } },
    ],
  });

  expect(children.map(([request]) => [request?.body.model, request?.body.reasoning_effort])).toEqual([
    [MODELS.fast, 'max'],
    [MODELS.strong, 'low'],
  ]);
  expect(parent.at(-1)?.toolResults.slice(0, 2)).toEqual([
    `done\n\n[model ran on ${MODELS.fast}]`,
    `done\n\n[effort ran on ${MODELS.strong}]`,
  ]);
  const tool = parent[0]?.body.tools?.find(({ function: { name } }) => name === 'claude_agent');
  expect(JSON.stringify(tool)).toContain("one of dsh's models");
  expect(judged.map(({ body }) => body.model)).toEqual([MODELS.strong]);
  expect(existsSync(join(world.workspace, 'ran'))).toBe(false);
  expect(recordsIn(world.workspace).at(-1)).toMatchObject({
    tool_input: { prompt: 'claude-task', model: 'opus', isolation: 'worktree' },
  });
  expect(world.anthropic.requests).toEqual([]);
});

test.each([MODELS.strong, `${MODELS.strong}[1m]`, `deepseek-official/${MODELS.strong}`])(
  'an agent and a prompt hook whose model is %s run on it',
  async (model) => {
    await using world = await createWorld({
      'home/.claude/agents/a.md': markdown({ name: 'a', description: 'Helps', model }),
      [`home/${SETTINGS}`]: { hooks: { PreToolUse: [group('Agent', { type: 'prompt', prompt: 'JUDGE', model })] } },
    });
    await world.install('headless', 'asset-bridge');
    const [child, judged] = [world.deepseek.on('[task]'), world.deepseek.on('JUDGE', '{"ok": true}')];
    world.deepseek.on('Go.', callTool('claude_agent', { agent: 'a', description: 'd', prompt: '[task]' }));

    await runHeadless(world, 'Go.');

    expect([...child, ...judged].map(({ body }) => body.model)).toEqual([MODELS.strong, MODELS.strong]);
  },
);
