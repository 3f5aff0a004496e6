import { existsSync, readdirSync } from 'node:fs';
import { callTool, skipBrowserTests, type World } from '@dsh-claude/testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { markdown } from '../fixtures.ts';
import { bash, below, group, on, SETTINGS } from '../guards/settings.ts';
import { LOOKS, openScreen, type Screen, worldFor } from './screen.ts';

const MARKUP = '<img src=x id=planted> **bold**';

const PROJECT = below('workspace', {
  [SETTINGS]: {
    permissions: { deny: ['Read(.env)'], ask: ['Bash(git push *)'] },
    hooks: {
      UserPromptSubmit: [group('', `! grep -q password || { echo '${MARKUP}' >&2; exit 2; }`)],
      PreToolUse: [group('Grep', `echo '{"decision": "block",}'`)],
      PostToolUse: [group('Glob', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/gone.sh')],
    },
  },
  '.mcp.json': { mcpServers: { db: { command: 'no-such-server' } } },
  '.claude/commands/git/commit.md': markdown({ description: 'Commit what is staged' }, 'COMMIT-BODY'),
  '.claude/commands/deploy.md': markdown({ description: 'Ship it' }, '!`echo no disk; exit 3`'),
  '.claude/agents/reviewer.md': markdown({ name: 'reviewer', description: 'Finds faults in a diff' }),
});

const WORDS = {
  en: {
    command: 'List what is loaded from .claude',
    report: ['1 skipped or failed', 'Permission rules (2)', 'Correct its entry'],
    laterReport: '3 skipped or failed',
    server: 'The MCP server db did not start: its command no-such-server was not found',
    notStarted: 'The hook could not start',
    file: 'File: .claude/settings.json',
    blocked: 'A UserPromptSubmit hook blocked this',
    inline: 'failed with exit code 3',
    brokenJson: 'its output is not valid JSON',
    letThrough: 'So it blocked nothing.',
    asks: 'asks for approval of this call',
    reject: 'Reject',
    children: /1 subagent/,
    ended: 'dsh ended while your prompt was waiting.',
    stopped: 'The turn was stopped before it began.',
  },
  zh: {
    command: '列出 .claude 中已加载和未加载的内容',
    report: ['跳过或失败 1 项', '权限规则 (2)', '请修正它的配置'],
    laterReport: '跳过或失败 3 项',
    server: 'MCP 服务器 db 未能启动：找不到命令 no-such-server',
    notStarted: '钩子无法启动',
    file: '文件：.claude/settings.json',
    blocked: '被 UserPromptSubmit 钩子拦截',
    inline: '运行失败，退出码 3',
    brokenJson: '输出不是有效的 JSON',
    letThrough: '因此它没有拦截任何操作。',
    asks: '要求审批此调用',
    reject: '拒绝',
    children: /1 个子代理/,
    ended: '你的消息还在等待时，dsh 已退出。',
    stopped: '本轮尚未开始就被停止了。',
  },
};

describe.skipIf(skipBrowserTests).each(LOOKS)('one session, in $language and $colorScheme', (look) => {
  const words = WORDS[look.language];
  let world: World;
  let screen: Screen;
  beforeAll(async () => {
    world = await worldFor(look, PROJECT);
    screen = await openScreen(world, look);
  });
  afterAll(async () => {
    await screen[Symbol.asyncDispose]();
    await world[Symbol.asyncDispose]();
  });

  test('/claude-assets as the first thing typed shows the failed server, and the deny and ask rules', async () => {
    await screen.type('/claude-assets');
    expect(await screen.missing(words.command)).toEqual([]);
    await screen.box.press('Enter');
    expect(await screen.missing(...words.report, 'Read(.env)', 'Bash(git push *)')).toEqual([]);
    await screen.shot('report');
    expect(world.deepseek.requests).toEqual([]);
  });

  test('a failed server leads with its reason, and unfolds', async () => {
    await screen.page.getByText('claude-mcp', { exact: true }).scrollIntoViewIfNeeded();
    expect(await screen.missing(words.server)).toEqual([]);
    await screen.unfold('claude-mcp');
    expect(await screen.missing(words.file.replace(SETTINGS, '.mcp.json'))).toEqual([]);
    await screen.shot('server');
  });

  test('a hook whose script is missing names it in its row, and the model reads only English', async () => {
    const requests = world.deepseek.on('look around', callTool('glob', { pattern: '*' }), 'Looked.');
    await screen.send('look around');
    expect(await screen.missing('Looked.', words.notStarted, ' .claude/hooks/gone.sh')).toEqual([]);
    await screen.unfold('claude-hooks');
    expect(await screen.missing(words.file)).toEqual([]);
    await screen.shot('missing-script');
    expect(requests.at(-1)?.text).toContain(WORDS.en.server);
    expect(requests.at(-1)?.text).not.toMatch(/钩子|服务器/);
  });

  test("a blocked prompt shows the hook's words as text, and can be copied back", async () => {
    await screen.send(`my password is in\n${world.workspace}/notes`);
    expect(await screen.missing(words.blocked, MARKUP)).toEqual([]);
    await screen.unfold('claude-hooks');
    expect(await screen.missing(`my password is in\n${world.workspace}/notes`)).toEqual([]);
    await screen.shot('blocked');
    expect(await screen.page.locator('#planted').count()).toBe(0);
  });

  test('a failed inline command shows why, and gives the prompt back', async () => {
    await screen.send('/deploy to staging, carefully');
    expect(await screen.missing(words.inline)).toEqual([]);
    await screen.unfold('claude-skills');
    expect(await screen.missing('/deploy to staging, carefully')).toEqual([]);
    await screen.shot('inline');
  });

  test('a guard that prints broken JSON is said to have blocked nothing', async () => {
    world.deepseek.on('search it', callTool('grep', { pattern: 'x' }), 'Searched.');
    await screen.send('search it');
    expect(await screen.missing('Searched.', words.brokenJson)).toEqual([]);
    await screen.unfold('claude-hooks');
    expect(await screen.missing(words.letThrough)).toEqual([]);
    await screen.shot('broken-json');
  });

  test('a rejected ask says that the user said no', async () => {
    const requests = world.deepseek.on('push it', bash('git push origin'), 'Not pushed.');
    await screen.send('push it');
    expect(await screen.missing(words.asks)).toEqual([]);
    await screen.shot('ask');
    await screen.page.getByRole('button', { name: words.reject }).click();
    expect(await screen.missing('Not pushed.', 'the user said no.')).toEqual([]);
    await screen.shot('rejected');
    expect(requests.at(-1)?.text).not.toContain('no way to ask');
  });

  test("the menu finds a command by Claude's name, and the pick runs it", async () => {
    const requests = world.deepseek.on('COMMIT-BODY', 'Committed.');
    await screen.type('/git:');
    expect(await screen.missing('git:commit', 'Commit what is staged')).toEqual([]);
    await screen.shot('menu');
    await screen.box.press('Enter');
    await expect.poll(() => screen.box.inputValue()).toBe('/git:commit ');
    await screen.box.press('Enter');
    expect(await screen.missing('Committed.')).toEqual([]);
    expect(requests).toHaveLength(1);
  });

  test('the menu has a command that was added meanwhile, and each older one once', async () => {
    world.write({ 'workspace/.claude/commands/debug.md': markdown({ description: 'Added while dsh runs' }) });
    const offered = async () => {
      await screen.type('/d');
      await screen.type('/de');
      await screen.page.getByRole('option', { name: /^deploy/ }).waitFor();
      return screen.shows('Added while dsh runs');
    };
    await expect.poll(offered, { timeout: 30_000 }).toBe(true);
    expect(await screen.page.getByRole('option', { name: /^deploy/ }).count()).toBe(1);
  });

  test('an agent has its description in the menu, and its name as a child', async () => {
    await screen.type('/claude-agent-');
    expect(await screen.missing('Finds faults in a diff')).toEqual([]);
    world.deepseek.on('CHILD-TASK', 'Fine.');
    const task = { agent: 'reviewer', description: 'Check the diff', prompt: 'CHILD-TASK' };
    world.deepseek.on('have it checked', callTool('claude_agent', task), 'Checked.');
    await screen.send('have it checked');
    expect(await screen.missing('Checked.')).toEqual([]);
    await screen.page.getByRole('button', { name: words.children }).click();
    expect(await screen.missing('reviewer: Check the diff')).toEqual([]);
    await screen.shot('child');
    await screen.page.keyboard.press('Escape');
  });

  test('/claude-assets then counts the hooks that failed among what does not work', async () => {
    await screen.type('/claude-assets');
    expect(await screen.missing(words.command)).toEqual([]);
    await screen.box.press('Enter');
    expect(await screen.missing(words.laterReport, words.brokenJson, ' .claude/hooks/gone.sh')).toEqual([]);
    await screen.shot('later-report');
  });
});

test.skipIf(skipBrowserTests).each([
  { look: LOOKS[0], signal: 'SIGTERM' },
  { look: LOOKS[1], signal: 'SIGKILL' },
] as const)('a prompt that waits for the trust question comes back after a stop, and after $signal', async (given) => {
  const { look, signal } = given;
  const words = WORDS[look.language];
  await using world = await worldFor(look, below('workspace', { [SETTINGS]: on('Stop', '', 'true') }));
  const folder = world.path('dsh/dsh-claude/waiting-prompts');
  const stored = () => (existsSync(folder) ? readdirSync(folder) : []);
  {
    await using first = await openScreen(world, look, { trusted: false });
    await first.send('my first try');
    const { sessionId } = await first.web.frame(({ type }) => type === 'question/requested');
    await first.web.rpc('session.cancel', { sessionId });
    expect(await first.missing(words.stopped, 'my first try')).toEqual([]);

    const since = first.web.frames.length;
    await first.send('a long and careful prompt');
    await first.web.frame(({ type }) => type === 'question/requested', since);
    await expect.poll(stored).toHaveLength(1);
    first.web.process.kill(signal);
    await first.web.process;
  }
  await using second = await openScreen(world, look, { trusted: false });
  await second.page.getByRole('treeitem').nth(2).click();
  expect(await second.missing(words.ended)).toEqual([]);
  await second.unfold('claude-prompt');
  expect(await second.missing('a long and careful prompt')).toEqual([]);
  await second.shot('restart');
  expect(stored()).toEqual([]);
});

test.skipIf(skipBrowserTests)(
  '/claude-assets in a project that is not trusted says how to allow its hooks',
  async () => {
    const [look] = LOOKS;
    await using world = await worldFor(look, below('workspace', { [SETTINGS]: on('Stop', '', 'true') }));
    await using screen = await openScreen(world, look, { trusted: false });
    await screen.type('/claude-assets');
    expect(await screen.missing(WORDS.en.command)).toEqual([]);
    await screen.box.press('Enter');
    expect(await screen.missing('its folder is not trusted; allow it with /claude-trust')).toEqual([]);
    await screen.shot('untrusted');
  },
);
