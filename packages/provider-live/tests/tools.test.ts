import { existsSync, readFileSync } from 'node:fs';
import { callTool, claudeBin, processesIn, runHeadless } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { claudeCode, headless, held, row, script, sessionIdIn, sharedWeb, worldForTest } from './driver.ts';

type Requests = Awaited<ReturnType<typeof headless>>['requests'];

function toolIn(requests: Requests, name: string) {
  const tool = requests[0]?.body.tools?.find((each) => each.function.name === name)?.function;
  const { properties = {} } = (tool?.parameters ?? {}) as { properties?: object };
  return { description: tool?.description, parameters: Object.keys(properties) };
}

describe('with presets and aliases', () => {
  const aliases = {
    review_with_opus: { model: 'opus', effort: 'high', description: 'Have Opus review code.' },
    ask_quickly: { model: 'quick' },
  };
  const open = sharedWeb(['provider-live'], {
    patch: [row({ modelPresets: { quick: 'claude-sonnet-4-6' }, aliases })],
  });

  test('every composition sees the tools, and an alias lacks what it pins', async () => {
    const { world, web } = await open();
    const requests = world.deepseek.on('Which tools?');

    await web.prompt(await web.createSession({ agentPreset: 'minimal' }), 'Which tools?');

    const first = ['description', 'task', 'context', 'agent'];
    const rest = ['permission_mode', 'run_in_background', 'timeout_ms', 'session_id'];
    expect(toolIn(requests, 'claude_code').parameters).toEqual([...first, 'model', 'effort', ...rest]);
    expect(toolIn(requests, 'ask_quickly').parameters).toEqual([...first, 'effort', ...rest]);
    expect(toolIn(requests, 'review_with_opus')).toEqual({
      description: 'Have Opus review code.',
      parameters: [...first, ...rest],
    });
    expect(toolIn(requests, 'claude_models').parameters).toEqual(['refresh']);
  });

  test.for([
    ['claude_code', { model: 'quick', effort: 'low' }, /^claude-sonnet-4-6$/, 'low'],
    ['claude_code', { model: 'claude-opus-4-6', effort: 'max' }, /^claude-opus-4-6$/, 'max'],
    ['review_with_opus', {}, /^claude-opus-/, 'high'],
    ['ask_quickly', { effort: 'medium' }, /^claude-sonnet-4-6$/, 'medium'],
  ] as const)('%s with %j reaches its model and effort', async ([tool, args, model, effort]) => {
    const chat = await open();
    const { task, requests } = script(chat.world);

    await chat.turn(claudeCode({ task, ...args }, tool));

    expect(requests[0]?.body).toMatchObject({ model: expect.stringMatching(model), output_config: { effort } });
  });

  test('an alias refuses a model', async () => {
    const chat = await open();

    const result = await chat.turn(claudeCode({ task: 'Review', model: 'haiku' }, 'review_with_opus'));

    expect(result).toContain('There is no argument "model"');
  });

  test('each call has a new session, unless it names one', async () => {
    const chat = await open();
    const [first, second, third] = [script(chat.world), script(chat.world), script(chat.world)];

    const session_id = sessionIdIn(await chat.turn(claudeCode({ task: first.task })));
    await chat.turn(claudeCode({ task: second.task }));
    await chat.turn(claudeCode({ task: third.task, session_id }));

    expect(second.requests[0]?.text).not.toContain(first.task);
    expect(third.requests[0]?.text).toContain(first.task);
    expect(await chat.children()).toHaveLength(2);
  });

  test('permission_mode narrows the access and cannot widen it', async () => {
    const chat = await open();
    const file_path = chat.world.path('workspace/planned.txt');
    const { task } = script(chat.world, callTool('Write', { file_path, content: 'x' }));

    expect(await chat.turn(claudeCode({ task, permission_mode: 'plan' }))).toContain('[denied: Write');
    expect(existsSync(file_path)).toBe(false);
    expect(await chat.turn(claudeCode({ task, permission_mode: 'bypassPermissions' }))).toContain('grants more than');
  });

  test('a run has no time limit unless the call gives one', async () => {
    const chat = await open();
    const log = () => readFileSync(chat.world.path('dsh/dsh-claude/diagnostics.log'), 'utf8').split('\n');

    const id = sessionIdIn(await chat.turn(claudeCode({ task: script(chat.world).task })));
    const cutShort = await chat.turn(claudeCode({ task: script(chat.world, held('…')).task, timeout_ms: 500 }));

    await expect.poll(() => log().find((line) => line.includes(id))).toContain('"timeoutMs":0');
    expect(cutShort).toContain('Claude Code failed (timeout)');
  });

  test.for(['claude_code', 'review_with_opus'])('%s starts the CLI while its call is being written', async (tool) => {
    const { world, web } = await open();
    world.write({ [`workspace/${tool}/.keep`]: '' });
    const cwd = world.path(`workspace/${tool}`);
    const clis = () => processesIn(cwd).filter(({ command }) => command.includes('--session-id='));
    const session = await web.createSession({ cwd });
    const requests = world.deepseek.on(`Early ${tool}`, { ...claudeCode({ task: 'Hello' }, tool), writingMs: 4000 });

    const turn = web.prompt(session, `Early ${tool}`);
    await expect.poll(clis).toHaveLength(1);
    const [early] = clis();
    const isCalled = web.frames.some((frame) => frame.sessionId === session && frame.event?.type === 'tool/call');
    await turn;

    expect(isCalled).toBe(false);
    expect(early?.command).toContain(`--session-id=${sessionIdIn(requests[1]?.toolResults[0])}`);
  });
});

