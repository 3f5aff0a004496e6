import { openPage, skipBrowserTests, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, webWorld } from './driver.ts';
import { commitAll, git } from './worktree-driver.ts';

type Page = Awaited<ReturnType<typeof openPage>>['page'];
type Locator = ReturnType<Page['locator']>;

const viewport = { width: 1280, height: 800 };

const LOOKS = [
  {
    language: 'en',
    colorScheme: 'light',
    menu: 'Check that Claude Code can be delegated to',
    healthy: 'Nothing to fix.',
    failed: 'To fix: login.',
    refusal: '✗ Login: The last run',
    status: '0 running',
    quota: 'Quota: none stated',
    question: 'Let Claude Code write to the rest of this repository?',
    answers: ['Allow, and remember it', 'Not in this session'],
  },
  {
    language: 'zh',
    colorScheme: 'dark',
    menu: '检查能否把任务交给 Claude Code',
    healthy: '没有需要修复的问题。',
    failed: '需要修复：登录。',
    refusal: '✗ 登录：上次运行',
    status: '0 个运行中',
    quota: '额度：暂无数据',
    question: '允许 Claude Code 写入此仓库的其余部分吗？',
    answers: ['允许并记住', '本会话不允许'],
  },
] as const;

/** Whether both ends of `words` are on the screen, and neither cut off nor covered. */
const shows = (element: Locator, words: string): Promise<boolean> =>
  element.evaluate((node, wanted) => {
    const { ownerDocument: page, firstChild: text } = node;
    const start = text?.textContent?.indexOf(wanted) ?? -1;
    if (!text || start < 0) return false;
    return [start, start + wanted.length - 1].every((index) => {
      const letter = page.createRange();
      letter.setStart(text, index);
      letter.setEnd(text, index + 1);
      const { x, y, width, height } = letter.getBoundingClientRect();
      return page.elementFromPoint(x + width / 2, y + height / 2) === node;
    });
  }, words);

async function expectInView(element: Locator, ...texts: string[]): Promise<void> {
  for (const text of texts) await expect.poll(() => shows(element, text), { message: text }).toBe(true);
}

async function type(page: Page, line: string): Promise<void> {
  await page.locator('textarea').fill(`${line} `);
  await page.keyboard.press('Enter');
}

/** Types a command, sees `headline` in its folded row, and gives the report that a click unfolds. */
async function openReport(page: Page, line: string, headline: string): Promise<Locator> {
  await type(page, line);
  const row = page.getByText(headline).first();
  await expectInView(row, headline);
  await row.click();
  return page.locator('pre', { hasText: headline });
}

test.skipIf(skipBrowserTests).for(LOOKS)('the reports are read at a glance: $language, $colorScheme', async (look) => {
  const world = await webWorld('tool-pro');
  world.write({ 'dsh/settings.yaml': { locale: { preference: look.language } }, 'workspace/app/a.txt': 'a' });
  git(world, 'init', '-q');
  commitAll(world);
  world.anthropic.on(
    'Commit it',
    bash('git -c user.name=a -c user.email=a@example.invalid commit --allow-empty -m empty'),
    'Committed.',
  );
  world.anthropic.on('Be refused', { error: { status: 401, type: 'authentication_error', message: 'Bad key.' } });
  await using web = await startWeb(world, { env: { CLAUDE_CODE_MAX_RETRIES: '0' } });
  await using browser = await openPage(web, world.path('workspace/app'), { viewport, colorScheme: look.colorScheme });
  const { page } = browser;

  await page.locator('textarea').fill('/claude');
  await expectInView(page.getByText(look.menu), look.menu);

  const healthy = await openReport(page, '/claude-doctor', look.healthy);
  await expectInView(healthy, 'writableRoots', '(Claude Code)');
  await page.getByText(look.healthy).first().click();

  await type(page, '/claude Commit it');
  for (const text of [look.question, ...look.answers]) await expectInView(page.getByText(text), text);
  await page.getByText(look.answers[0]).click();
  await page.getByRole('button', { name: /^(Submit|提交)/ }).click();
  await page.getByText('Committed.').waitFor();
  expect(git(world, 'log', '--format=%s', '-1')).toBe('empty');

  await expectInView(await openReport(page, '/claude-status', look.status), look.quota, 'claude --resume');
  await page.getByText(look.status).first().click();

  await type(page, '/claude Be refused');
  await page.getByText('Bad key.').first().waitFor();
  const failed = await openReport(page, '/claude-doctor', look.failed);
  await expectInView(failed, look.refusal, 'claude auth login');
  expect(await failed.textContent()).not.toMatch(/\S {2,}\S| --\w|api_key|DSH_/);
  expect(world.deepseek.requests).toEqual([]);
});
