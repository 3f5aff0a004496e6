import { startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { Chat, webWorld, write } from './driver.ts';
import { branchIn, commitAll, git } from './worktree-driver.ts';

test("commands and notices follow a change of dsh's language, and the model's text stays English", async () => {
  const world = await webWorld('tool-pro');
  world.write({ 'workspace/a.txt': 'a', 'dsh/settings.yaml': { locale: { preference: 'en' } } });
  git(world, 'init', '-q');
  commitAll(world);
  await using web = await startWeb(world);
  const chat = new Chat(world, web, await web.createSession(), world.workspace);
  expect((await chat.command('/claude-status stop')).text).toMatch(/^Say which run to stop/);

  world.save('dsh/settings.yaml', { locale: { preference: 'zh' } });

  await expect.poll(async () => (await chat.command('/claude-status stop')).text).toMatch(/^请指明要停止哪个运行/);
  expect(JSON.stringify(await web.rpc('commands/list', { args: { agentId: chat.id } }))).toContain(
    '把任务直接交给 Claude Code',
  );
  expect((await chat.command('/claude-status new')).text).toBe('下个任务将使用新的 Claude 会话。');

  const branch = branchIn(await chat.ask({ isolation: 'worktree' }, write('b.txt')));
  expect((await chat.command('/claude-status')).text).toMatch(new RegExp(`^工作树\n.*分支 ${branch}`, 'm'));
  git(world, 'update-ref', '-d', `refs/heads/${branch}`);
  const notice = chat.nextNotice();
  await chat.turn('Noted.');

  expect((await notice).text).toContain(`${branch} 未经合并就被删除了`);
  expect(world.deepseek.requests.at(-1)?.text).toMatch(/start a new session.*to take the work: git merge/s);
  expect(world.deepseek.requests.at(-1)?.text).not.toMatch(/工作树|Claude Code 会话/);
});
