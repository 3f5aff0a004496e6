import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, type LoggedEvent } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  childEndings,
  claudeCode,
  dataOf,
  endings,
  held,
  notices,
  PIXEL,
  row,
  script,
  sessionIdIn,
  sharedWeb,
  storedChildren,
} from './driver.ts';

const open = sharedWeb(['provider-live']);

const outline = (events: LoggedEvent[]) =>
  events.map(({ type }) => type).filter((type) => /^(turn|step|tool|user|subagent)\/|^assistant\/message/.test(type));
const contents = (events: LoggedEvent[]) =>
  dataOf(events, 'assistant/message').map((data) => (data['message'] as { content: unknown }).content);

test('a run is a child session with a step for each message, as dsh would log it', async () => {
  const chat = await open();
  const calls = ['one', 'two'].map((word) => ({ name: 'Bash', input: { command: `echo ${word}` } }));
  const { task } = script(
    chat.world,
    { thinking: ['Let me ', 'see.'], text: 'Looking.', calls },
    { text: ['All ', 'done.'] },
  );

  const result = await chat.turn(claudeCode({ task, description: 'Say two words' }));

  expect(result).toMatch(/^All done\.\n\n\[.+\]\n\[claude-code session \S+ · persistent · /);
  expect(await chat.children()).toMatchObject([{ label: 'Say two words', mode: 'continuable', activity: 'inactive' }]);
  const stored = storedChildren(chat.world).find(({ header }) => header['parentSession'] === chat.id);
  expect(stored?.header).toMatchObject({ origin: 'subagent', delegationDepth: 1, cwd: chat.world.workspace });
  const events = stored?.events ?? [];
  expect(outline(events).join(' ')).toBe(
    'subagent/descriptor turn/start step/start user/message assistant/message tool/call tool/call tool/result ' +
      'tool/result step/end step/start assistant/message step/end turn/end',
  );
  expect(contents(events)).toMatchObject([
    [
      { type: 'reasoning', text: 'Let me see.' },
      { type: 'text', text: 'Looking.' },
      { name: 'bash' },
      { name: 'bash' },
    ],
    [{ type: 'text', text: 'All done.' }],
  ]);
  expect(dataOf(events, 'assistant/chunk')).toContainEqual({
    turn: 1,
    step: 1,
    chunk: { type: 'reasoning-delta', index: 0, text: 'Let me ' },
  });
  expect(dataOf(events, 'assistant/message')[1]?.['usage']).toEqual({
    inputTokens: 100,
    outputTokens: 20,
    cacheReadTokens: 40,
    cacheWriteTokens: 0,
  });
  expect(endings(events)).toEqual([{ kind: 'completed' }]);
  expect(notices(events)).toEqual([expect.stringMatching(/^Claude Code answers, on claude-\w+/)]);
});

test('the child runs until Stop, and keeps the text that it had', async () => {
  const chat = await open();
  const { task } = script(chat.world, held('Half a thou'));

  const turn = chat.turn(claudeCode({ task }));
  await expect.poll(async () => JSON.stringify(await chat.childEvents())).toContain('Half a thou');
  expect(await chat.children()).toMatchObject([{ activity: 'running' }]);
  await chat.web.rpc('session.cancel', { sessionId: chat.id });
  await turn;

  await expect.poll(() => chat.children()).toMatchObject([{ activity: 'inactive' }]);
  const events = await chat.childEvents();
  expect(contents(events)).toEqual([[{ type: 'text', text: 'Half a thou' }]]);
  expect(endings(events)).toEqual([{ kind: 'aborted', reason: { kind: 'parent' } }]);
  expect(dataOf(events, 'assistant/message')).toMatchObject([{ interrupted: true }]);
});

test('a failure ends the turn with its cause and remedy', async () => {
  const chat = await open();
  const error = { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' };
  const { task } = script(chat.world, { error });

  expect(await chat.turn(claudeCode({ task }))).toContain('Claude Code failed (billing)');

  expect(endings(await chat.childEvents())).toEqual([
    { kind: 'error', error: { code: 'CLAUDE_BILLING', message: expect.stringContaining('Add credit') } },
  ]);
});

test('a call that never gets a Claude session leaves no child', async () => {
  const chat = await open();

  const result = await chat.turn(claudeCode({ task: 'Go on', session_id: crypto.randomUUID() }));

  expect(result).toContain('Claude Code failed (session)');
  expect(await chat.children()).toEqual([]);
});

test('a broken stream and a refused request leave one message, and a notice of the retry', async () => {
  const chat = await open();
  const attempts = [
    { error: { status: 500, type: 'api_error', message: 'Oops' } },
    { text: 'A false start', breakStream: true },
  ];
  const { task } = script(chat.world, () => attempts.shift() ?? 'The answer');

  await chat.turn(claudeCode({ task }));

  const events = await chat.childEvents();
  expect(JSON.stringify(dataOf(events, 'assistant/chunk'))).toContain('A false start');
  expect(contents(events)).toEqual([[{ type: 'text', text: 'The answer' }]]);
  expect(dataOf(events, 'step/start')).toHaveLength(1);
  expect(notices(events)).toContainEqual(expect.stringContaining('Retry 1 after 500'));
});

test('a compaction is a notice', async () => {
  const chat = await open();
  const first = script(chat.world, callTool('Bash', { command: 'true' }), 'Noted.');
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: first.task })));
  const tooLong = { status: 400, type: 'invalid_request_error', message: 'prompt is too long: 300000 tokens > 200000' };
  const attempts = [{ error: tooLong }];
  const { task } = script(chat.world, () => attempts.shift() ?? 'done');

  await chat.turn(claudeCode({ task, session_id }));

  const events = await chat.childEvents();
  expect(notices(events).at(-1)).toContain('Context compacted');
  expect(endings(events)).toEqual([{ kind: 'completed' }, { kind: 'completed' }]);
});

