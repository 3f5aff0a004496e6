// What users made with the first release must work after an update. That release is built from this repository's history.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import {
  callTool,
  createWorld,
  type DeepSeekBody,
  dshPlugin,
  MODELS,
  PACKAGES,
  repoRoot,
  runInstaller,
  startWeb,
  type Step,
  tarballOf,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { execa } from 'execa';
import { beforeAll, describe, expect, test } from 'vitest';
import { CLAUDE_PROJECT, write } from '../claude-project.ts';

const FIRST_RELEASE = '4901114';
const GIT_USER = '[user]\nname = test\nemail = test@example.invalid\n';
const NOTING_HOOK = { hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'touch hooked' }] }] } };

/** Its workspace is a clone at the first release. */
let earlier: World;

async function succeed(running: ReturnType<typeof runInstaller>): Promise<string> {
  const { exitCode, all } = await running;
  expect(exitCode, all).toBe(0);
  return all;
}

const inClone = (program: string, ...args: string[]) => succeed(runInstaller(earlier, program, args));
const earlierTarball = (name: string) => earlier.path(`outside/${name}.tgz`);

beforeAll(async () => {
  earlier = await createWorld();
  return () => earlier[Symbol.asyncDispose]();
});

beforeAll(async () => {
  await execa('pnpm', ['run', 'build'], { cwd: repoRoot });
  await inClone('git', 'clone', repoRoot, '.');
  await inClone('git', 'checkout', FIRST_RELEASE);
  await inClone('pnpm', 'install', '--frozen-lockfile', '--prefer-offline');
  for (const name of PACKAGES)
    await inClone('pnpm', '--filter', `@dsh-claude/${name}`, 'pack', '--out', earlierTarball(name));
});

