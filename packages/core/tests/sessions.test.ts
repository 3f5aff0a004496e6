import { randomUUID } from 'node:crypto';
import { appendFileSync, symlinkSync, truncateSync, utimesSync } from 'node:fs';
import { callTool } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { projectNameOf } from '../src/pool/transcript.ts';
import { allowAll, CLIS, resume, setUp } from './setup.ts';

describe.each(CLIS)('the sessions that the %s CLI wrote', (_, command) => {
  test('are listed with the last changed first, and can be resumed', async () => {
    const { claude, api } = await setUp({}, { command: command(), keepProcess: false });
    const startedAt = Date.now();
    const first = await claude.run({ prompt: 'The first\n  task' }).result;
    const second = await claude.run({ prompt: '<task>The second</task>' }).result;
    await claude.run({ prompt: 'Not stored', session: { kind: 'ephemeral' } }).result;
    await claude.run({ prompt: 'More', session: resume(first.sessionId) }).result;

    const sessions = await claude.sessions();

    expect(sessions).toMatchObject([
      { id: first.sessionId, title: 'The first task', firstPrompt: 'The first task', entrypoint: 'sdk-cli' },
      { id: second.sessionId, title: '<task>The second</task>' },
    ]);
    expect(sessions[0]?.createdAt).toBeGreaterThanOrEqual(startedAt);
    expect(sessions[0]?.createdAt).toBeLessThan(sessions[1]?.createdAt ?? 0);
    await claude.run({ prompt: 'Go on', session: resume(sessions[1]?.id) }).result;
    expect(api.requests.at(-1)?.text).toContain('The second');
  });

  test('keep their name after much output', async () => {
    const { claude, api } = await setUp({}, { command: command() });
    api.on('go', ...Array.from({ length: 4 }, () => callTool('Bash', { command: 'seq 5000' })), 'Done.');

    await claude.run({ prompt: 'go', extraArgs: ['--name', 'My title'], keepProcess: false, ...allowAll }).result;

    expect(await claude.sessions()).toMatchObject([{ title: 'My title', firstPrompt: 'go' }]);
  });

  test.each([
    ['whose names differ only outside ASCII', '项目', '文档'],
    ['whose long paths differ only at the end', `${'d'.repeat(210)}/a`, `${'d'.repeat(210)}/b`],
  ])('are told apart for folders %s', async (_title, one, other) => {
    const files = { [`workspace/${one}/file`]: '', [`workspace/${other}/file`]: '' };
    const { claude, world } = await setUp(files, { command: command(), keepProcess: false });
    const cwd = world.path(`workspace/${one}`);
    await claude.run({ prompt: 'Here', cwd }).result;
    await claude.run({ prompt: 'Elsewhere', cwd: world.path(`workspace/${other}`) }).result;

    expect(await claude.sessions({ cwd })).toMatchObject([{ title: 'Here' }]);
  });
});

test('sessions are found through a link to the folder, and in another config folder', async () => {
  const { claude, world } = await setUp({}, { keepProcess: false });
  const env = { CLAUDE_CONFIG_DIR: world.path('outside/config') };
  symlinkSync(world.workspace, world.path('link'));
  await claude.run({ prompt: 'go', env }).result;

  expect(await claude.sessions({ cwd: world.path('link'), env })).toMatchObject([{ title: 'go' }]);
  expect(await claude.sessions()).toEqual([]);
});

test('a fork of a session from another folder belongs to the folder that it ran in', async () => {
  const { claude, world } = await setUp({}, { keepProcess: false });
  const { sessionId: id = '' } = await claude.run({ prompt: 'go', cwd: world.outside }).result;

  const fork = await claude.run({ prompt: 'again', session: { kind: 'fork', id } }).result;

  expect(await claude.sessions()).toMatchObject([{ id: fork.sessionId }]);
});

