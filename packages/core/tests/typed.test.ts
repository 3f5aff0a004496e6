import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import type { Decision, ToolUse } from '../src/index.ts';
import { CLIS, resume, setUp } from './setup.ts';

const skill = (body: string, fields = '') => `---\ndescription: A skill\n${fields}---\n${body}`;
const agent = (name: string, fields = '') => `---\nname: ${name}\ndescription: An agent\n${fields}---\nAGENT-PROMPT`;
const refuse = (): Decision => ({ allow: false, reason: 'Not this one.' });

const FILES = {
  'workspace/a.txt': 'FILE-A',
  'workspace/b.txt': 'FILE-B',
  'home/.claude/skills/greet/SKILL.md': skill('GREET $ARGUMENTS'),
  'home/.claude/skills/apart/SKILL.md': skill('APART $ARGUMENTS', 'context: fork\n'),
  'home/.claude/skills/broken/SKILL.md': skill('!`ls no-such-file`'),
  'home/.claude/agents/critic.md': agent('critic', 'model: haiku\npermissionMode: bypassPermissions\n'),
};

describe.each(CLIS)('on the %s CLI', (_, command) => {
  test('a typed prompt runs its skill and reads its files, while its preamble and a message stay text', async () => {
    const { claude, api } = await setUp(FILES, { command: command() });
    const calls: Pick<ToolUse, 'name' | 'input'>[] = [];
    const beforeTool = ({ name, input }: ToolUse) => void calls.push({ name, input });

    const run = claude.run({ prompt: '/greet @a.txt', isTyped: true, preamble: 'Earlier: @b.txt', beforeTool });
    const delivery = await run.send('Also @b.txt');

    expect(delivery).toEqual({ ok: true });
    expect(await run.result).toMatchObject({ ok: true });
    const text = api.requests.at(-1)?.text;
    for (const part of ['GREET @a.txt', 'FILE-A', 'Earlier: @b.txt', 'Also @b.txt']) expect(text).toContain(part);
    expect(text).not.toContain('FILE-B');
    expect(calls).toEqual([
      { name: 'Read', input: { file_path: expect.stringMatching(/a\.txt$/) } },
      { name: 'Skill', input: { skill: 'greet' } },
    ]);
  });

  test('/compact succeeds only if it has compacted, and /clear is refused', async () => {
    const { claude } = await setUp({}, { command: command(), isTyped: true });

    const empty = await claude.run({ prompt: '/compact' }).result;
    const session = resume((await claude.run({ prompt: 'Hello' }).result).sessionId);
    const compacted = await claude.run({ prompt: '/compact', session }).result;
    const cleared = await claude.run({ prompt: '/clear', session }).result;

    expect(empty).toMatchObject({ ok: false });
    expect(compacted).toMatchObject({ ok: true, text: 'The session is compacted.' });
    expect(cleared).toMatchObject({ ok: false, error: { message: expect.stringContaining('own terminal') } });
  });
});

test.for([
  ['/reset', /own terminal/],
  ['/model haiku', /own terminal/],
  ['/gret you', /no skill or command \/gret/],
  ['/broken', /no-such-file/],
] as const)('%s fails with its cause, and no model request', async ([prompt, cause]) => {
  const { claude, api } = await setUp(FILES);

  const outcome = await claude.run({ prompt, isTyped: true }).result;

  expect(outcome).toMatchObject({ ok: false, error: { category: 'input', message: expect.stringMatching(cause) } });
  expect(api.requests).toEqual([]);
});

test('a forked skill succeeds or fails as its subagent does, and a report is an answer', async () => {
  const { claude, api } = await setUp(FILES, { isTyped: true });
  api.on('APART well', 'From the fork.');
  api.on('APART badly', {
    error: { status: 400, type: 'invalid_request_error', message: 'credit balance is too low' },
  });

  expect(await claude.run({ prompt: '/apart well' }).result).toMatchObject({ ok: true, text: 'From the fork.' });
  expect(await claude.run({ prompt: '/apart badly' }).result).toMatchObject({ ok: false });
  expect(await claude.run({ prompt: '/usage' }).result).toMatchObject({
    ok: true,
    text: expect.stringMatching(/cost/i),
  });
});

test('a path at the start of a typed prompt is no command', async () => {
  const { claude } = await setUp();

  expect(await claude.run({ prompt: '/etc/hosts is odd', isTyped: true }).result).toMatchObject({ ok: true });
});

test.for([{ prompt: '/greet you' }, { prompt: 'Read @a.txt.' }, { prompt: 'Go', agent: 'critic' }])(
  'beforeTool can refuse %j',
  async (options) => {
    const { claude, api } = await setUp(FILES);

    const outcome = await claude.run({ ...options, isTyped: true, beforeTool: refuse }).result;

    expect(outcome).toMatchObject({ ok: false, error: { category: 'permission', message: 'Not this one.' } });
    expect(api.requests).toEqual([]);
  },
);

test("a refused agent's hooks never start", async () => {
  const hooks = 'hooks:\n  SessionStart:\n    - hooks: [{ type: command, command: touch started }]\n';
  const { claude, world } = await setUp({ 'home/.claude/agents/eager.md': agent('eager', hooks) }, { agent: 'eager' });
  const started = () => existsSync(world.path('workspace/started'));

  await claude.prestart({ signal: new AbortController().signal });
  await claude.run({ prompt: 'Go', beforeTool: refuse }).result;
  expect(started()).toBe(false);

  await claude.run({ prompt: 'Go' }).result;
  expect(started()).toBe(true);
});

test('an agent brings its prompt and model, also to a session that is resumed', async () => {
  const { claude, api } = await setUp(FILES, { agent: 'critic', keepProcess: false });

  const { sessionId } = await claude.run({ prompt: 'One' }).result;
  await claude.run({ prompt: 'Two', session: resume(sessionId) }).result;

  expect(api.requests.map(({ body }) => body.model.split('-')[1])).toEqual(['haiku', 'haiku']);
  expect(api.requests.at(-1)?.text).toContain('AGENT-PROMPT');
});

test("an agent's initialPrompt does not take the place of the task", async () => {
  const { claude, api } = await setUp({ 'home/.claude/agents/eager.md': agent('eager', 'initialPrompt: Warm up\n') });
  api.on('The task', 'The answer.');

  const outcome = await claude.run({ prompt: 'The task', agent: 'eager' }).result;

  expect(outcome).toMatchObject({ ok: true, text: expect.stringContaining('The answer.') });
});

test('an unknown agent is refused with the known ones', async () => {
  const { claude, api } = await setUp(FILES);

  const outcome = await claude.run({ prompt: 'Go', agent: 'critik' }).result;

  expect(outcome).toMatchObject({ ok: false, error: { category: 'input', remedy: expect.stringContaining('critic') } });
  expect(api.requests).toEqual([]);
});
