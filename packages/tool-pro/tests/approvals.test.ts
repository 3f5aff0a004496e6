import { existsSync, rmSync } from 'node:fs';
import { callTool, createWorld, openPage, skipBrowserTests, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, delegate, hook, marker, mcpServers, sharedWeb, write } from './driver.ts';

const openChat = sharedWeb({
  'home/.claude.json': { mcpServers },
  'home/.claude/settings.json': { permissions: { ask: ['Bash(mkdir *)'] } },
});
const choose = (id: string, label: string) => ({ answer: { answers: [{ id, selected: [label] }] } });

test('an approved edit or command outside the sandbox runs, once; a rejected one does not', async () => {
  const chat = await openChat();
  const [edited, rejected, touched, later] = [1, 2, 3, 4].map(() => chat.world.path(`outside/${marker()}`)) as [
    string,
    string,
    string,
    string,
  ];
  let request = chat.next('approval/requested');
  const turn = chat.ask(
    {},
    write(edited),
    write(rejected),
    bash(`touch ${touched}`, { dangerouslyDisableSandbox: true }),
    bash(`touch ${later}`),
  );
  const reasons: unknown[] = [];

  for (const outcome of ['allowed-once', 'rejected', 'allowed-once']) {
    const frame = await request;
    reasons.push(frame['reason']);
    if (reasons.length < 3) request = chat.next('approval/requested');
    await chat.web.respond(frame, { approvalId: frame['approvalId'], outcome });
  }

  expect(await turn).toMatch(/denied: Write .* rejected/);
  expect([edited, rejected, touched, later].map((path) => existsSync(path))).toEqual([true, false, true, false]);
  expect(reasons[0]).toBe(
    `Claude Code · task “A task”\nAllow Claude Code to use Write outside the workspace? ${edited}\nIt writes 1 line:\nwritten`,
  );
});

test.each([
  ['command', (path: string) => bash(`echo >> ${path}`, { dangerouslyDisableSandbox: true })],
  ['MCP tool', (path: string) => callTool('mcp__files__touch', { path })],
])('the same %s can be allowed for the session when it comes again, and for no other', async (_, call) => {
  const [chat, other] = [await openChat(), await openChat()];
  const path = chat.world.path(`outside/${marker()}`);
  const [panel, form] = [chat.next('approval/requested'), chat.next('question/requested')];
  const turn = chat.ask({}, call(path), call(path), call(path));

  await chat.web.respond(await panel, { approvalId: (await panel)['approvalId'], outcome: 'allowed-once' });
  await chat.web.respond(await form, choose('approval', 'Allow for this session'));

  expect(await turn).not.toContain('denied');
  rmSync(path);
  await chat.ask({}, call(path));
  expect(existsSync(path)).toBe(true);
  const elsewhere = other.next('approval/requested');
  const refused = other.ask({}, call(path));
  await other.web.respond(await elsewhere, { approvalId: (await elsewhere)['approvalId'], outcome: 'rejected' });
  expect(await refused).toContain('denied');
});

test("the user's own ask rule still asks about a command that is allowed for the session", async () => {
  const chat = await openChat();
  const call = bash('mkdir -p made', { dangerouslyDisableSandbox: true });
  const [panel, form] = [chat.next('approval/requested'), chat.next('question/requested')];
  const turn = chat.ask({}, call, call, call);
  await chat.web.respond(await panel, { approvalId: (await panel)['approvalId'], outcome: 'allowed-once' });
  await form;
  const third = chat.next('approval/requested');

  await chat.web.respond(await form, choose('approval', 'Allow for this session'));
  await chat.web.respond(await third, { approvalId: (await third)['approvalId'], outcome: 'rejected' });

  expect(await turn).toContain('[denied: Bash mkdir');
});

test('cancelling withdraws the question', async () => {
  const chat = await openChat();
  const [request, resolution] = [chat.next('approval/requested'), chat.next('approval/resolved')];
  const turn = chat.ask({}, write(chat.world.path('outside/never')));
  await request;

  await chat.web.rpc('session.cancel', { sessionId: chat.id });

  expect(await resolution).toMatchObject({ outcome: 'cancelled' });
  await turn;
});

