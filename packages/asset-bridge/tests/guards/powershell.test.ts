// dsh's PowerShell rows, which it mounts on Windows alone, also work here.
import { existsSync, readFileSync } from 'node:fs';
import {
  callTool,
  createWorld,
  type Files,
  providePowerShell,
  lacksTools,
  runHeadless,
  type World,
} from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { markdown } from '../fixtures.ts';
import { bash, below, command, group, on, RECORD, recordsIn, SETTINGS } from './settings.ts';

const AS_ON_WINDOWS = [
  ...['bash-sandbox', 'tool-bash'].map((id) => ({ id, disabled: true })),
  ...['pwsh-sandbox', 'tool-pwsh'].map((id) => ({ id, disabled: false })),
];

const pwsh = (text: string) => callTool('pwsh', { command: text, description: 'Run it' });

async function project(files: Files): Promise<World> {
  const world = await createWorld(below('workspace', files));
  await world.install('headless', 'asset-bridge');
  return world;
}

const run = (world: World, task: string, patch: readonly object[] = []) =>
  runHeadless(world, task, {
    patch: [{ id: 'claude-asset-bridge', config: { trustedWorkspaces: [world.workspace] } }, ...patch],
  });

test('pwsh calls meet the rules, and each hook hears the name that its matcher has', async () => {
  const hooks = { PreToolUse: [group('Bash', `${RECORD} # old`), group('Bash|PowerShell', RECORD)] };
  await using world = await project({
    [SETTINGS]: { hooks, permissions: { deny: ['Read(.env)', 'PowerShell(Remove-Item *)'] } },
    '.env': 'hunter2',
  });
  const requests = world.deepseek.on('[go]', pwsh('Get-Content .env'), pwsh('del x'), pwsh('& $tool'), 'done');

  await run(world, '[go]', AS_ON_WINDOWS);

  const seen = requests.at(-1)?.text;
  expect(seen).toContain('The rule Read(.env)');
  expect(seen).toContain('The rule PowerShell(Remove-Item *)');
  expect(seen).toContain('The command computes what it runs');
  const names = recordsIn(world.workspace).map((record) => String(record['tool_name']));
  expect(names.slice(0, 2).toSorted()).toEqual(['Bash', 'PowerShell']);
});

test('a call does not pass a guard that has no shell to run in', async () => {
  const guard = on('PreToolUse', 'Bash', command('exit 0', { shell: 'powershell' }));
  await using world = await project({ '.claude/settings.local.json': { ...guard, env: { PATH: '/nowhere' } } });
  const requests = world.deepseek.on('[go]', bash('echo > made'), 'done');

  await run(world, '[go]');

  expect(requests.at(-1)?.text).toContain('PowerShell was not found');
  expect(existsSync(world.path('workspace/made'))).toBe(false);
});

test('a guard is not displaced by one with the same command and another shell', async () => {
  const hooks = [command('exit 2', { shell: 'powershell' }), command('exit 2', { shell: 'bash' })];
  const settings = { hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] }, env: { PATH: '/nowhere' } };
  await using world = await project({ '.claude/settings.local.json': settings });
  const requests = world.deepseek.on('[go]', bash('echo'), 'done');

  await run(world, '[go]');

  expect(requests.at(-1)?.text).toContain('A PreToolUse hook blocked this');
});

test.skipIf(lacksTools('pwsh'))("a PowerShell guard's script blocks with exit code 2", async () => {
  await using world = await project({
    [SETTINGS]: on('PreToolUse', 'PowerShell', command('& "${CLAUDE_PROJECT_DIR}/guard.ps1"', { shell: 'powershell' })),
    'guard.ps1': "if ([Console]::In.ReadToEnd() -match '禁止') { [Console]::Error.Write('不行'); exit 2 }",
  });
  providePowerShell(world);
  const requests = world.deepseek.on('[go]', pwsh('ni 禁止'), pwsh('ni allowed'), 'done');

  await run(world, '[go]', AS_ON_WINDOWS);

  expect(requests.at(-1)?.text).toContain('blocked this: 不行');
  expect(existsSync(world.path('workspace/allowed'))).toBe(true);
});

test.skipIf(lacksTools('pwsh')).each([
  ['PowerShell', AS_ON_WINDOWS],
  ['bash', []],
])("where dsh's shell is %s, inline commands run in their own, and arguments stay text", async (_, patch) => {
  const value = '$(ni bad); "a" * `b';
  await using world = await project({
    '.claude/commands/posix.md': '!`printf "%s|" $0 "$0" \'$0\' > posix.txt`',
    '.claude/commands/power.md': markdown(
      { shell: 'powershell' },
      '!`Write-Output $0 "$0" \'$0\' $0.txt | Join-String -Separator "|" | Set-Content -NoNewline power.txt`',
    ),
    '.claude/commands/fails.md': '!`exit 3`',
  });
  providePowerShell(world);
  const calls = ['posix', 'power', 'fails'].map((name) => callTool('skill', { name, args: `'${value}'` }));
  const requests = world.deepseek.on('[go]', ...calls, 'done');

  await run(world, '[go]', patch);

  const written = (name: string) => readFileSync(world.path(`workspace/${name}`), 'utf8');
  expect(written('posix.txt')).toBe(`${value}|`.repeat(3));
  expect(written('power.txt')).toBe(`${`${value}|`.repeat(3)}${value}.txt`);
  expect(requests.at(-1)?.text).toContain('failed with exit code 3');
});
