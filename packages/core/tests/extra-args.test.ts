import { callTool } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { CLIS, cliPids, resume, setUp } from './setup.ts';

describe.each(CLIS)('on the %s CLI', (_, command) => {
  test("a flag takes all its values, beside the library's own", async () => {
    const { claude, api } = await setUp({}, { command: command() });
    const touch = (name: string) => callTool('Bash', { command: `touch ${name}` });
    api.on('go', touch('a'), touch('b'), touch('c'), callTool('mcp__caller__probe', {}), 'Done.');
    const extraArgs = ['--allowedTools', 'Bash(touch a)', 'Bash(touch b)'];
    const localTools = { probe: { description: 'A probe', run: () => 'ran' } };

    const { denials } = await claude.run({ prompt: 'go', extraArgs, localTools }).result;

    expect(denials).toMatchObject([{ input: { command: 'touch c' } }]);
  });

  test.each([
    [['--no-such-flag'], 'unknown option'],
    [['--agent'], 'argument missing'],
    [['--debug-to-stderr', 'stray'], 'unknown option'],
  ])('%j fails with the words of the CLI', async (extraArgs, cause) => {
    const { claude } = await setUp({}, { command: command() });

    expect(await claude.run({ prompt: 'go', extraArgs }).result).toMatchObject({
      error: {
        category: 'input',
        message: expect.stringContaining(cause),
        remedy: expect.stringContaining('extraArgs'),
      },
    });
  });
});

test('equal flags keep the process, and others replace it', async () => {
  const { claude, world } = await setUp();
  const { sessionId } = await claude.run({ prompt: 'go', extraArgs: ['--fallback-model', 'sonnet'] }).result;
  const pidsAfter = async (...extraArgs: string[]) => {
    await claude.run({ prompt: 'again', session: resume(sessionId), extraArgs }).result;
    return cliPids(world);
  };
  const first = cliPids(world);

  expect(await pidsAfter('--fallback-model=sonnet')).toEqual(first);
  expect(await pidsAfter('--fallback-model=haiku')).not.toEqual(first);
});

test('a reserved flag starts no process', async () => {
  const { claude } = await setUp();
  const run = claude.run({ prompt: 'go', extraArgs: ['--model', 'opus'] });

  expect(await run.result).toMatchObject({ error: { category: 'input', remedy: 'Use the option `model`.' } });
  expect(await run.cleanup).toBe('none');
});

test('nor does the variable that stands for --bare', async () => {
  const { claude } = await setUp();
  const run = claude.run({ prompt: 'go', env: { CLAUDE_CODE_SIMPLE: '1' } });

  expect(await run.result).toMatchObject({ error: { category: 'input', message: expect.stringContaining('guard') } });
  expect(await run.cleanup).toBe('none');
});

test("a client's agent does the run, and does not keep the models from being listed", async () => {
  const agent = '---\nname: reviewer\ndescription: Reviews\n---\nYou review with care.';
  const files = { 'workspace/.claude/agents/reviewer.md': agent };
  const { claude, api } = await setUp(files, { extraArgs: ['--agent', 'reviewer'] });

  await claude.run({ prompt: 'go' }).result;

  expect(api.requests[0]?.text).toContain('You review with care.');
  expect(await claude.models()).not.toEqual([]);
});