test('claude_models asks the CLI once, until it is told to refresh or the cache expires', async () => {
  const world = await worldForTest();
  await world.install('headless', 'provider-live');
  world.write({ counting: `#!/bin/sh\nprintf . >> ${world.path('starts')}\nexec ${claudeBin} "$@"\n` });
  const config = { command: world.path('counting'), modelPresets: { deep: 'opus' }, model: 'deep' };
  const starts = () => readFileSync(world.path('starts'), 'utf8').length;
  const [list, refresh] = [callTool('claude_models', {}), callTool('claude_models', { refresh: true })];

  const { results } = await headless(world, [list, list, refresh], { patch: [row(config)] });

  expect(results[0]).toMatch(/^- sonnet \(claude-sonnet-\S+\): .+ · effort: low, medium, high/m);
  expect(results[0]).toContain('Presets:\n- deep: opus\nDefault model: deep.');
  expect(results).toEqual([results[0], results[0], results[0]]);
  expect(starts()).toBe(2);
  await headless(world, [list, list], { patch: [row({ ...config, modelsCacheMs: 0 })] });
  expect(starts()).toBe(4);
  expect(world.anthropic.requests).toEqual([]);
});

test('tools can be renamed, removed and kept from choosing a mode, and a missing CLI has a remedy', async () => {
  const world = await worldForTest();
  // The pool, and so its errors, then come from another copy of core.
  await world.install('headless', 'tool-pro', 'provider-live');
  const config = {
    toolName: '',
    modelsToolName: 'list_claudes',
    aliases: { ask: { model: 'sonnet' } },
    allowPermissionModeOverride: false,
    command: world.path('missing'),
  };
  const steps = [claudeCode({ task: 'Hi', permission_mode: 'plan' }, 'ask'), callTool('list_claudes', {})];

  const { requests, results } = await headless(world, steps, { patch: [row(config)] });

  expect(requests[0]?.toolNames.filter((name) => /^claude|^list_claudes$|^ask$/.test(name)).sort()).toEqual([
    'ask',
    'list_claudes',
  ]);
  expect(toolIn(requests, 'ask').parameters).not.toContain('permission_mode');
  expect(results[0]).toContain('There is no argument "permission_mode"');
  expect(results[1]).toContain('`command`');
});

test.for([
  [{ defaultModel: 'opus' }, 'unknown config key "defaultModel". Did you mean "model"?'],
  [
    { aliases: { a: { model: 'opus', efort: 'low' } } },
    'alias "a": unknown config key "efort". Did you mean "effort"?',
  ],
  [{ aliases: { 'ask opus': { model: 'opus' } } }, 'the alias "ask opus" is no tool name'],
  [{ aliases: { claude_code: { model: 'opus' } } }, 'two tools are named "claude_code"'],
] as const)('the config %j is refused with its remedy', async ([config, message]) => {
  const world = await worldForTest();
  await world.install('headless', 'provider-live');

  expect((await runHeadless(world, 'Hello', { patch: [row(config)] })).stderr).toContain(message);
});