test("Claude's tools get dsh's cards, and its images can be fetched", async () => {
  const chat = await open();
  chat.world.write({ 'workspace/a.txt': 'old\n', 'workspace/dot.png': PIXEL });
  const file_path = join(chat.world.workspace, 'a.txt');
  const { task } = script(
    chat.world,
    callTool('Bash', { command: 'echo hello' }),
    callTool('Read', { file_path }),
    callTool('Edit', { file_path, old_string: 'old', new_string: 'new' }),
    callTool('Read', { file_path: join(chat.world.workspace, 'dot.png') }),
  );

  await chat.turn(claudeCode({ task }));

  const sessionId = (await chat.children())[0]?.id;
  const views = chat.web.frames.flatMap((frame) => (frame.sessionId === sessionId && frame['view']) || []);
  expect(views).toMatchObject([
    { for: 'call', view: { card: 'terminal', title: 'echo hello' } },
    { for: 'result', view: { card: 'terminal', output: 'hello' } },
    { for: 'call', view: { kind: 'read' } },
    { for: 'call', view: { card: 'diff' } },
    { for: 'result', view: { card: 'diff', diffs: [{ path: file_path, oldText: 'old', newText: 'new' }] } },
    { for: 'call', view: { kind: 'read' } },
  ]);
  const shown = dataOf(await chat.childEvents(), 'user/message').at(-1);
  const [image] = (shown?.['content'] ?? []) as { attachment: { attachmentId: string } }[];
  const attachmentId = image?.attachment.attachmentId;
  expect(await chat.web.rpc('session.attachment', { sessionId, attachmentId })).toMatchObject({
    attachment: { mediaType: 'image/png', width: 1 },
  });
});

test.for([false, true])("Claude's subagent is a nested child (in the background: %s)", async (run_in_background) => {
  const chat = await open();
  const inner = script(chat.world, { text: 'Searching.', ...callTool('Bash', { command: 'echo found' }) }, 'Found it.');
  const { task } = script(
    chat.world,
    callTool('Agent', { description: 'Search', prompt: inner.task, run_in_background }),
  );

  await chat.turn(claudeCode({ task }));

  const childId = (await chat.children())[0]?.id;
  expect(await chat.children(childId)).toMatchObject([{ label: 'Search', activity: 'inactive' }]);
  const events = await chat.childEvents(childId);
  expect(dataOf(events, 'user/message')).toMatchObject([{ content: [{ text: inner.task }] }]);
  expect(contents(events)).toMatchObject([[{ text: 'Searching.' }, { name: 'bash' }], [{ text: 'Found it.' }]]);
  expect(dataOf(events, 'assistant/message').map(({ usage }) => usage)).toEqual([undefined, undefined]);
  expect(endings(events)).toEqual([{ kind: 'completed' }]);
  expect(JSON.stringify(await chat.childEvents())).not.toContain('Searching.');
  const stored = storedChildren(chat.world).find(({ header }) => header['parentSession'] === childId);
  expect(stored?.header['delegationDepth']).toBe(2);
});

test('a subagent that Claude continues has a second turn', async () => {
  const chat = await open();
  const [first, second] = [script(chat.world, 'First'), script(chat.world, 'Second')];
  const { task } = script(
    chat.world,
    callTool('Agent', { description: 'Search', prompt: first.task, run_in_background: false }),
    ({ toolResults }) =>
      callTool('SendMessage', {
        to: /agentId: (\w+)/.exec(toolResults[0] ?? '')?.[1],
        message: second.task,
        summary: 'More',
      }),
  );

  await chat.turn(claudeCode({ task }));

  const events = await chat.childEvents((await chat.children())[0]?.id);
  expect(contents(events)).toMatchObject([[{ text: 'First' }], [{ text: 'Second' }]]);
  expect(endings(events)).toEqual([{ kind: 'completed' }, { kind: 'completed' }]);
});

