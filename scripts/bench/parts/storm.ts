import { globSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, createWorld, processesIn, type Reply, startWeb, type Web, type World } from '@dsh-claude/testkit';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { stringify } from 'yaml';
import { Repository } from './repository.ts';
import type { Vitals } from './vitals-plugin.ts';

const TOOL = 'subagent_claude_code';
const SHARED_SESSIONS = 4;
const FAULTS = ['cancel', 'timeout', 'kill', 'api-error', 'reload', 'access'] as const;
/** In the prompt with which a call goes on after its access was lowered. */
const LOWERED = 'the user lowered your access';
const WENT_ON = 'answer with less access';
const NO_CREDIT: Reply = {
  error: { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' },
};
const TRUE_FAILURES = {
  cancel: /\(cancelled\)|aborted/,
  timeout: /\(timeout\)/,
  kill: /\(crashed\)/,
  'api-error': /\(billing\)/,
  access: new RegExp(`${WENT_ON}[^]*lowered the access|ephemeral session cannot be continued`),
};

interface Plan {
  readonly token: string;
  readonly fault: (typeof FAULTS)[number] | undefined;
  /** An index into the shared sessions, a session mode, or a new session in a worktree. */
  readonly session: number | 'session' | 'persistent' | 'ephemeral' | 'worktree';
  readonly delayMs: number;
}

function planCalls(seed: number, count: number): Plan[] {
  const random = xoroshiro128plus(seed);
  const upTo = (limit: number) => uniformInt(random, 0, limit - 1);
  return Array.from({ length: count }, (_, index) => ({
    token: `<call ${index}>`,
    fault: FAULTS[upTo(4 * FAULTS.length)],
    session: (['session', 'session', 'persistent', 'ephemeral', 'worktree'] as const)[upTo(8)] ?? upTo(SHARED_SESSIONS),
    delayMs: upTo(400),
  }));
}

const sessionIdIn = (result: string) => /claude-code session (\S+)/.exec(result)?.[1];
const cliPids = (world: World) => processesIn(world.root).filter(({ command }) => command.includes('--input-format'));

class Storm {
  readonly faults: string[] = [];
  readonly endings: Record<string, number> = {};
  readonly #acknowledged = new Map<string, string[]>();
  readonly #shared: string[] = [];
  readonly #world: World;
  readonly #web: Web;
  readonly #repository: Repository;
  #turns = 0;
  #reloads = 0;
  #kills = 0;

  constructor(world: World, web: Web, repository: Repository) {
    this.#world = world;
    this.#web = web;
    this.#repository = repository;
    world.anthropic.on(LOWERED, WENT_ON);
  }

  /** One parent turn with one call. Gives its results as dsh logged them, of which there must be one. */
  async call(chat: string, tool: string, input: object): Promise<string[]> {
    const marker = `<turn ${this.#turns++}>`;
    const since = this.#web.frames.length;
    this.#world.deepseek.on(marker, callTool(tool, input));
    await this.#web.prompt(chat, marker);
    this.#world.deepseek.forget(marker);
    const results = this.#web.frames
      .slice(since)
      .filter((frame) => frame.sessionId === chat && frame.event?.type === 'tool/result');
    return results.map(({ event }) => JSON.stringify(event?.data['message']).replaceAll('\\n', '\n'));
  }

  async openSharedSessions(chat: string): Promise<void> {
    while (this.#shared.length < SHARED_SESSIONS) {
      const [result = ''] = await this.call(chat, TOOL, { description: 'x', prompt: 'hi', session_mode: 'persistent' });
      this.#shared.push(sessionIdIn(result) ?? '');
    }
  }

  async delegate(chat: string, { token, fault, session, delayMs }: Plan): Promise<void> {
    const file = `${token.replaceAll(/\W/g, '')}.txt`;
    const edits = session === 'worktree' ? [callTool('Write', { file_path: file, content: token })] : [];
    let hasWritten = false;
    this.#world.anthropic.on(token, ...edits, async () => {
      hasWritten = edits.length > 0;
      if (fault === 'cancel') void this.#web.rpc('session.cancel', { sessionId: chat });
      if (fault === 'kill') this.#killOne(delayMs);
      if (fault === 'reload') this.#reload();
      if (fault === 'access') await this.#web.command(chat, '/permission read-only');
      if (fault) await sleep(delayMs);
      return fault === 'api-error' ? NO_CREDIT : `answer to ${token}`;
    });
    const killsBefore = this.#kills;
    const results = await this.call(chat, TOOL, {
      description: 'x',
      prompt: token,
      ...this.#sessionArguments(session),
      ...(fault === 'timeout' && { timeout_ms: 1 + 10 * delayMs }),
    });
    this.#world.anthropic.forget(token);
    if (fault === 'access') await this.#web.command(chat, '/permission workspace-write');
    const [result = ''] = results;
    this.#repository.mergeAsTold(result);
    if (hasWritten && !this.#repository.has(file)) this.faults.push(`${token} (${fault}) lost its file: ${result}`);
    const succeeded = result.includes(`answer to ${token}`) && !result.includes('Error:');
    const mayHaveBeenKilled = this.#kills > killsBefore && /SIGKILL/.test(result);
    const failedTruly = mayHaveBeenKilled || (fault && fault !== 'reload' && TRUE_FAILURES[fault].test(result));
    if (results.length !== 1 || !(succeeded || failedTruly))
      this.faults.push(`${token} (${fault}): ${results.join(' AND ')}`);
    const otherEnding = /failed \((\w+)\)/.exec(result)?.[1] ?? (result.includes(WENT_ON) ? 'went on' : 'other');
    const ending = succeeded ? 'answered' : otherEnding;
    this.endings[ending] = (this.endings[ending] ?? 0) + 1;
    const id = succeeded ? sessionIdIn(result) : undefined;
    if (id) this.#acknowledged.set(id, [...(this.#acknowledged.get(id) ?? []), token]);
  }

  /** Resumes each session in a new process, and looks for every turn that was answered in what the model is sent. */
  async checkHistories(chat: string): Promise<void> {
    for (const [id, tokens] of this.#acknowledged) {
      this.#acknowledged.delete(id);
      const requests = this.#world.anthropic.on(`<check ${id}>`);
      await this.call(chat, TOOL, { description: 'x', prompt: `<check ${id}>`, session_id: id });
      this.#world.anthropic.forget(`<check ${id}>`);
      const missing = tokens.filter((token) => !requests[0]?.text.includes(`answer to ${token}`));
      if (missing.length > 0) this.faults.push(`Session ${id} lacks ${missing.join(', ')}.`);
    }
  }

  async vitals(chat: string): Promise<Vitals> {
    for (let waited = 0; processesIn(this.#world.root).length > 1 && waited < 30_000; waited += 100) await sleep(100);
    const [result = ''] = await this.call(chat, 'vitals', {});
    return JSON.parse(/\{\\"heapKb[^}]*\}/.exec(result)?.[0].replaceAll('\\', '') ?? '');
  }

  #sessionArguments(session: Plan['session']): object {
    if (typeof session === 'number') return { session_id: this.#shared[session] };
    return session === 'worktree' ? { isolation: session } : { session_mode: session };
  }

  #killOne(choice: number): void {
    const clis = cliPids(this.#world);
    const victim = clis[choice % clis.length];
    this.#kills++;
    if (victim) process.kill(victim.pid, 'SIGKILL');
  }

  #reload(): void {
    const patch = [{ id: 'claude-tool-pro', config: { runTimeoutMs: 600_000 + ++this.#reloads } }];
    writeFileSync(this.#world.path('dsh/profiles/web/cordis.patch.yml'), stringify(patch));
  }
}

export interface StormReport {
  readonly faults: readonly string[];
  readonly endings: Readonly<Record<string, number>>;
  /** How many worktrees' branches were merged. */
  readonly merges: number;
  /** After the first half of the calls, and after all. */
  readonly vitals: readonly [Vitals, Vitals];
  /** Heap growth for each call of the second half, and for each call of a tool that does nothing: dsh keeps its logs. */
  readonly kbPerCall: { readonly delegation: number; readonly control: number };
}

/** Runs seeded delegations with random faults through real dsh, and lists every promise that was broken. */
export async function runStorm(seed: number, count: number, concurrency: number): Promise<StormReport> {
  await using world = await createWorld();
  const repository = new Repository(world);
  await world.install('web', 'core', 'tool-pro');
  const patch = [
    { id: 'claude-core', config: { idleMs: 2000 } },
    { insert: [{ id: 'vitals', name: join(import.meta.dirname, 'vitals-plugin.ts') }] },
  ];
  await using web = await startWeb(world, { patch });
  const storm = new Storm(world, web, repository);
  const chats = await Promise.all(Array.from({ length: concurrency }, () => web.createSession()));
  const [first = ''] = chats;
  const inParallel = async (plans: Plan[], work: (chat: string, plan: Plan) => Promise<unknown>) => {
    const queue = plans.values();
    await Promise.all(
      chats.map(async (chat) => {
        for (const plan of queue) await work(chat, plan);
      }),
    );
    return storm.vitals(first);
  };

  await storm.openSharedSessions(first);
  const plans = planCalls(seed, count);
  const late = plans.splice(count >> 1);
  const middle = await inParallel(plans, (chat, plan) => storm.delegate(chat, plan));
  const end = await inParallel(late, (chat, plan) => storm.delegate(chat, plan));
  const control = await inParallel(late, (chat, { token }) =>
    storm.call(chat, 'nothing', { description: 'x', prompt: token }),
  );
  await Promise.all(chats.slice(0, 4).map((chat) => storm.checkHistories(chat)));
  await storm.vitals(first);

  const left = [
    ...processesIn(world.root).flatMap(({ pid, command }) => (pid === web.process.pid ? [] : command)),
    ...['locks', 'run', 'worktrees', 'open-worktrees'].flatMap((folder) =>
      globSync(`dsh-claude/${folder}/*`, { cwd: world.dshHome }),
    ),
    ...repository.listLeftBehind(),
  ];
  const kbPerCall = {
    delegation: (end.heapKb - middle.heapKb) / late.length,
    control: (control.heapKb - end.heapKb) / late.length,
  };
  const faults = [...storm.faults, ...left.map((each) => `Left behind: ${each}`)];
  if (end.listeners > middle.listeners) faults.push(`Listeners grew from ${middle.listeners} to ${end.listeners}.`);
  // Each of dsh's sessions may keep a connection to the API open.
  if (end.descriptors > middle.descriptors + concurrency)
    faults.push(`Descriptors grew from ${middle.descriptors} to ${end.descriptors}.`);
  return { faults, endings: storm.endings, merges: repository.merges, vitals: [middle, end], kbPerCall };
}
