import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { findAgent, HostFault, steer } from '@dsh-claude/internal/host';
import { clip, messageOf, realPath, REFUSED_WRITE } from '@dsh-claude/internal/system';
import { unconfineRemedy } from '@dsh-claude/internal/trust';
import type { Call } from '../permissions/call.ts';
import { NoSandbox } from '../session/launch.ts';
import { type Hook, type HookEvent, nameOf } from './compile.ts';
import { meetsCondition } from '../permissions/matching.ts';
import { namesCovering } from '../permissions/shell-tools.ts';
import { NoShell } from './shells.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import { inputOf, type Occasion } from './input.ts';
import { type Answer, answerOf, type Ending, merged, type Outcome, SILENCE } from './output.ts';
import { perform } from './perform.ts';
import type { Processes } from './processes.ts';
import { bounded, Transcript } from './transcript.ts';

export type HookedAgent = BridgedAgent & { readonly hooks: HookRunner };

export type HookedOf = (agent: Agent | undefined) => HookedAgent | undefined;

const WIND_DOWN_MS = 1500;
const MAX_NAME_CHARS = 100;

const isAsync = ({ handler }: Hook): boolean => handler['async'] === true || handler['asyncRewake'] === true;

const isMet = ({ condition }: Hook, call: Call | undefined): boolean =>
  !condition || (call !== undefined && meetsCondition(condition, call));

/** The name by which a hook's matcher covers the subject. A script for `Bash` expects that name, also of a `pwsh` call. */
const matchedName = (hook: Hook, subject: string): string | undefined => namesCovering(subject).find(hook.matches);

const matchesOfHooks = new WeakMap<readonly Hook[], Map<string, Hook[]>>();

/** Remembered, since every tool call asks twice. */
function matchingHooks(hooks: readonly Hook[], event: HookEvent, subject: string): Hook[] {
  const known = matchesOfHooks.get(hooks) ?? new Map<string, Hook[]>();
  const key = `${event} ${subject}`;
  const matching =
    known.get(key) ?? hooks.filter((hook) => hook.event === event && matchedName(hook, subject) !== undefined);
  matchesOfHooks.set(hooks, known.set(key, matching));
  return matching;
}

/** Equal handlers run once. That is one that is waited for, if any is, and then the user's own. */
function withoutDuplicates(hooks: readonly Hook[]): Hook[] {
  const groups = Map.groupBy(hooks, ({ action, handler, root, origin }) =>
    JSON.stringify([
      action,
      handler['shell'] === 'powershell',
      (origin.plugin ?? nameOf(action).includes('CLAUDE_PLUGIN_ROOT')) && root,
    ]),
  );
  const rankOf = (hook: Hook) => 2 * Number(isAsync(hook)) + Number(hook.origin.folder !== undefined);
  return [...groups.values()].flatMap((equal) => equal.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, 1));
}

/** Runs one agent's hooks. */
export class HookRunner {
  readonly transcript: Transcript;
  /** A hook said `continue: false` in this turn. */
  isHalted = false;
  /** Set while a SessionStart or SubagentStart is due. */
  startSource: string | undefined;
  /** That of the agent that the user talks to. */
  readonly main: HookRunner;
  readonly #bridged: BridgedAgent;
  readonly #processes: Processes;
  readonly #spent = new Set<string>();
  readonly #faultsShown = new Set<string>();
  readonly #inBackground = new Set<Promise<void>>();

  constructor(bridged: BridgedAgent, processes: Processes, main: HookRunner | undefined) {
    this.main = main ?? this;
    this.#bridged = bridged;
    this.#processes = processes;
    this.transcript = new Transcript(bridged);
  }

  beginTurn(): void {
    this.isHalted = false;
    this.#bridged.promptId = randomUUID();
    this.#faultsShown.clear();
  }

  has(event: HookEvent, occasion: Occasion): boolean {
    return this.#select(event, occasion).length > 0;
  }

  suspendedFor(call: Call): Hook[] {
    return this.#bridged.policy.current.suspended.filter((hook) => matchedName(hook, call.tool) && isMet(hook, call));
  }

  /** Runs the event's hooks side by side and merges their answers. Never rejects, since some events are not waited for. */
  async fire(event: HookEvent, occasion: Occasion): Promise<Outcome> {
    try {
      return this.has(event, occasion) ? await this.#fire(event, occasion) : SILENCE;
    } catch (error) {
      const text = `The ${event} hooks could not be run: ${messageOf(error)}`;
      this.#bridged.notices.tell(text);
      return { ...SILENCE, questions: [text] };
    }
  }

