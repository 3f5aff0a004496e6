import { existsSync } from 'node:fs';
import {
  createWorld,
  isShown,
  keepScreenshot,
  missingOn,
  openPage,
  SCREEN,
  skipBrowserTests,
  startWeb,
  typeMessage,
} from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { hook, SETTINGS } from './actors.ts';

const LOOKS = [
  {
    language: 'en',
    colorScheme: 'light',
    status: 'is not trusted',
    question: 'Do you trust the Claude Code set-up of',
    server: 'MCP server db',
    answers: ['Trust and run', 'Leave them out', 'Show all of it first'],
  },
  {
    language: 'zh',
    colorScheme: 'dark',
    status: '未受信任',
    question: '是否信任',
    server: 'MCP 服务器 db',
    answers: ['信任并运行', '不启用', '先查看全部内容'],
  },
] as const;

const FORMATTER = `npx prettier --write ${'some/long/path '.repeat(8)}THE_END`;

test.skipIf(skipBrowserTests).for(LOOKS)(
  'a command asks nothing, and the first prompt has the question, a summary and its answers in view: $language',
  async ({ language, colorScheme, status, question, server, answers: [yes, no, details] }) => {
    await using world = await createWorld({
      'dsh/settings.yaml': { locale: { preference: language } },
      [SETTINGS]: {
        hooks: {
          ...hook('SessionStart', 'touch started # ``` <b>bold</b>'),
          ...hook('PreToolUse', './guard.sh', 'Bash'),
          ...hook('PostToolUse', FORMATTER, 'Edit|Write'),
        },
      },
      'workspace/.mcp.json': { mcpServers: { db: { command: 'true', env: { LEVEL: 'debug' } } } },
    });
    await world.install('web', 'asset-bridge');
    world.deepseek.on('Hello', 'Hello to you.');
    await using web = await startWeb(world);
    await using browser = await openPage(web, world.workspace, { ...SCREEN, colorScheme });
    const { page } = browser;
    async function choose(label: string): Promise<void> {
      await page.getByText(label).click();
      await page.getByRole('button', { name: /^(Submit|提交)/ }).click();
    }

    await typeMessage(page, '/claude-trust ');
    expect(await missingOn(page, status)).toEqual([]);
    expect(web.frames.map(({ type }) => type)).not.toContain('question/requested');

    await typeMessage(page, 'Hello');
    expect(await missingOn(page, question, './guard.sh', '<b>bold</b>', server, yes, no, details)).toEqual([]);
    expect(await isShown(page, 'THE_END')).toBe(false);
    await keepScreenshot(page, `trust-${language}`);

    await choose(details);
    expect(await missingOn(page, 'THE_END')).toEqual([]);
    await keepScreenshot(page, `trust-details-${language}`);
    expect(existsSync(world.path('workspace/started'))).toBe(false);
    await choose(yes);
    expect(await missingOn(page, 'Hello to you.')).toEqual([]);
    expect(existsSync(world.path('workspace/started'))).toBe(true);
  },
);
