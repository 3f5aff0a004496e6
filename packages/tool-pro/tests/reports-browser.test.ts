import { missingOn, openPage, type Page, SCREEN, skipBrowserTests, startWeb, typeMessage } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, webWorld } from './driver.ts';
import { commitAll, git } from './worktree-driver.ts';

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

/** Types a command, sees `headline` in its folded row, and unfolds it. */
async function openReport(page: Page, line: string, headline: string): Promise<void> {
  await typeMessage(page, `${line} `);
  const row = page.getByText(headline).first();
  expect(await missingOn(page, headline)).toEqual([]);
  await row.click();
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
  await using browser = await openPage(web, world.path('workspace/app'), { ...SCREEN, colorScheme: look.colorScheme });
  const { page } = browser;

  await page.locator('textarea').fill('/claude');
  expect(await missingOn(page, look.menu)).toEqual([]);

  await openReport(page, '/claude-doctor', look.healthy);
  expect(await missingOn(page, 'writableRoots', '(Claude Code)')).toEqual([]);
  await page.getByText(look.healthy).first().click();

  await typeMessage(page, '/claude Commit it');
  expect(await missingOn(page, look.question, ...look.answers)).toEqual([]);
  await page.getByText(look.answers[0]).click();
  await page.getByRole('button', { name: /^(Submit|提交)/ }).click();
  await page.getByText('Committed.').waitFor();
  expect(git(world, 'log', '--format=%s', '-1')).toBe('empty');

  await openReport(page, '/claude-status', look.status);
  expect(await missingOn(page, look.quota, 'claude --resume')).toEqual([]);
  await page.getByText(look.status).first().click();

  await typeMessage(page, '/claude Be refused');
  await page.getByText('Bad key.').first().waitFor();
  await openReport(page, '/claude-doctor', look.failed);
  const failed = page.locator('pre', { hasText: look.failed });
  expect(await missingOn(page, look.refusal, 'claude auth login')).toEqual([]);
  expect(await failed.textContent()).not.toMatch(/\S {2,}\S| --\w|api_key|DSH_/);
  expect(world.deepseek.requests).toEqual([]);
});
