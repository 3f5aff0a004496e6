import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { findAgent, HostFault, steer } from '@dsh-claude/internal/host';
import { hookFaults, hookMessages } from '@dsh-claude/internal/messages/hooks';
import { compose, joinTexts, type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { explainError } from '@dsh-claude/internal/messages/text-error';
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
import { type Answer, answerOf, isFailedStart, type Ending, merged, type Outcome, SILENCE } from './output.ts';
import { perform } from './perform.ts';
import type { Processes } from './processes.ts';
import { bounded, boundedText, Transcript } from './transcript.ts';

export type HookedAgent = BridgedAgent & { readonly hooks: HookRunner };

export type HookedOf = (agent: Agent | undefined) => HookedAgent | undefined;

const WIND_DOWN_MS = 1500;
const MAX_NAME_CHARS = 100;
/** The events at which a hook stands before what it judges. */
const GUARDS = /^(?:Pre|PermissionRequest|User)/;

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
  /** What went wrong in each hook's latest run, by its id. The main agent's runner has those of all. */
  readonly faults = new Map<string, Text>();
  readonly #bridged: BridgedAgent;
  readonly #processes: Processes;
  readonly #spent = new Set<string>();
  readonly #faultsShown = new Set<string>();
  readonly #inBackground = new Set<Promise<unknown>>();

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
      const text = hookMessages.notRun(event, messageOf(error));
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

  /** For an event whose hooks have no say. Nothing waits for them but the end of the session. */
  report(event: HookEvent, occasion: Occasion): void {
    if (!this.has(event, occasion)) return;
    // Deferred, because a session takes no new event while it is announcing one.
    this.#track(Promise.resolve().then(() => this.fire(event, occasion)));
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

  #halt(event: HookEvent, reason: Text): void {
    const bridged = this.#bridged;
    const text = hookMessages.endedTurn(event, boundedText(bridged, reason));
    this.isHalted = true;
    bridged.notices.tell(text, { kind: 'info' });
    bridged.notices.pass([text.en]);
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
      if (error instanceof HostFault && !blocksOnFailure) return { ...SILENCE, questions: [explainError(error)] };
      hadNoSay = error instanceof NoShell || error instanceof NoSandbox;
      ending = { kind: 'failure', why: hookFaults.notStarted(explainError(error)) };
    }
    if (signal?.aborted && event !== 'SessionEnd') return SILENCE;
    const given = answerOf(event, ending, blocksOnFailure);
    const refusal =
      confined && ending.kind === 'exit' && ending.stderr.split('\n').find((line) => REFUSED_WRITE.test(line));
    const sandboxed = refusal ? hookFaults.sandboxed(refusal) : undefined;
    const couldNotStart = confined && ending.kind === 'exit' && isFailedStart(ending.code);
    // A guard may catch the error of a refused write, and end as if it had no objection.
    const wasCutShort = given.blocks.length === 0;
    const doubt = (hadNoSay || couldNotStart ? given.fault : undefined) ?? (wasCutShort ? sandboxed : undefined);
    // A project's hook may restrict a call, and never grant one.
    const answer = {
      ...given,
      ...(confined && { permission: undefined }),
      ...(doubt && { questions: [doubt] }),
    };
    this.main.faults.delete(hook.id);
    if (sandboxed) this.#showFault(hook, sandboxed, unconfineRemedy(realPath(bridged.cwd)));
    if (hook.once && !answer.fault && answer.blocks.length === 0) this.main.#spent.add(hook.id);
    const letsThrough = GUARDS.test(event) && answer.blocks.length + answer.questions.length === 0;
    if (answer.fault) this.#showFault(hook, answer.fault, letsThrough ? hookMessages.blockedNothing : undefined);
    if (answer.systemMessage) bridged.notices.tell(verbatim(bounded(bridged, answer.systemMessage)), { kind: 'info' });
    const toBlock = GUARDS.test(event) ? hookMessages.blocked : hookMessages.objects;
    return {
      ...answer,
      blocks: answer.blocks.map((reason) => toBlock(event, boundedText(bridged, reason))),
      questions: answer.questions.map((reason) => hookMessages.asks(event, boundedText(bridged, reason))),
      contexts: answer.contexts.map((text) => `From a ${event} hook: ${bounded(bridged, text)}`),
    };
  }

  #showFault({ id, event, action, origin }: Hook, fault: Text, upshot: Text | undefined): void {
    const { config, notices } = this.#bridged;
    const brief = compose((language) => {
      const [, lead = fault[language], detail = ''] = /^(.*?(?:: |：))(.*)$/s.exec(fault[language]) ?? [];
      return lead + clip(detail, config.stderrSummaryMaxChars);
    });
    const account = upshot ? joinTexts([brief, upshot], '\n') : brief;
    this.main.faults.set(id, account);
    if (this.#faultsShown.has(id)) return;
    this.#faultsShown.add(id);
    const identity = hookMessages.identity(event, clip(nameOf(action), MAX_NAME_CHARS), origin.path);
    notices.tell(joinTexts([account, identity], '\n'));
  }

  #runInBackground(hook: Hook, input: string): void {
    const bridged = this.#bridged;
    const done = this.#run(hook, input, undefined).then(({ blocks, contexts }) => {
      bridged.notices.pass(contexts);
      const { ctx, agent } = bridged;
      const wakes = hook.handler['asyncRewake'] === true && blocks.length > 0 && findAgent(ctx, agent.id) === agent;
      if (wakes) steer(ctx, agent, bridged.notices.toMessage(joinTexts(blocks, '\n').en));
    });
    this.#track(done);
  }

  /** Keeps work that nothing waits for until `windDown`. The session may be gone by its end, so it may fail. */
  #track(work: Promise<unknown>): void {
    const done = work.catch(() => undefined).finally(() => this.main.#inBackground.delete(done));
    this.main.#inBackground.add(done);
  }
}
