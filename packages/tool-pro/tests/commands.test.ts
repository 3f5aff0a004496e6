import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { claudeBin, HOSTS, lacksTools, type PackageName, PACKAGES, sessionLogs, startWeb } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { Chat, marker, never, sessionIdIn, sharedWeb, webWorld, write } from './driver.ts';
import { branchIn, commitAll, git } from './worktree-driver.ts';

const open = sharedWeb({ 'home/.claude/skills/greet/SKILL.md': '---\ndescription: Greets\n---\nGREET $ARGUMENTS' });

/** A task whose answer comes when the test says so. */
function heldTask({ world }: Chat) {
  const task = marker();
  const [asked, answer] = [Promise.withResolvers<void>(), Promise.withResolvers<string>()];
  world.anthropic.on(task, () => {
    asked.resolve();
    return answer.promise;
  });
  return { task, asked: asked.promise, answer: answer.resolve };
}

/** What the parent's model reads at its next turn. */
async function nextRequest(chat: Chat): Promise<string> {
  await chat.turn('Noted.');
  return chat.world.deepseek.requests.at(-1)?.text ?? '';
}

const SET_UPS: { packages: PackageName[]; host: (typeof HOSTS)[number] }[] = [
  ...HOSTS.map((host) => ({ packages: ['tool-pro', 'provider-live'] as PackageName[], host })),
  { packages: ['provider-live'], host: 'installed' },
  { packages: [...PACKAGES], host: 'installed' },
];

