import { existsSync, globSync, readFileSync } from 'node:fs';
import {
  callTool,
  cardOf,
  keepScreenshot,
  openPage,
  SCREEN,
  see,
  skipBrowserTests,
  startWeb,
  typeMessage,
} from '@dsh-claude/testkit';
import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { bash, delegate, webWorld, write } from './driver.ts';

const echoResult = ({ toolResults }: { toolResults: readonly string[] }) => toolResults.at(-1) ?? '';

const DELETE_FILES = callTool('AskUserQuestion', {
  questions: [
    {
      question: 'Delete the unused files?',
      header: 'Clean-up',
      multiSelect: false,
      options: ['Yes', 'No'].map((label) => ({ label, description: '' })),
    },
  ],
});

describe.skipIf(skipBrowserTests)('in the browser, with this package alone', () => {
  test('the commands, a queued call, a worktree and an ephemeral call have cards', async () => {
    const world = await webWorld('tool-pro');
    world.write({ 'workspace/a.txt': 'a\n' });
    const commit = 'git init -q; git add .; git -c user.name=a -c user.email=a@example.invalid commit -qm Start';
    execaSync('sh', ['-c', commit], { cwd: world.workspace, env: world.env });
    const release = Promise.withResolvers<void>();
    world.anthropic.on('Add a cart', write('cart.js'), () => release.promise.then(() => 'Added **the cart**.'));
    world.anthropic.on('Add a till', 'Added the till.');
    world.anthropic.on('Give a second opinion', 'It looks right.');
    world.anthropic.on('apart', write('apart.js'), 'Worked apart.');
    world.anthropic.on('in secret', 'A passing thought.');
    world.deepseek.on('Isolate', delegate({ description: 'Try it', prompt: 'apart', isolation: 'worktree' }), 'Tried.');
    world.deepseek.on('Forget', delegate({ description: 'Think', prompt: 'in secret', session_mode: 'ephemeral' }));
    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace, SCREEN);
    const { page } = browser;

    await typeMessage(page, '/claude Add a cart');
    const first = cardOf(page, 'Add a cart');
    await see(first.getByText(/^Running · claude-\S+ · \d+s$/), first.getByText('Thinking…'));
    await typeMessage(page, '/claude Add a till');
    await see(cardOf(page, 'Add a till').getByText(/^queued: waiting for another call/));
    await keepScreenshot(page, 'command-running');
    release.resolve();
    await see(page.getByText('Added the till.'));
    await page.reload();
    await see(
      first.locator('strong', { hasText: 'the cart' }),
      first.getByRole('listitem').filter({ hasText: 'cart.jsnew+1' }),
    );
    await keepScreenshot(page, 'command-done');

    await typeMessage(page, '/claude-review ');
    const review = cardOf(page, 'Review');
    await see(review.getByText('It looks right.'), review.getByText(/because this is a review/));

    await typeMessage(page, 'Isolate');
    await page.getByText('Tried.').waitFor();
    await see(cardOf(page, 'Try it').getByText(/^Worktree branch dsh-claude\//));
    await keepScreenshot(page, 'card-worktree');

    await typeMessage(page, 'Forget');
    await see(cardOf(page, 'Think').getByText('A passing thought.'));
    const stored = globSync(world.path('dsh/dsh-claude/cards/*')).map((file) => readFileSync(file, 'utf8'));
    expect(stored).toHaveLength(4);
    expect(stored.map((record) => JSON.parse(record).value.card.label)).not.toContain('Think');

    await page.getByRole('button', { name: 'Branch into a new conversation' }).last().click();
    await page.getByRole('treeitem', { name: /\(1\)/, selected: true }).waitFor();
    await cardOf(page, 'Try it')
      .getByText(/^Worktree branch dsh-claude\//)
      .waitFor();
  }, 240_000);

  test('a request says who asks and what will happen, takes typed text, and closing it is a no', async () => {
    const world = await webWorld('tool-pro');
    const [plan, report] = [world.path('outside/plan.md'), world.path('outside/report.md')];
    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace, SCREEN);
    const { page } = browser;
    const panel = page.getByRole('group', { name: 'Approval details' }).locator('div');
    const reject = page.getByRole('button', { name: 'Reject' });

    const command = '# tidy up\n  rm -rf build\u202e';
    world.deepseek.on('Tidy', delegate({ description: 'Tidy up', prompt: 'two requests' }), 'Nothing done.');
    world.anthropic.on(
      'two requests',
      write(plan, '# Plan\n<b>one</b>\n'),
      bash(command, { dangerouslyDisableSandbox: true }),
    );
    await typeMessage(page, 'Tidy');
    await see(panel, reject);
    expect((await panel.innerText()).split('\n')).toEqual([
      'Claude Code · task “Tidy up”',
      `Allow Claude Code to use Write outside the workspace? ${plan}`,
      'It writes 2 lines:',
      '# Plan ↵',
      '<b>one</b>',
    ]);
    await reject.click();
    await see(panel.filter({ hasText: 'It runs 2 lines:' }), reject);
    expect((await panel.innerText()).split('\n').slice(-2)).toEqual(['# tidy up ↵', '  rm -rf build\\u{202e}']);
    await keepScreenshot(page, 'approval-command');
    await reject.click();
    await page.getByText('Nothing done.').waitFor();

    const firstIsOpen = Promise.withResolvers<void>();
    const calls = ['Clean the docs', 'Clean the code'].flatMap(
      (description) => delegate({ description, prompt: description, session_mode: 'persistent' }).calls ?? [],
    );
    world.deepseek.on('Both', { calls }, 'Both over.');
    const closed = world.anthropic.on('Clean the docs', DELETE_FILES, 'Kept.');
    const subagent = callTool('Agent', { description: 'Find dead code', prompt: 'search', run_in_background: false });
    const answered = world.anthropic.on('Clean the code', () => firstIsOpen.promise.then(() => DELETE_FILES), subagent);
    world.anthropic.on('search', write(plan));
    await typeMessage(page, 'Both');
    await see(page.getByText('Claude Code · task “Clean the docs” · Clean-up'));
    firstIsOpen.resolve();
    await page.getByRole('button', { name: 'Dismiss all questions' }).click();
    await see(page.getByText('Claude Code · task “Clean the code” · Clean-up'));
    await keepScreenshot(page, 'question');
    await page.getByText('Yes', { exact: true }).click();
    await page.getByRole('button', { name: 'Submit' }).click();
    await see(panel.filter({ hasText: 'Claude Code · task “Clean the code” · subagent “Find dead code”' }));
    await reject.click();
    await page.getByText('Both over.').waitFor();
    await cardOf(page, 'Clean the docs')
      .getByText(/^denied: AskUserQuestion Delete the unused files\? · /)
      .waitFor();
    expect(closed.at(-1)?.toolResults.at(-1)).toContain('counts as a no');
    expect(answered.at(-1)?.toolResults[0]).toContain('"Delete the unused files?"="Yes"');

    world.write({
      'dsh/settings.yaml': `${readFileSync(world.path('dsh/settings.yaml'), 'utf8')}locale:\n  preference: zh\n`,
    });
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.getByRole('button', { name: '设置', exact: true }).waitFor();
    const long = write(report, 'A line of the report\n'.repeat(60));
    const job = world.anthropic.on('写报告', long, long, echoResult);
    await typeMessage(page, '/claude 写报告');
    const form = page.locator('[data-question-key]');
    await see(...['任务“写报告”', '（工作区之外）', '允许一次', '也可以输入'].map((text) => form.getByText(text)));
    expect(await form.locator('pre').innerText()).toContain(`${report}\n将写入 60 行：\nA line of the report\n`);
    await keepScreenshot(page, 'approval-form-zh');
    await form.getByPlaceholder('输入你的答案').fill('No, put it in docs/');
    await page.keyboard.press('Enter');
    await expect.poll(() => job.at(-1)?.toolResults.at(-1)).toContain('answered: No, put it in docs/');
    await web.frame(
      ({ type }) => type === 'question/requested',
      web.frames.findLastIndex(({ type }) => type === 'question/resolved'),
    );
    await page.getByRole('button', { name: '放弃整组问题' }).click();
    const card = cardOf(page, '写报告');
    await see(card.getByText(/你没有允许，并回复：No, put it in docs\//), card.getByText(/你在审批时拒绝了它/));
    await keepScreenshot(page, 'card-denied-zh');
    expect(job.at(-1)?.toolResults.at(-1)).toContain('It was rejected');
    expect(existsSync(report)).toBe(false);
  }, 240_000);
});
