import { getCallSites } from 'node:util';
import { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SandboxPolicy } from '../../src/host/index.ts';

// Stand-ins for the hosts that the suite does not run. Each refuses what the real one refuses; the comments name the
// source under `packages/` in deepseek-ai/deepseek-harness. They show that the adapters follow that source, no more.

export const VERSIONS = ['0.1.5', '0.2.1', '0.2.2', '0.2.3'] as const;
export type Version = (typeof VERSIONS)[number];

interface JobOutcome {
  status: string;
  detail?: string;
  result?: string;
}

interface JobHooks {
  cancel(): void;
  done: Promise<JobOutcome>;
  readOutput?(): string;
}

interface AgentSpec {
  readonly id?: string;
  options?: object;
  header?: object;
  model?: string;
}

/** docs/upgrade-guide/v0.2.2-rc.2/cordis-root-and-intercept-metadata. The cordis that tests use still reads `root`. */
export function moveRoot(ctx: Context): void {
  Object.defineProperty(ctx, Symbol.for('cordis.root'), { value: ctx, writable: true });
  Object.defineProperty(ctx, 'root', {
    get() {
      if (getCallSites().some(({ scriptName }) => scriptName.includes('internal/src/')))
        throw new Error('cannot get property "root"');
      return ctx;
    },
  });
}

export class FakeHost {
  readonly ctx = new Context();
  readonly isV2: boolean;
  readonly agents = new Map<string, Agent>();
  readonly planning = new Set<string>();
  readonly movedTo = new Map<string, string>();
  readonly openTurns = new Set<string>();
  readonly approvalConfig = { policy: 'ask' };
  readonly askedIn: ('panel' | 'form')[] = [];
  /** Without one, the panel stays open. */
  panelAnswer: string | undefined;
  formAnswer = 'Allow once';
  sandboxIsUsable = true;
  readonly #jobs = new Map<string, JobHooks & { appended: string[] }>();

