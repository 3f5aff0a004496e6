import { cpSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, claudeBin, createWorld, repoRoot, runInstaller, tarballOf, type World } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';

const zod = realpathSync(new URL('../node_modules/zod', import.meta.url));

let world: World;

beforeAll(async () => {
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2024',
    strict: true,
    noEmit: true,
    types: ['node'],
    typeRoots: [join(repoRoot, 'node_modules/@types')],
  };
  world = await createWorld({
    'workspace/package.json': { type: 'module', private: true },
    'workspace/tsconfig.json': { compilerOptions },
    'workspace/standalone.ts': readFileSync(new URL('../standalone.ts', import.meta.url)),
  });
  cpSync(new URL('../library', import.meta.url), world.workspace, { recursive: true });
  const { exitCode, all } = await runInstaller(world, 'pnpm', ['add', await tarballOf('core'), `link:${zod}`]);
  if (exitCode !== 0) throw new Error(all);
});

afterAll(() => world[Symbol.asyncDispose]());

const runScript = (...args: string[]) =>
  execa(process.execPath, args, {
    cwd: world.workspace,
    env: world.env,
    extendEnv: false,
    reject: false,
  });

test("core's tarball brings no dsh along, and its types hold without one", async () => {
  const installed = readdirSync(world.path('workspace/node_modules/.pnpm'));
  const tsc = await execa('tsc', ['--project', world.workspace], { preferLocal: true, cwd: repoRoot, reject: false });

  expect(installed.filter((name) => /^@deepseek-ai\+(dsh|cordis)/.test(name))).toEqual([]);
  expect(tsc).toMatchObject({ stdout: '', exitCode: 0 });
});

test('the script prints the tool calls, the answer and the structured follow-up', async () => {
  world.anthropic.on('What is it?', callTool('Glob', { pattern: '*.ts' }), 'An example.');
  const followUp = world.anthropic.on('Give that answer a title.', callTool('StructuredOutput', { title: 'Example' }));

  const { stdout, exitCode } = await runScript('standalone.ts', 'What is it?');

  expect([exitCode, ...stdout.split('\n')]).toEqual([
    0,
    '· Glob {"pattern":"*.ts"}',
    'An example.',
    '{"title":"Example"}',
  ]);
  expect(followUp[0]?.text).toContain('An example.');
});

test('the script reports a failure with its category, and exits with 1', async () => {
  world.anthropic.on('Too much', {
    error: { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' },
  });

  expect(await runScript('standalone.ts', 'Too much')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(/^billing: /),
  });
});

test('send.ts passes a typed line to the running Claude', async () => {
  const script = runScript('send.ts', 'Look around');
  const look = callTool('Glob', { pattern: '*.md' });
  const typeLine = () => (script.stdin.end('Skip the docs\n'), look);
  const workUntilHeard = ({ text }: { text: string }) => (text.includes('Skip the docs') ? 'Skipped.' : look);
  world.anthropic.on('Look around', typeLine, ...Array.from({ length: 200 }, () => workUntilHeard));

  expect((await script).stdout).toMatch(/^(· Glob\n)+> Skip the docs\nSkipped\.$/);
});

test('typed-value.ts prints a value that has been through its schema', async () => {
  world.anthropic.on('Describe this project', callTool('StructuredOutput', { name: ' demo ', languages: ['TS', 'C'] }));

  expect((await runScript('typed-value.ts')).stdout).toBe('demo is written in TS and C');
});

test("local-tools.ts lets Claude read and change the script's own data", async () => {
  const requests = world.anthropic.on(
    'Reserve three',
    callTool('mcp__caller__stock', {}),
    callTool('mcp__caller__reserve', { article: 'nuts', count: 3 }),
    callTool('mcp__caller__reserve', { article: 'bolts', count: 3 }),
    'Only the bolts.',
  );

  const { stdout } = await runScript('local-tools.ts');

  expect(requests.at(-1)?.toolResults).toEqual(['{"bolts":12,"nuts":2}', 'Only 2 are left.', 'Reserved.']);
  expect(stdout).toBe('Only the bolts.\n{"bolts":9,"nuts":2}');
});

test('extra-args.ts replaces the system prompt and allows one command', async () => {
  const requests = world.anthropic.on(
    'Which Node',
    callTool('Bash', { command: 'node -p process.version' }),
    'That one.',
  );

  const { stdout } = await runScript('extra-args.ts');

  expect(JSON.stringify(requests[0]?.body.system)).toContain('You answer in one line.');
  expect(requests[1]?.toolResults).toEqual([process.version]);
  expect(stdout).toBe('That one.');
});

test('sessions.ts prints the newest session first, with the line that resumes it', async () => {
  const { stdout: json } = await execa(claudeBin, ['--print', '--output-format=json', 'Name the files'], {
    cwd: world.workspace,
    env: world.env,
    extendEnv: false,
    stdin: 'ignore',
  });

  const [first, second] = (await runScript('sessions.ts')).stdout.split('\n');

  expect(first).toMatch(/\d.* {2}Name the files$/);
  expect(second).toBe(`  claude --resume ${JSON.parse(json).session_id}`);
});
