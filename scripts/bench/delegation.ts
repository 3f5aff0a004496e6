// A delegation through real dsh with the default config, beside plugins on the Agent SDK.
// Usage: node delegation.ts [pattern of the rows to measure]
import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  callTool,
  createWorld,
  type PackageName,
  PACKAGES,
  processesIn,
  startWeb,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { elapsedMs, interleave, printTable, ratio, summary } from './measure.ts';
import { type Call, callMs } from './parts/parent.ts';
import { makeCheckout } from './parts/checkout.ts';

const ROUNDS = 15;
const WRITING_MS = 1500;
const SETTLE_MS = 400;
const OURS = 'subagent_claude_code';
const input = { description: 'A task', prompt: 'hi' };
const wanted = new RegExp(process.argv[2] ?? '', 'i');
const rows: string[][] = [];

type Sample = (world: World, web: Web, tool: string) => Promise<number>;

const fresh =
  (call: Partial<Call>, folder = '.'): Sample =>
  async (world, web, tool) => {
    const session = await web.createSession({ cwd: join(world.workspace, folder) });
    await sleep(SETTLE_MS);
    return callMs(world, web, session, { tool, input, ...call });
  };

const followUp: Sample = async (world, web, tool) => {
  const session = await web.createSession();
  await callMs(world, web, session, { tool, input });
  await sleep(SETTLE_MS);
  return callMs(world, web, session, { tool, input });
};

const inWorktree = fresh(
  { input: { ...input, prompt: 'edit a file', isolation: 'worktree' }, writingMs: WRITING_MS },
  'checkout',
);

async function until(holds: () => boolean): Promise<void> {
  for (const giveUpAt = Date.now() + 30_000; !holds(); await sleep(5)) {
    if (Date.now() > giveUpAt) throw new Error('Gave up waiting for a process.');
  }
}

const cancel: Sample = async (world, web, tool) => {
  const marker = randomUUID();
  const cwd = join(world.workspace, marker);
  mkdirSync(cwd);
  world.deepseek.on(marker, callTool(tool, { ...input, prompt: 'run for ever' }));
  world.anthropic.on('run for ever', callTool('Bash', { command: 'tail -f /dev/null' }));
  const sessionId = await web.createSession({ cwd });
  const turn = web.prompt(sessionId, marker);
  await until(() => processesIn(cwd).some(({ command }) => command === 'tail -f /dev/null'));
  const ms = await elapsedMs(async () => {
    await web.rpc('session.cancel', { sessionId });
    await until(() => processesIn(cwd).length === 0);
  });
  await turn;
  return ms;
};

async function measure(packages: readonly PackageName[], mcpServers: object, cases: Record<string, Sample>) {
  const profile = packages.length > 1 ? 'all five' : '`tool-pro`';
  const chosen = Object.entries(cases).filter(([name]) => wanted.test(`${name}, ${profile}`));
  if (chosen.length === 0) return;
  await using world = await createWorld({ 'home/.claude.json': { mcpServers } });
  await world.install('web', ...packages);
  await makeCheckout(world, join(world.workspace, 'checkout'), 200);
  world.anthropic.on('edit a file', callTool('Write', { file_path: 'new.txt', content: 'new' }));
  const baseline = { insert: [{ id: 'sdk', name: join(import.meta.dirname, 'parts/sdk-plugin.ts') }] };
  await using web = await startWeb(world, { stock: true, patch: [baseline] });
  for (const [name, sample] of chosen) {
    const { sdk, ours, floor } = await interleave(ROUNDS, {
      sdk: () => sample(world, web, 'sdk_claude'),
      ours: () => sample(world, web, OURS),
      floor: async () => (sample === followUp ? sample(world, web, 'sdk_kept') : 0),
    });
    const aboveFloor = sample === followUp ? `${summary(floor)}, ${ratio(ours, floor)}` : '';
    rows.push([name, profile, summary(sdk), summary(ours), ratio(sdk, ours), aboveFloor]);
  }
}

const usual = {
  'Follow-up': followUp,
  'Fresh, with writing time': fresh({ writingMs: WRITING_MS }),
  'Fresh, no writing time': fresh({}),
};
const slow = { command: process.execPath, args: [join(import.meta.dirname, 'parts/slow-server.ts')] };

await measure(['tool-pro'], {}, usual);
await measure(
  PACKAGES,
  {},
  {
    ...usual,
    'Four calls in one step': fresh({ writingMs: WRITING_MS / 2, times: 4 }),
    'One edit in a worktree': inWorktree,
    'Cancel, until the last process is gone': cancel,
  },
);
await measure(
  PACKAGES,
  { slow },
  { 'Slow MCP server, follow-up': followUp, 'Slow MCP server, fresh': usual['Fresh, with writing time'] },
);
printTable(['Through dsh, ms', 'Installed', 'SDK plugin', 'Ours', 'Lead', 'Floor, and ours against it'], rows);