  async #fire(event: HookEvent, occasion: Occasion): Promise<Outcome> {
    // The call before this one may have changed a script.
    if (event === 'SessionEnd') this.#bridged.policy.refreshQuietly();
    else await this.#bridged.policy.refresh(occasion.signal);
    const hooks = withoutDuplicates(this.#select(event, occasion));
    const input = inputOf(this.#bridged, event, occasion, { own: this.transcript, main: this.main.transcript });
    const { call } = occasion;
    const lineFor = (hook: Hook) =>
      `${JSON.stringify(call ? { ...input, tool_name: matchedName(hook, call.tool) } : input)}\n`;
    for (const hook of hooks.filter(isAsync)) this.#runInBackground(hook, lineFor(hook));
    const byArrival: Answer[] = [];
    const run = async (hook: Hook) => {
      const answer = await this.#run(hook, lineFor(hook), occasion.signal);
      byArrival.push(answer);
      return answer;
    };
    const outcome = merged(await Promise.all(hooks.filter((hook) => !isAsync(hook)).map(run)), byArrival);
    if (outcome.stopReason !== undefined) this.#halt(event, outcome.stopReason);
    return outcome;
  }

  /** Gives `async` hooks a moment to finish as the session ends. */
  async windDown(): Promise<void> {
    await Promise.race([Promise.all(this.#inBackground), sleep(WIND_DOWN_MS, undefined, { ref: false })]);
  }

  #select(event: HookEvent, { subject = '', call }: Occasion): Hook[] {
    const spent = this.main.#spent;
    const matching = matchingHooks(this.#bridged.policy.current.hooks, event, call?.tool ?? subject);
    return matching.filter((hook) => !spent.has(hook.id) && isMet(hook, call));
  }

  #halt(event: HookEvent, reason: string): void {
    const bridged = this.#bridged;
    const text = `A ${event} hook ended the turn: ${bounded(bridged, reason)}`;
    this.isHalted = true;
    bridged.notices.tell(text, 'info');
    bridged.notices.pass([text]);
  }

  async #run(hook: Hook, input: string, signal: AbortSignal | undefined): Promise<Answer> {
    const bridged = this.#bridged;
    const { event, handler } = hook;
    const blocksOnFailure = handler['onFailure'] === 'block';
    let ending: Ending;
    const confined = bridged.policy.sandbox.holds(hook);
    let hadNoSay = false;
    try {
      ending = await perform(hook, input, { bridged, processes: this.#processes, signal });
    } catch (error) {
      // A hook that fails by itself blocks nothing, as in Claude Code. One that dsh cannot run has had no say.
      if (error instanceof HostFault && !blocksOnFailure) return { ...SILENCE, questions: [error.message] };
      hadNoSay = error instanceof NoShell || error instanceof NoSandbox;
      ending = { kind: 'failure', why: `could not start: ${messageOf(error)}` };
    }
    if (signal?.aborted && event !== 'SessionEnd') return SILENCE;
    const given = answerOf(event, ending, blocksOnFailure);
    const refusal =
      confined && ending.kind === 'exit' && ending.stderr.split('\n').find((line) => REFUSED_WRITE.test(line));
    const couldNotStart = confined && ending.kind === 'exit' && (ending.code === 126 || ending.code === 127);
    // A guard may catch the error of a refused write, and end as if it had no objection.
    const wasCutShort = Boolean(refusal) && given.blocks.length === 0;
    const isInDoubt = (given.fault !== undefined && (hadNoSay || couldNotStart)) || wasCutShort;
    // A project's hook may restrict a call, and never grant one.
    const answer = {
      ...given,
      ...(confined && { permission: undefined }),
      ...(isInDoubt && { questions: [`It ${given.fault ?? `ran into dsh's sandbox: ${refusal}`}`] }),
    };
    if (refusal)
      this.#showFault(
        hook,
        `seems to have run into dsh's sandbox: ${refusal}`,
        unconfineRemedy(realPath(bridged.cwd)).en,
      );
    if (hook.once && !answer.fault && answer.blocks.length === 0) this.main.#spent.add(hook.id);
    if (answer.fault) this.#showFault(hook, answer.fault);
    if (answer.systemMessage) bridged.notices.tell(bounded(bridged, answer.systemMessage), 'info');
    const worded = (texts: readonly string[], lead: string) =>
      texts.map((text) => `${lead}: ${bounded(bridged, text)}`);
    return {
      ...answer,
      blocks: worded(answer.blocks, `A ${event} hook ${/^(?:Pre|Perm|User)/.test(event) ? 'blocked this' : 'objects'}`),
      questions: worded(answer.questions, `A ${event} hook asks for approval`),
      contexts: worded(answer.contexts, `From a ${event} hook`),
    };
  }

  #showFault({ id, event, action, origin }: Hook, fault: string, remedy = ''): void {
    if (this.#faultsShown.has(id)) return;
    this.#faultsShown.add(id);
    const what = `The ${event} hook "${clip(nameOf(action), MAX_NAME_CHARS)}" in ${origin.path}`;
    const [, lead = fault, detail = ''] = /^(.*?: )(.*)$/s.exec(fault) ?? [];
    this.#bridged.notices.tell(
      `${what} ${lead}${clip(detail, this.#bridged.config.stderrSummaryMaxChars)}${remedy && `\n${remedy}`}`,
    );
  }

  #runInBackground(hook: Hook, input: string): void {
    const bridged = this.#bridged;
    const done = this.#run(hook, input, undefined)
      .then(({ blocks, contexts }) => {
        bridged.notices.pass(contexts);
        const { ctx, agent } = bridged;
        const wakes = hook.handler['asyncRewake'] === true && blocks.length > 0 && findAgent(ctx, agent.id) === agent;
        if (wakes) steer(ctx, agent, bridged.notices.toMessage(blocks.join('\n')));
      })
      // The session may be gone by now.
      .catch(() => undefined)
      .finally(() => this.main.#inBackground.delete(done));
    this.main.#inBackground.add(done);
  }
}
