import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  callTool,
  type DshOptions,
  dshPlugin,
  type Host,
  MODELS,
  type PackageName,
  type Reply,
  runHeadless,
  sessionLogs,
  type World,
} from '@dsh-claude/testkit';
import { expect } from 'vitest';
import { CLAUDE_PROJECT, together, write } from './claude-project.ts';

async function runTask(world: World, task: string, reply: Reply | undefined, options: DshOptions) {
  const requests = world.deepseek.on(task, ...(reply ? [reply] : []));
  const { exitCode, stderr } = await runHeadless(world, task, options);
  expect(exitCode, stderr).toBe(0);
  expect(stderr).not.toContain('dsh-claude:');
  return { first: requests[0], results: requests.at(-1)?.toolResults ?? [] };
}

async function expectHealthy(world: World): Promise<void> {
  const { exitCode, all } = await dshPlugin(world, 'headless', ['exec', 'dsh-claude-doctor']);
  expect(exitCode, all).toBe(0);
}

const USES_THE_SERVICE = `import { writeFileSync } from 'node:fs';
export const inject = ['claudeCode'];
export function apply(ctx) {
  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const task = { agent, signal, label: 'Ask', prompt: 'Ask core', session: { kind: 'ephemeral' } };
    const { outcome } = await ctx.claudeCode.delegate({ ...task, access: ctx.claudeCode.access(agent) });
    writeFileSync('answer.txt', outcome.text);
  });
}`;

/** Has each package do what it is for, in the world's headless profile. */
export const MAIN_JOBS: Record<PackageName, (world: World, on?: { host: Host }) => Promise<void>> = {
  async core(world, on) {
    world.write({ 'outside/user.mjs': USES_THE_SERVICE });
    world.anthropic.on('Ask core', 'Answer for core');
    const patch = [{ insert: [{ id: 'user', name: pathToFileURL(world.path('outside/user.mjs')).href }] }];

    await runTask(world, 'Use the service.', undefined, { ...on, patch });

    expect(readFileSync(world.path('workspace/answer.txt'), 'utf8')).toBe('Answer for core');
    await expectHealthy(world);
  },

  async 'tool-pro'(world, on) {
    const file_path = world.path('workspace/greeting.txt');
    world.write({ [file_path]: 'Helo' });
    world.anthropic.on(
      'Ask tool-pro',
      callTool('Read', { file_path }),
      callTool('Edit', { file_path, old_string: 'Helo', new_string: 'Hello' }),
      callTool('StructuredOutput', { answer: 42 }),
    );
    const schema = { type: 'object', properties: { answer: { type: 'number' } }, required: ['answer'] };
    const call = callTool('subagent_claude_code', {
      description: 'Ask',
      prompt: 'Ask tool-pro',
      output_schema: schema,
    });

    const { results } = await runTask(world, 'Delegate.', call, { ...on });

    expect(JSON.parse(results[0] ?? '')).toEqual({ answer: 42 });
    expect(readFileSync(file_path, 'utf8')).toBe('Hello');
    await expectHealthy(world);
  },

  async 'provider-live'(world, on) {
    world.anthropic.on('Ask provider-live', callTool('Bash', { command: 'echo seen-$((6 * 7))' }), 'Live answer');
    const call = callTool('claude_code', { description: 'Ask', task: 'Ask provider-live' });
    // Windows has no sandbox for Claude's shell, so below full access each command would need an approval.
    const access = process.platform === 'win32' ? 'danger-full-access' : 'workspace-write';

    const { results } = await runTask(world, 'Watch.', call, { ...on, access });

    expect(results[0]).toContain('Live answer');
    const children = sessionLogs(world).filter(({ header }) => header['origin'] === 'subagent');
    expect(JSON.stringify(children)).toContain('seen-42');
    await expectHealthy(world);
  },

  async effort(world, on) {
    const child = world.deepseek.on('Think hard', 'Thought.');
    const choice = { model: MODELS.strong, reasoningEffort: 'max', run_in_background: false };
    const call = callTool('subagent_select', { description: 'Think', prompt: 'Think hard', ...choice });

    const { results } = await runTask(world, 'Choose.', call, { ...on });

    expect(results[0]).toContain('Thought.');
    expect(child[0]?.body).toMatchObject({ model: MODELS.strong, reasoning_effort: 'max' });
  },

  async 'asset-bridge'(world, on) {
    world.write(CLAUDE_PROJECT);
    // After another job has worked in the folder, the project would be a change that needs approval.
    rmSync(join(world.dshHome, 'dsh-claude/approvals'), { recursive: true, force: true });
    const child = world.deepseek.on('Read for me', write('by-agent.txt'), 'I could only read.');
    const firstStep = together(
      callTool('skill', { name: 'count', args: 'sheep' }),
      callTool('claude_agent', { agent: 'reader', description: 'Read', prompt: 'Read for me' }),
      callTool('mcp__db__where', {}),
      write('precious.txt'),
      callTool('read', { file_path: 'secret.txt' }),
    );
    const patch = [{ id: 'claude-asset-bridge', config: { trustedWorkspaces: [world.workspace] } }];

    const { first, results } = await runTask(world, 'Use the project.', firstStep, { ...on, patch });

    const [skill, agent, server, hooked, denied] = results;
    expect(first?.text).toContain('Indent with three spaces.');
    expect(first?.toolNames).toEqual(expect.arrayContaining(['claude_agent', 'mcp__db__where']));
    expect(skill).toContain('Count 42 of the sheep.');
    expect(agent).toBe('I could only read.');
    expect(child[0]?.text).toContain('You only read.');
    expect(server).toContain('"name":"where"');
    expect(hooked).toContain('Leave that file alone.');
    expect(denied).toContain('The rule Read(secret.txt)');
    expect(['precious.txt', 'by-agent.txt'].filter((file) => existsSync(world.path(`workspace/${file}`)))).toEqual([]);
  },
};