describe('a profile that worked with the first release', () => {
  let world: World;
  let web: Web;
  let turns = 0;
  const stored = { chat: '', refusedChat: '', child: '', worktreeSession: '', branch: '' };

  const delegate = (prompt: string, more = {}) =>
    callTool('subagent_claude_code', { description: 'A task', prompt, ...more });
  const git = (...args: string[]) => succeed(runInstaller(world, 'git', args));
  const questions = () => web.frames.filter(({ type }) => type === 'question/requested');
  const children = async () =>
    (await web.rpc<{ entries: { id: string; mode: string }[] }>('subagent.list', { parentSessionId: stored.chat }))
      .entries;

  /** One turn of one step. Gives its tool result. Fails if dsh asks a question that `answer` does not cover. */
  async function turn(chat: string, step: Step<DeepSeekBody>, answer?: number): Promise<string> {
    const prompt = `turn-${++turns}-`;
    const requests = world.deepseek.on(prompt, step);
    const asked = web.frame(({ type }) => type === 'question/requested', web.frames.length).catch(() => undefined);
    const ended = web.prompt(chat, prompt).then(() => undefined);
    const question = await Promise.race([asked, ended]);
    expect(question !== undefined, JSON.stringify(question)).toBe(answer !== undefined);
    if (question && answer !== undefined) {
      const [{ id, options }] = question['questions'] as [{ id: string; options: { label: string }[] }];
      await web.respond(question, { answer: { answers: [{ id, selected: [options[answer]?.label] }] } });
    }
    await ended;
    return requests.at(-1)?.toolResults.at(-1) ?? '';
  }

  async function workWithFirstRelease(): Promise<void> {
    const [yes, no] = [0, 1];
    world.anthropic.on('Remember', 'The word is heron.');
    world.anthropic.on('Begin apart', callTool('Write', { file_path: 'first.txt', content: 'first' }));
    stored.chat = await web.createSession();
    await turn(stored.chat, delegate('Remember'), yes);
    stored.child = (await children())[0]?.id ?? '';
    const receipt = await turn(stored.chat, delegate('Begin apart', { isolation: 'worktree' }));
    stored.worktreeSession = /\[claude-code session (\S+)/.exec(receipt)?.[1] ?? '';
    stored.branch = /branch (dsh-claude\/\w+)/.exec(receipt)?.[1] ?? '';
    stored.refusedChat = await web.createSession({ cwd: world.outside });
    await turn(stored.refusedChat, delegate('Remember'), no);
    expect(await web.command(stored.chat, '/claude-status'), 'a command that came later').toBeUndefined();
  }

  beforeAll(async () => {
    world = await createWorld({
      ...CLAUDE_PROJECT,
      'home/.gitconfig': GIT_USER,
      // The project's MCP server writes it.
      'workspace/.gitignore': 'starts.log',
      'outside/.claude/settings.json': NOTING_HOOK,
      'dsh/settings.yaml': `subagent-effort: { model: ${MODELS.strong}, reasoningEffort: max }`,
    });
    return async () => {
      await web[Symbol.asyncDispose]();
      await world[Symbol.asyncDispose]();
    };
  });

  beforeAll(async () => {
    for (const args of [['init'], ['add', '--all'], ['commit', '--message', 'Start']]) await git(...args);
    await succeed(
      dshPlugin(world, 'web', [
        'add',
        ...PACKAGES.map(earlierTarball),
        `file:${earlier.path('workspace/examples/plugin')}`,
      ]),
    );
    world.write({
      'dsh/profiles/web/cordis.patch.yml': readFileSync(earlier.path('workspace/examples/patches/one-live-tool.yml')),
    });
    web = await startWeb(world, { stock: true });
    await workWithFirstRelease();
    await web[Symbol.asyncDispose]();

    await succeed(dshPlugin(world, 'web', ['add', ...(await Promise.all(PACKAGES.map(tarballOf)))]));
    web = await startWeb(world, { stock: true });
  });

  test('continues its Claude session, and opens its child beside a new one', async () => {
    const claude = world.anthropic.on('Which word?', 'Heron.');

    expect(await turn(stored.chat, delegate('Which word?'))).toMatch(/^Heron\./);

    const address = { parentSessionId: stored.chat, childSessionId: stored.child, mode: 'one-shot' };
    expect(claude[0]?.text).toContain('The word is heron.');
    expect(JSON.stringify(await web.rpc('subagent.history', address))).toContain('The word is heron.');
    expect((await children()).map(({ mode }) => mode)).toEqual(['one-shot', 'one-shot', 'continuable']);
    expect((await web.command(stored.chat, '/claude-status'))?.result.text).toContain('this conversation continues it');
  });

  test("keeps the yes: the project's hook and server run", async () => {
    world.anthropic.on('Overwrite', callTool('Write', { file_path: 'precious.txt', content: '' }));

    expect(await turn(stored.chat, write('precious.txt'))).toContain('Leave that file alone.');
    expect(await turn(stored.chat, delegate('Overwrite'))).toContain('Leave that file alone.');
    expect(await turn(stored.chat, callTool('mcp__db__where', {}))).toContain('"name":"where"');
    expect(existsSync(world.path('workspace/precious.txt'))).toBe(false);
  });

  test('keeps the no', async () => {
    expect(await turn(stored.refusedChat, delegate('Remember'))).toContain('not trusted');
    expect(existsSync(world.path('outside/hooked'))).toBe(false);
    expect(questions()).toEqual([]);
  });

  test('continues its worktree, which is removed once it is merged', async () => {
    world.anthropic.on('Go on apart', callTool('Write', { file_path: 'second.txt', content: 'second' }));

    expect(await turn(stored.chat, delegate('Go on apart', { session_id: stored.worktreeSession }))).toContain(
      stored.branch,
    );
    const merge = await turn(
      stored.chat,
      callTool('bash', { description: 'Merge', command: `git merge ${stored.branch}` }),
    );

    expect(await git('ls-files', '*.txt'), merge).toMatch(/first\.txt\nsecond\.txt/);
    await expect.poll(() => git('branch'), { timeout: 30_000 }).not.toContain(stored.branch);
  });

  test("keeps its subagents' settings", async () => {
    const child = world.deepseek.on('Think hard', 'Thought.');

    await turn(
      stored.chat,
      callTool('subagent_select', { description: 'Think', prompt: 'Think hard', run_in_background: false }),
    );

    expect(child[0]?.body).toMatchObject({ model: MODELS.strong, reasoning_effort: 'max' });
  });

  test("runs that release's example plugin", async () => {
    world.anthropic.on('It is sorted', 'It is not.');

    expect(await turn(stored.chat, callTool('second_opinion', { claim: 'It is sorted' }))).toMatch(/^It is not\./);
  });
});

test("the first release's tests of its demo, patches, plugin and script pass on this build", async () => {
  for (const name of PACKAGES) {
    const cwd = join(earlier.workspace, 'packages', name);
    rmSync(join(cwd, 'dist'), { recursive: true });
    await execa('tar', ['-xzf', await tarballOf(name), '--strip-components=1'], { cwd });
  }
  // That test finds the CLI's process by a flag which it is no longer started with.
  const pluginTest = earlier.path('workspace/examples/tests/plugin.test.ts');
  earlier.write({ [pluginTest]: readFileSync(pluginTest, 'utf8').replace('--print', '--input-format') });
  const files = ['demo', 'patches', 'plugin', 'standalone'].map((name) => `examples/tests/${name}.test.ts`);

  const report = await inClone('node_modules/.bin/vitest', 'run', '-c', '.config/vitest.config.ts', ...files);

  expect(report).toMatch(/Test Files.*4 passed/);
});