test('Stop ends a nested child and its command too', async () => {
  const chat = await open();
  const inner = script(chat.world, callTool('Bash', { command: 'touch began; sleep 600' }));
  const { task } = script(
    chat.world,
    callTool('Agent', { description: 'Wait', prompt: inner.task, run_in_background: false }),
  );
  const turn = chat.turn(claudeCode({ task }));
  await expect.poll(() => existsSync(join(chat.world.workspace, 'began'))).toBe(true);
  const childId = (await chat.children())[0]?.id;
  await expect.poll(() => chat.children(childId)).toMatchObject([{ activity: 'running' }]);

  await chat.web.rpc('session.cancel', { sessionId: chat.id });
  await turn;

  for (const id of [chat.id, childId])
    await expect.poll(() => chat.children(id)).toMatchObject([{ activity: 'inactive' }]);
  for (const events of [await chat.childEvents(), await chat.childEvents(childId)]) {
    expect(dataOf(events, 'tool/result')).toMatchObject([
      { error: { code: 'interrupted' }, message: { content: [{ isError: true }] } },
    ]);
    expect(JSON.stringify(events)).not.toContain('rejected');
    expect(endings(events)).toMatchObject([{ kind: 'aborted' }]);
  }
});

test('follow-ups are further turns of one child, even when they are sent together', async () => {
  const chat = await open();
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: script(chat.world, 'First').task })));
  const followUp = () => claudeCode({ task: script(chat.world, 'Again').task, session_id }).calls ?? [];

  await chat.turn({ calls: [...followUp(), ...followUp()] });

  const events = await chat.childEvents();
  expect(dataOf(events, 'turn/end').map((data) => data['turn'])).toEqual([1, 2, 3]);
  expect(contents(events)).toMatchObject([[{ text: 'First' }], [{ text: 'Again' }], [{ text: 'Again' }]]);
  expect(dataOf(events, 'subagent/descriptor')).toHaveLength(1);
});

test('a session that another dsh session began gets a child here too', async () => {
  const [first, second] = [await open(), await open()];
  const session_id = sessionIdIn(await first.turn(claudeCode({ task: script(first.world, 'There').task })));

  await second.turn(claudeCode({ task: script(second.world, 'Here').task, session_id }));

  expect(contents(await first.childEvents())).toMatchObject([[{ text: 'There' }]]);
  expect(contents(await second.childEvents())).toMatchObject([[{ text: 'Here' }]]);
});

test('a background job streams after its turn, job_output reads it, and job_kill ends it', async () => {
  const chat = await open();
  const firstStep = Promise.withResolvers<void>();
  const { task } = script(
    chat.world,
    () => firstStep.promise.then(() => ({ text: 'Checking.', ...callTool('Bash', { command: 'echo checked' }) })),
    held('Still going'),
  );

  const started = await chat.turn(claudeCode({ task, run_in_background: true }));
  const job_id = /job (\S+)\./.exec(started)?.[1];
  firstStep.resolve();

  await expect.poll(async () => JSON.stringify(await chat.childEvents())).toContain('Still going');
  expect(await chat.children()).toMatchObject([{ activity: 'running' }]);
  expect(await chat.turn(callTool('job_output', { job_id }))).toContain('Checking.\n· Bash echo checked\n  → checked');
  await chat.turn(callTool('job_kill', { job_id }));
  await expect.poll(async () => endings(await chat.childEvents())).toMatchObject([{ kind: 'aborted' }]);
});

test('a job and its child outlive a reload of the plugin', async () => {
  const chat = await open();
  const answer = held('Before ', 'and after.');
  await chat.turn(claudeCode({ task: script(chat.world, answer).task, run_in_background: true }));
  await expect.poll(() => chat.children()).toMatchObject([{ activity: 'running' }]);

  chat.world.save('dsh/profiles/web/cordis.patch.yml', [row({ modelsToolName: 'reloaded' })]);
  await expect.poll(() => chat.turn(callTool('reloaded', {}))).toContain('Default model');
  answer.release();

  await expect.poll(async () => endings(await chat.childEvents())).toEqual([{ kind: 'completed' }]);
  expect(contents(await chat.childEvents())).toEqual([[{ type: 'text', text: 'Before and after.' }]]);
});

test('a child takes a follow-up after a reload of the plugin', async () => {
  const chat = await open();
  await chat.turn(claudeCode({ task: script(chat.world).task }));
  chat.world.save('dsh/profiles/web/cordis.patch.yml', [row({ modelsToolName: 'renamed' })]);
  await expect.poll(() => chat.turn(callTool('renamed', {}))).toContain('Default model');

  await chat.writeToChild(script(chat.world).task);

  expect(await childEndings(chat, 2)).toEqual(['completed', 'completed']);
});

test('a child shows the start of a very long prompt, and Claude gets all of it', async () => {
  const chat = await open();
  const { task } = script(chat.world, 'Read.');
  const long = `${task} ${'word '.repeat(100_000)}THE END`;

  await chat.turn(claudeCode({ task: long }));

  const stored = storedChildren(chat.world).find(({ header }) => header['parentSession'] === chat.id);
  const shown = JSON.stringify(dataOf(stored?.events ?? [], 'user/message'));
  expect(shown).toMatch(/…\\n\\n\[Only the start is shown here/);
  expect(shown).not.toContain('THE END');
  expect(chat.world.anthropic.requests.some(({ text }) => text.includes(long))).toBe(true);
});
