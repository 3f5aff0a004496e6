// What dsh spends as a session grows long and as a prompt grows large, beside a tool that does nothing.
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorld, type PackageName, PACKAGES, startWeb, type Web, type World } from '@dsh-claude/testkit';
import { interleave, median, printTable, ratio, summary } from './measure.ts';
import { callMs } from './parts/parent.ts';

const FOLLOW_UPS = 200;
const COMPARED = 15;
const SETTLE_MS = 100;
const PROMPT_BYTES = 10e6;
const MEMORY_ROUNDS = 3;

const SET_UPS: Record<string, { packages: readonly PackageName[]; tool: string }> = {
  'A tool that does nothing': { packages: [], tool: 'nothing' },
  '`tool-pro`': { packages: ['tool-pro'], tool: 'subagent_claude_code' },
  'All five': { packages: PACKAGES, tool: 'subagent_claude_code' },
};

function cpuMs({ process }: Web): number {
  const threads = globSync(`/proc/${process.pid}/task/*/schedstat`);
  return threads.reduce((sum, file) => sum + Number.parseInt(readFileSync(file, 'utf8')) / 1e6, 0);
}

const peakMb = ({ process }: Web): number =>
  Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${process.pid}/status`, 'utf8'))?.[1]) / 1000;

const start = (world: World): Promise<Web> =>
  startWeb(world, {
    stock: true,
    patch: [{ insert: [{ id: 'vitals', name: join(import.meta.dirname, 'parts/vitals-plugin.ts') }] }],
  });

/** The CPU time of each of the parent's turns in one new session. */
async function followUps(world: World, web: Web, tool: string): Promise<number[]> {
  const session = await web.createSession();
  const samples = [];
  for (let call = 0; call <= FOLLOW_UPS; call++) {
    const before = cpuMs(web);
    await callMs(world, web, session, { tool, input: { description: 'A task', prompt: 'hi' } });
    await sleep(SETTLE_MS);
    samples.push(cpuMs(web) - before);
  }
  return samples.slice(1);
}

async function measureCpu(world: World, tool: string): Promise<string[]> {
  await using web = await start(world);
  // A first session warms dsh up, which would otherwise flatter the later calls.
  await followUps(world, web, tool);
  const samples = await followUps(world, web, tool);
  const [first, last] = [samples.slice(0, COMPARED), samples.slice(-COMPARED)];
  return [summary(first), summary(last), ratio(last, first), (median(last) - median(first)).toFixed(1)];
}

async function addedPeakMb(world: World, tool: string): Promise<number> {
  await using web = await start(world);
  const call = async (prompt: string) =>
    callMs(world, web, await web.createSession(), { tool, input: { description: 'A task', prompt } });
  await call('hi');
  const before = peakMb(web);
  await call('word '.repeat(PROMPT_BYTES / 5));
  await sleep(10 * SETTLE_MS);
  return peakMb(web) - before;
}

const rows: string[][] = [];
for (const [name, { packages, tool }] of Object.entries(SET_UPS)) {
  await using world = await createWorld();
  if (packages.length > 0) await world.install('web', ...packages);
  const { peak } = await interleave(MEMORY_ROUNDS, { peak: () => addedPeakMb(world, tool) });
  rows.push([name, ...(await measureCpu(world, tool)), summary(peak)]);
}
printTable(['', 'First follow-ups, CPU ms', 'Last', 'Ratio', 'Added', 'Peak memory for a 10 MB prompt, MB'], rows);
