// Runs a case on the real CLI and on the bridge in real dsh.
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, type Reply, type World } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { vi } from 'vitest';
import { link, type sharedWeb } from '../fixtures.ts';
import { below, linesOf, SETTINGS } from '../guards/settings.ts';
import type { Act, Call, Case, Observation, Run } from './case.ts';

type Dsh = ReturnType<typeof sharedWeb>;
type ToCall = (call: Call) => { name: string; input: unknown };

/** Fields whose values differ from run to run, or name the model. Both sides must have them, with the same type. */
const VOLATILE = /^(?:session_id|prompt_id|\w*transcript_path|tool_use_id|agent_id|duration_ms|model|effort)$/;
/** Fields that dsh has nothing to fill with. A case among the known differences shows that. */
const CLAUDE_ONLY =
  /^(?:context_window|background_tasks|session_crons|permission_suggestions|noOutputExpected|durationMs|totalMatches|countIsComplete)$/;

export function inputsIn(root: string): unknown[] {
  const comparable = (key: string, value: unknown) => {
    if (CLAUDE_ONLY.test(key)) return undefined;
    if (VOLATILE.test(key)) return typeof value;
    if (typeof value !== 'string') return value;
    // Claude Code repeats a path as the model wrote it; ours is always absolute.
    return value
      .replace(key === 'filePath' ? `${root}/` : root, key === 'filePath' ? '' : 'ROOT')
      .replace(/ ?\[\w+-\d+\]/, '');
  };
  return linesOf(join(root, 'hooks.log')).map((line) => JSON.parse(line, comparable));
}

export function observe(run: Run, look?: Case['look']): Observation {
  // Claude Code quotes a hook's command, which is no part of its output.
  const shown = run.requests.map(({ text }) => text.replaceAll(/\[(?:echo|grep|printf) .*?\]: /g, '')).join('\n');
  return {
    inputs: inputsIn(run.root),
    made: readdirSync(run.root)
      .flatMap((name) => /^(.*)\.made$/.exec(name)?.[1] ?? [])
      .sort(),
    markers: [...new Set(shown.match(/MK_\w+/g))].sort(),
    requests: new Set(run.requests.map(({ text }) => text)).size,
    seen: look?.(run),
  };
}

function filled<Value>(value: Value, words: Readonly<Record<string, string>>): Value {
  let json = JSON.stringify(value);
  for (const [word, text] of Object.entries(words)) json = json.replaceAll(word, JSON.stringify(text).slice(1, -1));
  return JSON.parse(json);
}

const asClaude: ToCall = ([name, input]) => ({ name, input });

const asDsh: ToCall = ([tool, input]) => {
  const { skill, subagent_type: agent, timeout, ...rest } = input as Record<string, unknown>;
  if (tool === 'Skill') return { name: 'skill', input: { ...rest, name: skill } };
  if (tool === 'Agent' && agent === 'general-purpose') return { name: 'subagent', input: rest };
  if (tool === 'Agent') return { name: 'claude_agent', input: { ...rest, agent } };
  if (tool === 'Bash') return { name: 'bash', input: { ...rest, timeoutMs: timeout } };
  return { name: tool.startsWith('mcp__') ? tool : tool.toLowerCase(), input };
};

function toStep(act: Act, toCall: ToCall): string | Reply {
  if (typeof act === 'string') return act;
  if ('length' in act) return { calls: [toCall(act)] };
  return 'calls' in act ? { calls: act.calls.map(toCall) } : act;
}

let count = 0;