describe('a stored transcript', () => {
  const user = (content: unknown, more = {}) => ({ type: 'user', message: { role: 'user', content }, ...more });
  const assistant = { type: 'assistant', message: { role: 'assistant', content: [{ type: 'text', text: 'Done.' }] } };
  const lines = (...entries: unknown[]) => entries.map((entry) => `${JSON.stringify(entry)}\n`).join('');
  const named = (customTitle: string) => ({ type: 'custom-title', customTitle });
  const command = (name: string, args: string) =>
    user(
      `<command-name>${name}</command-name>\n<command-message>x</command-message>\n<command-args>${args}</command-args>`,
    );

  async function setUpStore() {
    const { claude, world } = await setUp();
    const store = (text: string | Uint8Array, name = `${randomUUID()}.jsonl`) => {
      const path = `home/.claude/projects/${projectNameOf(world.workspace)}/${name}`;
      world.write({ [path]: text });
      return world.path(path);
    };
    return { claude, store };
  }

  const terminal = [
    { type: 'permission-mode', permissionMode: 'auto' },
    user('<local-command-caveat>…</local-command-caveat>', {
      isMeta: true,
      entrypoint: 'cli',
      timestamp: '2030-01-02T03:04:05.000Z',
    }),
    command('/effort', 'low'),
    user('<local-command-stdout>Set effort level to low</local-command-stdout>'),
  ];
  const image = { type: 'image', source: { type: 'base64', data: 'A'.repeat(5_000_000) } };
  const text = (words: string) => ({ type: 'text', text: words });

  test.each([
    [
      'from a terminal, with a command before its prompt',
      lines(...terminal, user('Fix the bug'), assistant),
      { title: 'Fix the bug', entrypoint: 'cli', createdAt: Date.UTC(2030, 0, 2, 3, 4, 5) },
    ],
    [
      'that begins with a skill',
      lines(...terminal, command('/review', 'main'), user('The skill', { isMeta: true }), assistant, user('Thanks')),
      { title: '/review main' },
    ],
    [
      'that begins with a shell command',
      lines(user('<bash-input>npm test</bash-input>'), user('<bash-stdout>ok</bash-stdout>'), assistant),
      { title: '!npm test' },
    ],
    ['from an editor', lines(user([text('<ide_opened_file>a</ide_opened_file>'), text('Why?')])), { title: 'Why?' }],
    ['with a large image first', lines(user([image, text('What is it?')])), { title: 'What is it?' }],
    ['with a long prompt', lines(user('字'.repeat(100_000))), { title: `${'字'.repeat(200)}…` }],
    ['that Claude Code named', lines(user('go'), { type: 'ai-title', aiTitle: 'A bug' }), { title: 'A bug' }],
    [
      'that was renamed twice',
      lines(user('go'), named('Old'), named('New'), { type: 'ai-title', aiTitle: 'A bug' }, user([named('Inner')])),
      { title: 'New', firstPrompt: 'go' },
    ],
    ['that is cut off', `${lines(user('go'), named('Whole'))}{"type":"custom-title","customTi`, { title: 'Whole' }],
    ['without a last newline', lines(user('go')).trim(), { title: 'go' }],
    [
      'with odd lines',
      `\0\0\0\n{"type":"user"\n${lines(null, 7, { type: 'user' }, user([null, { text: {} }]), user('go'))}`,
      { title: 'go', createdAt: expect.any(Number) },
    ],
  ])('%s has its title', async (_, transcript, expected) => {
    const { claude, store } = await setUpStore();
    store(transcript);

    expect(await claude.sessions()).toMatchObject([expected]);
  });

  test('that holds no conversation is left out', async () => {
    const { claude, store } = await setUpStore();
    store('');
    store(Buffer.alloc(100_000, 0xff));
    store(lines(...terminal));
    store(lines(user('Of a subagent', { isSidechain: true })));
    store(lines(user('Not named by an id')), 'notes.jsonl');
    store(lines(user('In a folder')), `${randomUUID()}.jsonl/inner.jsonl`);
    store(lines(user('The only one')));

    expect(await claude.sessions()).toMatchObject([{ title: 'The only one' }]);
  });

  test('of 3 GB is read at its ends', async () => {
    const { claude, store } = await setUpStore();
    const path = store(lines(user('go')));
    // A hole, which takes no room on the disk.
    truncateSync(path, 3 * 1024 ** 3);
    appendFileSync(path, `\n${lines(named('Huge'))}`);

    expect(await claude.sessions()).toMatchObject([{ title: 'Huge', firstPrompt: 'go' }]);
  });

  test('counts against a limit only if it is listed', async () => {
    const { claude, store } = await setUpStore();
    for (let day = 1; day <= 60; day++) {
      const time = new Date(2030, 0, day);
      utimesSync(store(day > 30 ? '' : lines(user(`Day ${day}`))), time, time);
    }

    expect(await claude.sessions({ limit: 2 })).toMatchObject([
      { title: 'Day 30', updatedAt: new Date(2030, 0, 30).getTime() },
      { title: 'Day 29' },
    ]);
    await expect(claude.sessions({ limit: -1 })).rejects.toMatchObject({ category: 'input' });
  });
});