test.for(SET_UPS)('the commands work with $packages on $host, with no parent request', async ({ packages, host }) => {
  const world = await webWorld(...packages);
  await using web = await startWeb(world, { host });
  const chat = await Chat.open(world, web);
  world.anthropic.on('First task', write('made.txt'), 'First answer.');
  world.anthropic.on('Give a second opinion', 'An opinion.');

  const first = await chat.errand('/claude First task');
  const second = await chat.errand('/claude Second task');
  const review = await chat.errand('/claude-review');
  const status = await chat.command('/claude-status');

  expect(first).toEqual({ kind: 'success', text: expect.stringMatching(/^First answer\.\n\n\[files changed: made/) });
  expect(sessionIdIn(second.text)).toBe(sessionIdIn(first.text));
  expect(review.text).toMatch(/^An opinion\./);
  expect(world.anthropic.requests.at(-1)?.text).toContain('First answer.');
  expect(status.text).toMatch(/^0 running · 2 sessions/);
  expect(status.text).toMatch(/^ {2}Give a second opinion/m);
  expect(world.deepseek.requests).toEqual([]);
  await chat.turn('Noted.');
  expect((await nextRequest(chat)).match(/First task|First answer\.|Second task/g)).toEqual([
    'First task',
    'First answer.',
    'Second task',
  ]);
  await web[Symbol.asyncDispose]();
  expect((await web.process).stderr).not.toContain('dsh-claude:');
});

test('the parent learns an answer after a restart, and the session opens without the packages', async () => {
  const world = await webWorld('tool-pro');
  await using first = await startWeb(world);
  const chat = await Chat.open(world, first);
  world.anthropic.on('A task', 'The answer.');
  await chat.errand('/claude A task');
  await expect.poll(() => JSON.stringify(sessionLogs(world))).toMatch(/notice-.*The answer\./);
  await first[Symbol.asyncDispose]();

  await using second = await startWeb(world);
  expect(await nextRequest(new Chat(world, second, chat.id, chat.folder))).toContain('The answer.');
  await expect.poll(() => JSON.stringify(sessionLogs(world))).toContain('Noted.');
  await second[Symbol.asyncDispose]();

  const manifest = world.path('dsh/profiles/web/package.json');
  const { dsh } = JSON.parse(readFileSync(manifest, 'utf8'));
  dsh.profile.bundles = dsh.profile.bundles.filter((name: string) => !name.startsWith('@dsh-claude/'));
  writeFileSync(manifest, JSON.stringify({ dsh }));
  await using third = await startWeb(world);
  const bare = new Chat(world, third, chat.id, chat.folder);

  expect(await nextRequest(bare)).toContain('The answer.');
  expect((await bare.command('/claude-status')).kind).toBe('unknown');
});

test('the parent learns of a task that the end of dsh has cut off, and of no other', async () => {
  const world = await webWorld('tool-pro');
  await using first = await startWeb(world);
  const chat = await Chat.open(world, first);
  await chat.errand('/claude A finished task');
  const { task, asked } = heldTask(chat);
  await chat.command(`/claude ${task}`);
  await asked;
  await expect.poll(() => JSON.stringify(sessionLogs(world))).toContain(task);
  await first[Symbol.asyncDispose]();

  await using second = await startWeb(world);
  const request = await nextRequest(new Chat(world, second, chat.id, chat.folder));

  expect(request.match(/"\/claude [^"]+"\s+It was cut off/g)).toEqual([expect.stringContaining(task)]);
});

test('the parent takes turns while Claude works, and a second task waits for the first', async () => {
  const chat = await open();
  const { task, asked, answer } = heldTask(chat);
  const followUp = marker();
  const followUps = chat.world.anthropic.on(followUp, 'Followed up.');

  await chat.command(`/claude ${task}`);
  await asked;
  const meanwhile = await nextRequest(chat);
  const queued = await chat.command(`/claude ${followUp}`);
  answer('Slow answer.');
  await chat.web.frame(
    ({ event }) => event?.type === 'command/done' && String(event.data['text']).startsWith('Followed'),
  );

  expect(meanwhile).not.toContain('Slow answer.');
  expect(queued.text).toMatch(/^Queued/);
  expect(followUps[0]?.text).toContain('Slow answer.');
});

test("the user's skills, files and /compact work in the tool's session, while a model's text stays text", async () => {
  const chat = await open({ 'note.txt': 'NOTE-CONTENT' });
  const lastRequest = () => chat.world.anthropic.requests.at(-1)?.text;

  const byModel = await chat.ask({ prompt: '/greet @note.txt' });
  expect(lastRequest()).not.toMatch(/GREET|NOTE-CONTENT/);

  const typed = await chat.errand('/claude /greet @note.txt');
  expect(lastRequest()).toContain('GREET @note.txt');
  expect(lastRequest()).toContain('NOTE-CONTENT');
  expect(sessionIdIn(typed.text)).toBe(sessionIdIn(byModel));
  expect((await chat.errand('/claude /compact')).text).toMatch(/^The session is compacted\./);
});

test('a task starts over if its session is gone, and says so', async () => {
  const chat = await open();
  const gone = sessionIdIn((await chat.errand('/claude One')).text);
  for (const file of globSync(chat.world.path(`home/.claude/projects/*/${gone}.jsonl`))) rmSync(file);

  const { text } = await chat.errand('/claude Two');

  expect(text).toMatch(new RegExp(`^done.*no longer has session ${gone}`, 's'));
  expect(sessionIdIn((await chat.errand('/claude Three')).text)).toBe(sessionIdIn(text));
});

test('a write outside the workspace is put to the user, though no turn is open', async () => {
  const chat = await open();
  const [task, target] = [marker(), join(chat.world.outside, marker())];
  chat.world.anthropic.on(task, write(target));
  const question = chat.next('question/requested');

  const end = chat.errand(`/claude ${task}`);
  await chat.web.respond(await question, { answer: { answers: [{ id: 'approval', selected: ['Reject'] }] } });

  expect((await end).text).toContain(`[denied: Write ${target}`);
  expect(existsSync(target)).toBe(false);
});

test('a failed task is an error in the chat, and the parent learns that', async () => {
  const chat = await open();
  const task = marker();
  const error = { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' };
  chat.world.anthropic.on(task, { error });

  expect(await chat.errand(`/claude ${task}`)).toEqual({ kind: 'error', text: expect.stringContaining('(billing)') });
  expect(await nextRequest(chat)).toMatch(/It has not succeeded.*\(billing\)/s);
});

test.for([
  ['/claude', /Say what Claude should do/],
  ['/claude-status stop', /Say which run to stop/],
  ['/claude-status stop 999', /No run has the number 999/],
  ['/claude-status use abc', /No session in .* has the id abc/],
  ['/claude-status use', /not understood.*use <session>/s],
] as const)('%s is refused with its remedy', async ([line, message]) => {
  const chat = await open();

  expect(await chat.command(line)).toEqual({ kind: 'error', text: expect.stringMatching(message) });
});

test('/claude-status lists a run, and stops it by its number', async () => {
  const chat = await open();
  const { task, asked } = heldTask(chat);
  await chat.command(`/claude ${task}`);
  await asked;

  const number = new RegExp(`(\\d+)\\. ${task}`).exec((await chat.command('/claude-status')).text)?.[1];
  const end = await chat.errand(`/claude-status stop ${number}`);

  expect(end).toEqual({ kind: 'error', text: expect.stringContaining('(cancelled)') });
  expect((await chat.command('/claude-status')).text).toMatch(/^0 running/);
});

test("/claude-status stops a model's call too", async () => {
  const chat = await open();
  const asked = Promise.withResolvers<void>();
  const result = chat.ask({}, () => {
    asked.resolve();
    return never;
  });
  await asked.promise;

  await chat.command('/claude-status stop');

  expect(await result).toMatch(/^Error: Claude Code failed \(cancelled\)/);
});

test('/claude-status lists a session that began outside dsh, and has calls continue it or a new one', async () => {
  const chat = await open();
  const options = { cwd: chat.folder, env: chat.world.env, extendEnv: false, stdin: 'ignore' } as const;
  const { stdout } = await execa(claudeBin, ['--print', '--output-format=json', 'Begun outside'], options);
  const { session_id: id } = JSON.parse(stdout);

  const listed = await chat.command('/claude-status');
  await chat.command(`/claude-status use ${id.slice(0, 8)}`);
  const continued = await chat.ask({});
  const marked = await chat.command('/claude-status');
  await chat.command('/claude-status new');

  expect(listed.text).toMatch(new RegExp(`Begun outside.*\\n +claude --resume ${id}`));
  expect(listed.text).not.toContain('begun in a terminal');
  expect(sessionIdIn(continued)).toBe(id);
  expect(marked.text).toContain('this conversation continues it');
  expect(marked.text).toMatch(/This conversation: \$0\.0*[1-9]\d* in 1 run\n/);
  expect(await chat.ask({})).toMatch(new RegExp(`claude-code session (?!${id})`));
});

test.skipIf(lacksTools('python3'))('/claude-status says which session was begun in a terminal', async () => {
  const world = await webWorld('tool-pro');
  // The answers to what the CLI asks at its first start.
  world.write({
    'home/.claude.json': {
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: [world.env['ANTHROPIC_API_KEY']?.slice(-20)] },
      projects: { [world.workspace]: { hasTrustDialogAccepted: true } },
    },
  });
  const inTerminal = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', claudeBin, 'Plan the checkout'];
  // Whatever else it would ask of the account's own hosts goes to the mock, which refuses it.
  const env = { ...world.env, HTTPS_PROXY: world.anthropic.url, NO_PROXY: '127.0.0.1' };
  const terminal = execa('python3', inTerminal, { cwd: world.workspace, env, extendEnv: false, reject: false });
  onTestFinished(async () => {
    terminal.kill();
    await terminal;
  });
  await using web = await startWeb(world);
  const chat = new Chat(world, web, await web.createSession(), world.workspace);
  const status = async () => (await chat.command('/claude-status')).text;

  await expect.poll(status, { interval: 500 }).toMatch(/^ {2}Plan the checkout · .* ago · begun in a terminal$/m);
  const id = /--resume (\S+)/.exec(await status())?.[1];

  expect((await chat.command(`/claude-status use ${id}`)).text).toContain('Close it in the terminal first');
});

test('/claude-status lists a worktree that awaits its merge', async () => {
  const world = await webWorld('tool-pro');
  world.write({ 'workspace/a.txt': 'a' });
  git(world, 'init', '-q');
  commitAll(world);
  await using web = await startWeb(world);
  const chat = new Chat(world, web, await web.createSession(), world.workspace);

  const receipt = await chat.ask({ isolation: 'worktree' }, write('b.txt'));

  const line = `A task · branch ${branchIn(receipt)} · session ${sessionIdIn(receipt)}`;
  expect((await chat.command('/claude-status')).text).toContain(line);
});
