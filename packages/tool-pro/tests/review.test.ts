import { existsSync } from 'node:fs';
import { type Files, type ModelRequest, startWeb, type World } from '@dsh-claude/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { bash, Chat, mcpServers, sessionIdIn, write } from './driver.ts';
import { git, read, repository } from './worktree-driver.ts';

/** A deferred tool is only named in the text. */
const toolsIn = (request?: ModelRequest<unknown>): string => `${request?.text} ${request?.toolNames.join()}`;

async function chatIn(world: World): Promise<Chat> {
  await world.install('web', 'tool-pro');
  const web = await startWeb(world, { access: 'danger-full-access' });
  onTestFinished(() => web[Symbol.asyncDispose]());
  return new Chat(world, web, await web.createSession(), world.workspace);
}

test('a review has the conversation and the diff in a new session, and changes nothing even at full access', async () => {
  const world = await repository({ 'home/.claude.json': { mcpServers } });
  const chat = await chatIn(world);
  const usual = sessionIdIn(await chat.ask({}, 'Earlier work.'));
  // The CLI does not wait long for a server.
  await expect.poll(() => chat.ask({}).then(() => toolsIn(world.anthropic.requests.at(-1)))).toContain('mcp__files');
  world.write({ 'workspace/a.txt': 'staged\n' });
  git(world, 'add', '.');
  world.write({ 'workspace/.gitignore': 'out\n```\n', 'workspace/new.txt': 'new' });
  const escape = bash('echo x > a.txt', { dangerouslyDisableSandbox: true });
  const requests = world.anthropic.on('the naming', write('b.txt'), escape, bash('cat a.txt'), 'It looks wrong.');

  const review = await chat.errand('/claude-review the naming');

  expect(requests[0]?.text).toMatch(/<conversation>.*Earlier work\..*<\/conversation>/s);
  expect(requests[0]?.text).toMatch(/````\n.*\+```\n.*-base\n\+staged\n.*"new\.txt"/s);
  expect(toolsIn(requests.at(-1))).not.toContain('mcp__files');
  expect(requests.at(-1)?.toolResults.at(-1)).toContain('staged');
  expect(review).toEqual({ kind: 'success', text: expect.stringMatching(/^It looks wrong\./) });
  expect(chat.has('b.txt')).toBe(false);
  expect(read(world, 'workspace/a.txt')).toBe('staged\n');
  expect(sessionIdIn(review.text)).not.toBe(usual);
  expect(sessionIdIn(await chat.ask({}))).toBe(usual);
});

test('reading the diff runs nothing that the repository configures or selects', async () => {
  const attributes: Files = { 'workspace/.gitattributes': 'a.txt filter=x diff=x\nb.txt filter=own diff=own\n' };
  const world = await repository({ ...attributes, 'workspace/b.txt': 'b\n' });
  const program = world.path('outside/program');
  world.write({ [program]: `#!/bin/sh\ntouch ${world.path('outside/ran')}\ncat\n` });
  for (const key of ['core.fsmonitor', 'diff.external', 'diff.x.textconv', 'diff.x.command', 'filter.x.clean'])
    git(world, 'config', key, program);
  for (const key of ['diff.own.textconv', 'filter.own.clean']) git(world, 'config', '--global', key, program);
  world.write({ 'workspace/a.txt': 'changed a\n', 'workspace/b.txt': 'changed b\n' });
  const chat = await chatIn(world);

  await chat.errand('/claude-review');

  expect(world.anthropic.requests[0]?.text).toMatch(/\+changed a.*\+changed b/s);
  expect(existsSync(world.path('outside/ran'))).toBe(false);
});

test.each(['home', 'workspace'])(
  'with a Read rule in the settings of the %s, the diff gives only names',
  async (folder) => {
    const world = await repository({ [`${folder}/.claude/settings.json`]: { permissions: { deny: ['Read(a.txt)'] } } });
    world.write({ 'workspace/a.txt': 'MK_SECRET\n' });
    const chat = await chatIn(world);

    await chat.errand('/claude-review');

    expect(world.anthropic.requests[0]?.text).toContain('b/a.txt');
    expect(world.anthropic.requests[0]?.text).not.toContain('MK_SECRET');
  },
);

test('a repository with no commit has a diff, and one that git cannot read says so', async () => {
  const world = await repository();
  git(world, 'checkout', '-q', '--orphan', 'unborn');
  const chat = await chatIn(world);

  await chat.errand('/claude-review');
  expect(world.anthropic.requests[0]?.text).toContain('+base');

  world.write({ 'workspace/.git/index': 'damaged' });
  expect((await chat.errand('/claude-review')).text).toContain('[Claude was given no diff, because git failed');
});