  constructor(version: Version) {
    this.isV2 = version !== '0.1.5';
    const services = { ...this.#sessionServices(), ...this.#userServices(), ...this.#mediaServices() };
    for (const [name, service] of Object.entries({ ...services, jobs: this.#jobService() })) {
      this.ctx.provide(name, service);
    }
    if (version === '0.2.3') moveRoot(this.ctx);
  }

  /** core/agent/src/runtime-types.ts: from 0.1.6 `agent/created` is serial, so a throw or a value ends it. */
  async createAgent({
    id = `agent-${this.agents.size}`,
    options = {},
    header = {},
    model = 'text-only',
  }: AgentSpec = {}) {
    const scope = await this.ctx.plugin(() => {});
    const session = {
      id,
      header: { version: this.isV2 ? 4 : 3, cwd: '/project', ...header },
      requestHeader: () => ({ config: { provider: 'acme', model } }),
      get events(): never {
        throw new Error('session.events was removed in 0.1.2');
      },
    };
    const agent = { id, options, session, ctx: scope.ctx, ...(this.isV2 && { model: {} }) } as unknown as Agent;
    Object.defineProperty(agent, 'status', { get: () => (this.openTurns.has(id) ? 'running' : 'idle') });
    this.agents.set(id, agent);
    if (!this.isV2) this.ctx.emit('agent/created', { agent } as never);
    else if ((await this.ctx.serial('agent/created', { agent, source: 'startup' } as never)) as unknown) {
      throw new Error('a listener cut agent/created short');
    }
    return { agent, dispose: () => scope.dispose() };
  }

  /** preset/agent-preset-registry/src/index.ts, earlier preset/agent-presets: it goes by context, and is optional. */
  mountPresets(joined: ReadonlyMap<Agent, string>): void {
    this.ctx.provide('agentPresets', {
      composedPreset: (agentCtx: Context) => {
        const agent = [...this.agents.values()].find(({ ctx }) => ctx === agentCtx);
        return agent && joined.get(agent);
      },
    });
  }

  /** llm/llm/src/message.ts: format 4 has no `plugin` kind, and the migration to it knows no other for plugins. */
  assertSource(source: { kind: string; plugin?: unknown }): void {
    const isOldForm = source.kind === 'plugin' && typeof source.plugin === 'string';
    if (isOldForm === this.isV2) throw new Error(`this log format refuses the source ${JSON.stringify(source)}`);
  }

  /** What `job_output` shows once the job has ended. */
  async readJob(id: string, { kill = false } = {}) {
    const job = this.#jobs.get(id);
    if (!job) throw new Error(`no job ${id}`);
    if (kill) job.cancel();
    const { status, detail, result = '' } = await job.done;
    return { status, detail, text: this.isV2 ? [...job.appended, result].join('\n') : job.readOutput?.() };
  }

  /** jobs/jobs/src/types.ts: from 0.1.7 the owner is a session id, and the host keeps the output. */
  #jobService() {
    const start = (spec: { kind: string; owner: unknown; run(job?: object): JobHooks }) => {
      const isLive = this.isV2
        ? this.agents.has(spec.owner as string)
        : [...this.agents.values()].includes(spec.owner as Agent);
      if (!isLive) throw new Error('the owner is not a live agent');
      const id = `${spec.kind}-${this.isV2 ? '3f9c' : this.#jobs.size + 1}`;
      const appended: string[] = [];
      const hooks = this.isV2 ? spec.run({ id, append: (text: string) => void appended.push(text) }) : spec.run();
      this.#jobs.set(id, { ...hooks, appended });
      return id;
    };
    return { start, ...(this.isV2 && { readAt() {} }) };
  }

  #sessionServices() {
    type Session = Agent['session'];
    const directoryOf = (session: Session) => this.movedTo.get(session.id) ?? session.header.cwd;
    const confine = (argv: string[], { mode }: SandboxPolicy) => {
      if (!this.sandboxIsUsable) throw new Error('SANDBOX_UNAVAILABLE');
      return { argv: ['runner', mode, '--', ...argv] };
    };
    return {
      agents: { get: (id: string) => this.agents.get(id), list: () => [...this.agents.values()] },
      // plan/plan-mode/src/index.ts and session/session-projection/src/index.ts
      sessionProjections: {
        snapshot: ({ id }: Session) => ({ values: { plan: { active: this.planning.has(id), pending: false } } }),
      },
      // sandbox/sandbox-policy/src/index.ts
      sandboxPolicy: {
        resolve: ({ session }: { session: Session }) => ({
          mode: 'workspace-write',
          workspaceRoot: directoryOf(session),
          ...(this.isV2 && { additionalWritableRoots: ['/granted'] }),
        }),
      },
      // sandbox/sandbox/src/index.ts: 0.2.x answers, and refuses, through a promise.
      sandbox: {
        confine: this.isV2 ? async (argv: string[], policy: SandboxPolicy) => confine(argv, policy) : confine,
      },
      // session/working-directory/src/index.ts
      ...(this.isV2 && { workingDirectory: { get: directoryOf } }),
    };
  }

  #userServices() {
    return {
      // interaction/user-approval/src/index.ts
      approval: {
        config: this.approvalConfig,
        overrideOf: () => undefined,
        request: async ({ agent, signal }: { agent: Agent; signal: AbortSignal }) => {
          if (!this.openTurns.has(agent.id)) throw new Error('no turn is open');
          if (this.approvalConfig.policy === 'never') return 'rejected';
          this.askedIn.push('panel');
          return (
            this.panelAnswer ?? new Promise((resolve) => signal.addEventListener('abort', () => resolve('cancelled')))
          );
        },
      },
      // interaction/user-questions/src/index.ts: it knows no approval policy, and serves no subagent.
      userQuestions: {
        ask: async ({ agent, questions }: { agent: Agent; questions: { id: string }[] }) => {
          if (agent.session.header.origin === 'subagent')
            throw Object.assign(new Error('a child'), { code: 'DELEGATED_CALLER' });
          this.askedIn.push('form');
          return { answers: questions.map(({ id }) => ({ id, selected: [this.formAnswer] })) };
        },
      },
    };
  }

  #mediaServices() {
    return {
      // As fs/tool-fs/src/read-image.ts uses it.
      llm: {
        async resolveModelInfo(_provider: string, model: string) {
          if (model === 'unlisted') throw Object.assign(new Error('unknown model'), { code: 'NO_ADAPTER' });
          return model === 'vision' ? { inputModalities: ['text', 'image'] } : {};
        },
      },
      // attachment/attachment/src/index.ts: the reference describes the image as the host normalized it.
      attachments: {
        async saveImage({ data, name }: { data: unknown; name: string }) {
          if (!(data instanceof Uint8Array)) throw new Error('INVALID_IMAGE');
          return { name, mediaType: 'image/webp', bytes: data.length, originalDimensions: { width: 9, height: 9 } };
        },
      },
    };
  }
}
