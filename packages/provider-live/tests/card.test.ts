import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  callTool,
  cardOf,
  isShown,
  keepScreenshot,
  missingOn,
  openPage,
  type Page,
  SCREEN,
  see,
  skipBrowserTests,
  startWeb,
  typeMessage,
} from '@dsh-claude/testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { claudeCode, heldCommand, row, worldForTest } from './driver.ts';

const write = (file_path: string, content: string) => callTool('Write', { file_path, content });
const refusal = (status: number, type: string, headers: Record<string, string>) => ({
  error: { status, type, message: 'Not now', headers },
});

describe.skipIf(skipBrowserTests)('in the browser', () => {
  test('with both packages, a card is live, leads to a child with whole rows, and outlasts a restart', async () => {
    const world = await worldForTest();
    await world.install('web', 'tool-pro', 'provider-live');
    world.write({
      'workspace/cart.js': 'const total = a + b;\n',
      'workspace/notes.md': 'Totals are floats.\n',
      'home/.claude/settings.json': { permissions: { deny: ['Bash(git push *)'] } },
    });
    const [cart, notes] = [world.path('workspace/cart.js'), world.path('workspace/notes.md')];
    const [working, killed] = [heldCommand(world), heldCommand(world)];
    const answer = `The total now adds **whole cents**.\n\n${'- One of many further remarks\n'.repeat(40)}`;
    world.deepseek.on(
      'Fix it',
      callTool('subagent_claude_code', { description: 'Fix rounding', prompt: 'cents' }),
      'Fixed.',
    );
    world.anthropic.on(
      'cents',
      { calls: [cart, notes].map((file_path) => ({ name: 'Read', input: { file_path } })) },
      callTool('Edit', { file_path: cart, old_string: 'a + b', new_string: 'addCents(a, b)' }),
      write(notes, 'Totals are in cents.\nRound last.\n'),
      callTool('Bash', { command: 'echo $((6 * 7)) checks', description: 'Run the checks' }),
      callTool('Bash', { command: 'git push origin main' }),
      working.step,
      answer,
    );
    world.deepseek.on(
      'Once more',
      claudeCode({ description: 'Never ends', task: 'for ever', run_in_background: true }),
      'Begun.',
    );
    world.anthropic.on('for ever', killed.step);
    const seeResult = async (page: Page) => {
      const card = cardOf(page, 'Fix rounding');
      await card.getByText('whole cents').waitFor();
      await card.scrollIntoViewIfNeeded();
      await see(
        card.getByText(/^denied: Bash git push origin main/),
        card.locator('strong', { hasText: 'whole cents' }),
        card.getByRole('listitem').filter({ hasText: 'cart.js+1-1' }),
        card.getByRole('listitem').filter({ hasText: 'notes.md+2-1' }),
        card.getByText(/^\$\d\.\d{4}$/),
        card.getByText(/^claude-\S+ · (\d+m )?\d+s$/),
      );
    };
    const seeChildRows = async (page: Page) => {
      await cardOf(page, 'Fix rounding').getByRole('button', { name: 'Open child session' }).click();
      for (const [name, ...texts] of [
        [/^Edit/, 'a + b', 'addCents(a, b)'],
        [/^Write/, 'Totals are floats.', 'Round last.'],
        [/Run the checks/, 'echo $((6 * 7)) checks', '42 checks'],
      ] as const) {
        await page.getByRole('button', { name }).first().press('Enter');
        await page.getByText(texts[1], { exact: true }).scrollIntoViewIfNeeded();
        await see(...texts.map((text) => page.getByText(text, { exact: true })));
      }
    };

    {
      await using web = await startWeb(world);
      await using browser = await openPage(web, world.workspace, SCREEN);
      const { page } = browser;
      await typeMessage(page, 'Fix it');
      await working.began();
      const card = cardOf(page, 'Fix rounding');
      const running = card.getByText(/^Running · claude-\S+ · /);
      await see(running, card.getByRole('button', { name: 'Open child session' }));
      await card.getByText(/^Bash touch/).waitFor();
      await expect.poll(() => running.innerText()).not.toBe(await running.innerText());
      await keepScreenshot(page, 'card-running');
      await page.reload();
      await card.getByText(/^Bash touch/).waitFor();
      working.release();
      await page.getByText('Fixed.').waitFor();
      await seeResult(page);
      await keepScreenshot(page, 'card-done');
      await typeMessage(page, 'Once more');
      await killed.began();
      await see(cardOf(page, 'Never ends').getByText(/^Running · in the background/));
      web.process.kill('SIGKILL');
    }

    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace, SCREEN);
    const { page } = browser;
    const openParent = () => page.getByRole('treeitem', { name: /Fix it/ }).click();
    await openParent();
    await see(cardOf(page, 'Never ends').getByText(/dsh ended before Claude had finished/));
    await seeResult(page);
    await seeChildRows(page);
    await keepScreenshot(page, 'child-rows');

    // As an older release left the session.
    await openParent();
    rmSync(world.path('dsh/dsh-claude/cards'), { recursive: true });
    await page.reload();
    const old = cardOf(page, 'Fix rounding');
    await see(cardOf(page, 'Never ends').getByText(/whose result is not on record/));
    await old.scrollIntoViewIfNeeded();
    await see(old.locator('strong'), old.getByText(/^denied: Bash git push/), old.getByText(/cart\.js \(\+1 -1\)/));
    await keepScreenshot(page, 'card-old');
  }, 240_000);

  test('alone, in Chinese and dark: an alias, a retry, failures, Stop, a job, and hostile text', async () => {
    const world = await worldForTest();
    await world.install('web', 'provider-live');
    world.write({ 'dsh/settings.yaml': 'locale:\n  preference: zh\n' });
    const fetched: unknown[] = [];
    const server = createServer((request, response) => response.end(String(fetched.push(request.url))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    await using web = await startWeb(world, { patch: [row({ aliases: { ask_haiku: { model: 'haiku' } } })] });
    await using browser = await openPage(web, world.workspace, { ...SCREEN, colorScheme: 'dark' });
    const { page } = browser;
    const start = async (label: string, args: object, ...steps: Parameters<typeof world.anthropic.on>[1][]) => {
      const [prompt, task] = [`prompt ${label.length}-`, `task ${label.length}-`];
      world.deepseek.on(prompt, claudeCode({ description: label, task, ...args }, 'ask_haiku'), `${prompt} over`);
      world.anthropic.on(task, ...steps);
      await typeMessage(page, prompt);
      return { card: cardOf(page, label), turnEnd: () => page.getByText(`${prompt} over`).waitFor() };
    };

    const limited = await start('限流', {}, refusal(429, 'rate_limit_error', { 'retry-after': '40' }));
    await see(limited.card.getByText(/^API 请求失败（429.*\d+ 秒后进行第 1 次重试/));
    await keepScreenshot(page, 'card-retry-zh');
    await page.getByRole('button', { name: /^停止/ }).click();
    await see(limited.card.getByText('Claude 已被停止'), limited.card.getByText(/^已停止 · /));

    const failed = await start('登录页', {}, refusal(401, 'authentication_error', { 'x-should-retry': 'false' }));
    await see(failed.card.getByText('Claude Code 登录失败'), failed.card.getByText(/\/claude-doctor/));
    await failed.turnEnd();
    const refused = await start('参数有误', { modle: 'opus' });
    await see(
      refused.card.getByText(/There is no argument "modle"/),
      refused.card.locator('.facts', { hasText: '失败' }),
    );
    await refused.turnEnd();
    await keepScreenshot(page, 'card-failed-zh');

    const label = `<img src="${url}/label">`;
    const held = heldCommand(world);
    const answer = [
      `Tag <img src="${url}/tag" onerror="document.title='run'">`,
      `![a pixel](${url}/markdown) ![by name][pixel]\n\n[pixel]: ${url}/reference`,
      `[a script](javascript:document.title='run') and [a page](${url}/page)`,
    ].join('\n\n');
    const job = await start(
      label,
      { run_in_background: true },
      write(world.path('workspace/<i>.txt'), 'x\n'),
      held.step,
      answer,
    );
    await job.turnEnd();
    await see(job.card.getByText(/^运行中 · 后台任务 · claude-haiku/));
    held.release();
    await job.card.getByText('a script').waitFor();
    await page.reload();
    // Each card grows when its details arrive, which can move this one after it has been scrolled to.
    await expect
      .poll(async () => {
        await job.card.scrollIntoViewIfNeeded();
        return isShown(page, '<i>.txt');
      })
      .toBe(true);
    await see(
      ...[label, 'Tag <img src=', '[图片：a pixel]', '<i>.txt', '更改了 3 个文件'].map((text) =>
        job.card.getByText(text),
      ),
    );
    await keepScreenshot(page, 'card-hostile-zh');
    expect(await job.card.locator('img, script, i:not(.dot)').count()).toBe(0);
    expect(await job.card.locator('a').allInnerTexts()).toEqual(['a page']);
    expect(fetched).toEqual([]);

    await failed.card.getByRole('button', { name: '打开子会话' }).click();
    await see(page.getByText(/由 Claude Code 回答/), page.getByText(/Claude Code 登录失败：/));
  }, 240_000);

  test("a child's page shows what Claude waits for and leads to the answer, also in a follow-up", async () => {
    const world = await worldForTest();
    await world.install('web', 'provider-live');
    const [first, second] = [world.path('outside/first.txt'), world.path('outside/second.txt')];
    const held = heldCommand(world);
    world.deepseek.on('Go', claudeCode({ description: 'Write outside', task: 'one file' }), 'Written.');
    world.anthropic.on('one file', held.step, write(first, 'one\n'), 'The first is there.');
    world.anthropic.on('another file', write(second, 'two\n'.repeat(60)), 'The second is there.');
    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace, SCREEN);
    const { page } = browser;
    const openChild = () => page.getByRole('button', { name: 'Open child session' }).click();
    const goToAnswer = page.getByRole('button', { name: 'Answer in the parent session' });
    const request = (path: string) => page.getByRole('region').getByText(`Write outside the workspace? ${path}`);

    await typeMessage(page, 'Go');
    await openChild();
    await page.getByText(/Claude Code answers, on/).waitFor();
    held.release();
    await see(request(first), goToAnswer);
    await keepScreenshot(page, 'child-waits');
    await goToAnswer.click();
    await see(page.getByText(/^Waiting for your answer: Allow Claude Code to use Write/));
    await page.getByRole('button', { name: 'Allow once' }).click();
    await page.getByText('Written.').waitFor();

    await openChild();
    await page.getByText(/^Claude asked you in the parent session/).waitFor();
    expect(await goToAnswer.count()).toBe(0);
    await typeMessage(page, 'another file');
    await see(request(second), goToAnswer);
    await goToAnswer.click();
    await see(page.getByText('Allow once'), page.getByText('Reject', { exact: true }));
    await page.getByText('Allow once').click();
    await page.getByRole('button', { name: 'Submit' }).click();
    await openChild();
    await see(page.getByText('The second is there.'));
  });

  test("with only a Chinese browser to go by: a question of ours names the task, and a picked session's turn ends in a card", async () => {
    const world = await worldForTest();
    await world.install('web', 'provider-live');
    world.write({ 'workspace/app/a.txt': '' });
    execFileSync('git', ['init', '-q'], { cwd: world.workspace, env: world.env });
    const long = `echo \u202e${'padding '.repeat(160)}; echo LAST`;
    const commit = world.anthropic.on(
      '提交代码',
      callTool('Bash', { command: 'git add .' }),
      callTool('Bash', { command: long, dangerouslyDisableSandbox: true }),
      '没有提交。',
    );
    world.anthropic.on(
      '写文件',
      write(world.path('outside/no.txt'), ''),
      write(world.path('workspace/app/b.txt'), 'b\n'),
    );
    await using web = await startWeb(world, { patch: [row({ modelPicker: true })] });
    await using browser = await openPage(web, world.path('workspace/app'), { ...SCREEN, locale: 'zh-CN' });
    const { page } = browser;
    const form = page.locator('[data-question-key]');
    const card = cardOf(page, '提交代码');

    await typeMessage(page, '/claude 提交代码');
    await see(form.getByText('Claude Code · 任务“提交代码” · 代码仓库'), card.getByText(/允许 Claude Code 写入此仓库/));
    await form.getByPlaceholder('输入你的答案').fill('Leave git alone');
    await page.keyboard.press('Enter');
    expect(await missingOn(page, `共 ${long.length} 个字符`, '允许一次')).toEqual([]);
    await keepScreenshot(page, 'approval-long-zh');
    await page.getByRole('button', { name: '放弃整组问题' }).click();
    await page.waitForFunction(`document.querySelector('.dsh-claude[data-state=done] section') !== null`);
    expect(await card.count(), 'no card is still running beside the result').toBe(1);
    await see(card.getByText('没有提交。'));
    expect(commit.at(-1)?.toolResults[0]).toContain('answered: Leave git alone');
    expect(await card.innerText()).toContain('echo \\u{202e}padding');

    const { sessionId } = await web.frame(({ type }) => type === 'question/requested');
    await web.rpc('session.selectModel', { sessionId, provider: 'dsh-claude', model: 'sonnet' });
    await typeMessage(page, '写文件');
    await page.getByRole('button', { name: '拒绝' }).click();
    const receipt = cardOf(page, '本轮');
    await see(receipt.getByText(/^已拒绝：Write/), receipt.getByText('b.txt'));
    await see(page.getByText('It was rejected when approval was asked for.', { exact: true }));
    await keepScreenshot(page, 'picked-zh');
  });

  test("where the page gets no answer about cards, dsh's own rows remain", async () => {
    const world = await worldForTest();
    await world.install('web', 'provider-live');
    world.deepseek.on('Go', claudeCode({ task: 'plain' }), 'Over.');
    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace, SCREEN);
    const { page } = browser;
    await page.route('**/dsh-claude/**', (route) =>
      route.request().method() === 'POST' ? route.abort() : route.continue(),
    );
    await page.reload();

    await typeMessage(page, 'Go');

    expect(await missingOn(page, 'Tool call', 'Over.')).toEqual([]);
  });
});
