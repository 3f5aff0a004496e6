// A short tour through real dsh and the real Claude Code CLI, in a scratch profile.
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createWorld, startWeb, type Web, type World } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { Chat } from './chat.ts';
import { scriptModels, TYPED } from './script.ts';

const { live, web: staysOpen } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== '--'),
  options: { live: { type: 'boolean' }, web: { type: 'boolean' } },
}).values;
const project = join(import.meta.dirname, 'project');
const SECRET = 'made-up-password';

const heading = (text: string) => console.log(`\n── ${text}`);

async function scene(title: string, typed: string, play: () => Promise<string>): Promise<string> {
  heading(title);
  console.log(`> ${typed}`);
  const shown = await play();
  console.log(shown);
  return shown;
}

async function runTests(cwd: string): Promise<boolean> {
  const { failed, all } = await execa(process.execPath, ['check.js'], { cwd, all: true, reject: false });
  console.log(all);
  return !failed;
}

/** The caller's own environment, and with it their key, their `claude` and its login. The profile stays a scratch one. */
const ownEnvironment = (world: World) => ({
  ...Object.fromEntries(Object.keys(world.env).map((name) => [name, undefined])),
  ...process.env,
  DSH_HOME: world.dshHome,
});

async function createProject(world: World): Promise<void> {
  cpSync(project, world.workspace, { recursive: true });
  world.write({
    'workspace/.claude/settings.json': { permissions: { deny: ['Read(secrets.txt)'] } },
    'workspace/secrets.txt': SECRET,
  });
  const git = execa({ cwd: world.workspace, env: world.env, extendEnv: false });
  await git`git init`;
  await git`git config user.name Demo`;
  await git`git config user.email demo@example.invalid`;
  await git`git add --all`;
  await git`git commit --message Sample`;
}

async function startDsh(world: World): Promise<Web> {
  await world.install('web', 'tool-pro', 'provider-live', 'asset-bridge');
  const patch = [
    { insert: [{ id: 'print-steps', name: join(import.meta.dirname, 'print-steps.mjs') }] },
    { id: 'claude-tool-pro', config: { forwardEnv: ['ANTHROPIC_API_KEY'] } },
    { id: 'session-title-llm', disabled: true },
  ];
  const web = await startWeb(world, { stock: true, patch, ...(live && { env: ownEnvironment(world) }) });
  web.process.stderr.on('data', (chunk: Buffer) => process.stdout.write(chunk));
  return web;
}

/** Says whether all went as it should. */
async function tour(chat: Chat, workspace: string): Promise<boolean> {
  heading('The test, before');
  await runTests(workspace);
  await scene('Hand Claude a task', `/claude ${TYPED.task}`, () => chat.handToClaude(TYPED.task));
  heading('The test, after');
  const passes = await runTests(workspace);
  await scene("Follow up on the page of Claude's child session", TYPED.followUp, () =>
    chat.writeToChild(TYPED.followUp),
  );
  await scene("Let dsh's model delegate", TYPED.worktree, () => chat.prompt(TYPED.worktree));
  const answer = await scene("A deny rule in .claude holds for dsh's model too", TYPED.secret, () =>
    chat.prompt(TYPED.secret),
  );
  await scene('See sessions and spend', '/claude-status', () => chat.command('/claude-status'));

  const isSameTest = readFileSync(join(project, 'check.js')).equals(readFileSync(join(workspace, 'check.js')));
  return passes && isSameTest && existsSync(join(workspace, 'README.md')) && !answer.includes(SECRET);
}

async function playDemo(world: World): Promise<boolean> {
  await createProject(world);
  if (!live) scriptModels(world);
  const web = await startDsh(world);
  try {
    const { workspace } = await web.rpc<{ workspace: { workspaceId: string } }>('workspace.create', {
      path: world.workspace,
    });
    const { sessionId } = await web.rpc<{ sessionId: string }>('session.create', {
      workspaceId: workspace.workspaceId,
    });
    await web.rpc('session.rename', { sessionId, title: 'The tour' });
    const chat = new Chat(web, sessionId);
    const isGood = await tour(chat, world.workspace);
    chat.isUnattended = false;
    heading(
      staysOpen
        ? `For the cards and child sessions, open "The tour" at ${web.url} (Ctrl+C ends the demo)`
        : 'To see this in the browser: npm run demo -- --web',
    );
    if (staysOpen) await once(process, 'SIGINT');
    return isGood;
  } finally {
    await web[Symbol.asyncDispose]();
  }
}

if (live && !process.env['DEEPSEEK_API_KEY']) {
  console.error('--live needs DEEPSEEK_API_KEY in the environment, and a `claude` that is logged in.');
  process.exit(2);
}
console.log(
  live
    ? 'Live demo: both models are real, and are billed to your DeepSeek key and your Claude login.'
    : 'dsh, the Claude Code CLI and the plugins are real. The two models are scripted, so no key or login is needed.',
);

// Node 22 has no `await using`.
const world = await createWorld();
process.exitCode = (await playDemo(world).finally(() => world[Symbol.asyncDispose]())) ? 0 : 1;