/** Writes the project and scripts the model. */
async function prepare(world: World, api: World['anthropic' | 'deepseek'], each: Case, root: string, toCall: ToCall) {
  const [first, later, child] = [`[run-${++count}]`, `[later-${count}]`, `[child-${count}]`];
  const words = { '{ROOT}': root, '{HOME}': world.home, CHILD: child };
  const files: Files = { [SETTINGS]: each.settings ?? {}, ...each.files };
  world.write(below(root, filled(files, words)));
  for (const [path, target] of Object.entries(each.links ?? {})) link(world, join(root, path), join(root, target));
  if (each.isCommitted) {
    const git = execa({ cwd: root, env: world.env, extendEnv: false });
    await git`git init -q -b main`;
    await git`git add .`;
    await git`git -c user.name=Test -c user.email=test@example.com commit -qm Start`;
  }
  const script = (marker: string, acts: readonly Act[] = []) =>
    api.on(marker, ...filled(acts, words).map((act) => toStep(act, toCall)));
  const lists = [script(first, each.acts), script(later, each.laterActs), script(child, each.childActs)];
  const judged = api.on('JUDGE', JSON.stringify(each.verdict ?? {}));
  return {
    prompts: [`${each.prompt ?? 'hello'} ${first}`, ...(each.laterActs ? [`again ${later}`] : [])],
    observe() {
      // Claude Code quotes a prompt hook to the agent, whose next request then lands among those of the hook.
      const requests = [...lists.flat(), ...judged.filter(({ toolNames }) => toolNames.length > 0)];
      return observe({ root, requests, judged }, each.look);
    },
  };
}

/** It has nobody to ask, so it is allowed what dsh's access level allows. */
export const claude = (world: World, cwd: string, ...args: string[]) =>
  execa('claude', ['--print', ...args, '--allowedTools', 'Bash,Edit,Write,Glob,Grep,Skill,mcp__db,mcp__plugin_p_db'], {
    cwd,
    env: world.env,
    extendEnv: false,
    stdin: 'ignore',
    reject: false,
  });

async function inClaude({ world }: Dsh, each: Case, root: string): Promise<Observation> {
  const run = await prepare(world, world.anthropic, each, root, asClaude);
  for (const [index, prompt] of run.prompts.entries()) {
    await claude(world, root, prompt, ...(index > 0 ? ['--continue'] : []));
  }
  return run.observe();
}

async function inDsh({ world, web }: Dsh, each: Case, root: string) {
  world.write({ [join(root, '.git/HEAD')]: 'ref: refs/heads/main\n' });
  const run = await prepare(world, world.deepseek, each, root, asDsh);
  const id = await web.createSession({ cwd: root });
  if (each.isUnconfined) await web.command(id, '/claude-trust unconfine');
  // `claude --print` has nobody to ask, so here the user says no.
  const refuseFrom = async (since: number): Promise<void> => {
    const frame = await web.frame(({ sessionId, type }) => sessionId === id && type === 'approval/requested', since);
    await web.respond(frame, { approvalId: frame['approvalId'], outcome: 'rejected' });
    return refuseFrom(web.frames.indexOf(frame) + 1);
  };
  refuseFrom(web.frames.length).catch(() => undefined);
  for (const prompt of run.prompts) await web.prompt(id, prompt);
  // Nothing in dsh waits for some events' hooks.
  const { inputs = [] } = each.expected;
  await vi.waitUntil(() => inputsIn(root).length >= inputs.length, 10_000).catch(() => undefined);
  const ours = run.observe();
  return { ours, report: each.named ? (await web.command(id, '/claude-assets'))?.result.text : '' };
}

export async function runOnBoth(dsh: Dsh, each: Case) {
  const { world } = dsh;
  const name = `case-${++count}`;
  const [theirRoot, ourRoot] = [world.path(`claude/${name}`), world.path(`trusted/${name}`)];
  const trust = { '.claude.json': { projects: { [theirRoot]: { hasTrustDialogAccepted: true } } } };
  world.write(below('home', { ...trust, ...filled(each.home ?? {}, { '{HOME}': world.home }) }));
  try {
    const [theirs, inBridge] = await Promise.all([inClaude(dsh, each, theirRoot), inDsh(dsh, each, ourRoot)]);
    return { theirs, ...inBridge };
  } finally {
    if (each.home) rmSync(join(world.home, '.claude'), { recursive: true, force: true });
    world.anthropic.forget('JUDGE');
    world.deepseek.forget('JUDGE');
  }
}