test.each(['is idle', 'goes idle while the panel is open'])(
  'a job whose parent %s asks through the question form',
  async (state) => {
    const chat = await openChat();
    const [prompt, path] = [marker(), chat.world.path(`outside/${marker()}`)];
    const idle = Promise.withResolvers<void>();
    const panel = state === 'is idle' ? undefined : chat.next('approval/requested');
    const question = chat.next('question/requested');
    chat.world.anthropic.on(prompt, async () => (panel ?? (await idle.promise), write(path)));

    await chat.turn(delegate({ prompt, run_in_background: true }), async () => (await panel, 'Started.'));
    idle.resolve();
    await chat.web.respond(await question, choose('approval', 'Allow once'));

    expect(JSON.stringify((await question)['questions'])).toContain(path);
    await expect.poll(() => existsSync(path)).toBe(true);
  },
);

test("Claude's own question reaches the user, and the answer reaches Claude", async () => {
  const chat = await openChat();
  const options = ['Tabs', 'Spaces'].map((label) => ({ label, description: label }));
  const question = chat.next('question/requested');
  const asks = callTool('AskUserQuestion', {
    questions: [{ question: 'Indent how?', header: 'Style', options, multiSelect: false }],
  });
  const turn = chat.ask({}, asks, ({ toolResults }) => toolResults[0] ?? '');

  await chat.web.respond(await question, choose('question-1', 'Spaces'));

  expect(await turn).toMatch(/"Indent how\?"="Spaces"/);
});

test('the access level and plan mode are read at each call', async () => {
  const chat = await openChat();
  const tryToWrite = async (command: string, name: string) => {
    await chat.web.command(chat.id, command);
    await chat.ask(
      {},
      write(`${name}-edit`),
      bash(`touch ${name}-shell`),
      callTool('ExitPlanMode', {}),
      write(`${name}-edit`),
    );
    return [chat.has(`${name}-edit`), chat.has(`${name}-shell`)];
  };

  expect(await tryToWrite('/permission danger-full-access', 'a')).toEqual([true, true]);
  expect(await tryToWrite('/permission read-only', 'b')).toEqual([false, false]);
  expect(await tryToWrite('/permission workspace-write', 'c')).toEqual([true, true]);
  expect(await tryToWrite('/plan', 'd')).toEqual([false, false]);
  expect(await tryToWrite('/plan off', 'e')).toEqual([true, true]);
});

test.skipIf(skipBrowserTests)(
  'in the browser the user trusts the project, allows one request and rejects another',
  async () => {
    await using world = await createWorld({
      'workspace/.claude/settings.json': { hooks: hook('SessionStart', 'touch hook-ran') },
    });
    await world.install('web', 'tool-pro');
    world.deepseek.on('Ask Claude', delegate({ prompt: 'two files' }), 'All finished.');
    world.anthropic.on('two files', write(world.path('outside/yes.txt')), write(world.path('outside/no.txt')));
    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace);
    const { page } = browser;
    await page.locator('textarea').click();
    await page.locator('textarea').fill('Ask Claude');
    await page.keyboard.press('Enter');

    await page.getByText('touch hook-ran').waitFor();
    expect(existsSync(world.path('workspace/hook-ran'))).toBe(false);
    await page.getByText('Trust and run').click();
    await page.getByRole('button', { name: 'Submit' }).click();
    await page
      .getByRole('group')
      .getByText(/outside\/yes\.txt/)
      .waitFor();
    await page.getByRole('button', { name: 'Allow once' }).click();
    await page
      .getByRole('group')
      .getByText(/outside\/no\.txt/)
      .waitFor();
    await page.getByRole('button', { name: 'Reject' }).click();
    await page.getByText('All finished.').waitFor();

    expect(
      ['workspace/hook-ran', 'outside/yes.txt', 'outside/no.txt'].map((path) => existsSync(world.path(path))),
    ).toEqual([true, true, false]);
  },
);
