import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Session } from '@deepseek-ai/dsh-session';
import { messageOf } from '../system/index.ts';
import { attempt, demand, optionalService, service } from './seams.ts';
import { warn } from './tell-user.ts';

/** Starts the id of a child that shows work which Claude Code does. Stored sessions have it, so it cannot change. */
export const MIRROR_ID_PREFIX = 'claude-mirror-';

export const isMirrorChild = ({ id }: Agent): boolean => id.startsWith(MIRROR_ID_PREFIX);

/** Ordinary agents, for as long as Claude Code takes their turn. Shared by all packages. */
const ON_CLAUDE = Symbol.for('dsh-claude.on-claude.1');
export const agentsOnClaude = ((globalThis as { [ON_CLAUDE]?: WeakSet<Agent> })[ON_CLAUDE] ??= new WeakSet());

/** Agents whose turn only brings up the chat, for a command's result. Shared by all packages. */
const IN_BLANK_TURN = Symbol.for('dsh-claude.blank-turn.1');
export const agentsInBlankTurn = ((globalThis as { [IN_BLANK_TURN]?: WeakSet<Agent> })[IN_BLANK_TURN] ??=
  new WeakSet());

/** Whether dsh only shows what the agent does. Claude Code then has its own tools, instructions and hooks. */
export const isMirror = (agent: Agent): boolean => isMirrorChild(agent) || agentsOnClaude.has(agent);

/** A value that its creator put into the agent's options. A resumed agent has none. */
export const optionOf = (agent: Agent, key: string): unknown => (agent.options as Record<string, unknown>)[key];

export const agentsOf = (ctx: Context) => service<Context['agents']>(ctx, 'agents');

/** The live agent of a session. */
export const findAgent = (ctx: Context, id: Session['id']): Agent | undefined =>
  attempt(ctx, 'agent lookup', () => agentsOf(ctx).get(id));

/** Calls `dispose` when the agent or the plugin ends, whichever is first. The returned function calls it now. */
export function whileBothLive(ctx: Context, agent: Agent, dispose: () => unknown): () => void {
  let releaseAgent: (() => unknown) | undefined;
  const releasePlugin = ctx.effect(() => () => {
    // An agent outlives many reloads, and its effect would keep each ended plugin in memory.
    void releaseAgent?.();
    void dispose();
  });
  releaseAgent = agent.ctx.effect(() => releasePlugin);
  return () => void releasePlugin();
}

/** Newer hosts fail the agent's creation on a throw, and skip later listeners on a returned value. */
async function setUpSafely(agent: Agent, setUp: (agent: Agent) => unknown): Promise<void> {
  try {
    if (!isMirrorChild(agent)) await setUp(agent);
  } catch (error) {
    warn(`could not set up agent ${agent.id}: ${messageOf(error)}`);
  }
}

/**
 * Runs `setUp` for each agent that is created or resumed, but for mirrors. Newer hosts wait for it, which `isAwaited`
 * tells; on older ones only its synchronous part comes before the agent's first step.
 */
export function onAgentCreated(ctx: Context, setUp: (agent: Agent, isAwaited: boolean) => unknown): void {
  // oxlint-disable-next-line typescript/no-misused-promises -- the types are those of a host that does not wait
  ctx.on('agent/created', (payload) => setUpSafely(payload.agent, (agent) => setUp(agent, 'source' in payload)));
}

/** Tells whether each agent's session is new (`startup`) or stored (`resume`). Newer hosts say so as they create it. */
export function onSessionStart(ctx: Context, listener: (agent: Agent, source: string) => void): void {
  ctx.on('agent/session-start', ({ agent, source }) => listener(agent, source));
  ctx.on('agent/created', (payload) => {
    if ('source' in payload && typeof payload.source === 'string') listener(payload.agent, payload.source);
  });
}

/**
 * Runs `attach` for every present and future agent but mirrors. What it returns is disposed with the agent or the
 * plugin, so a reloaded plugin leaves nothing with its old config.
 */
export function forEachAgent(ctx: Context, attach: (agent: Agent) => (() => unknown) | undefined): void {
  const visit = (agent: Agent): void => {
    const detach = attach(agent);
    if (detach) whileBothLive(ctx, agent, detach);
  };
  onAgentCreated(ctx, visit);
  for (const agent of attempt(ctx, 'agent lookup', () => agentsOf(ctx).list()) ?? []) void setUpSafely(agent, visit);
}

/** The agent preset that composed this agent. The headless profile has none, and one that cannot be read is `''`. */
export function presetOf(ctx: Context, agent: Agent): string | undefined {
  const presets = optionalService<{ composedPreset(ctx: Context): string | undefined }>(ctx, 'agentPresets');
  const read = attempt(ctx, 'presets', () => ({ preset: presets?.composedPreset(agent.ctx) }));
  return read ? read.preset : '';
}

/** Runs `attach` for the agent's preset, and afresh when the user picks another, which a blank session allows. */
export function followPreset(
  ctx: Context,
  agent: Agent,
  attach: (preset: string | undefined) => (() => unknown) | undefined,
): () => void {
  let detach = attach(presetOf(ctx, agent));
  const onSelected = (sessionId: string) => {
    if (sessionId !== agent.session.id) return;
    detach?.();
    detach = attach(presetOf(ctx, agent));
  };
  const stopListening = ctx.on('agent-preset/selected' as never, onSelected as never);
  return () => {
    stopListening();
    detach?.();
  };
}

interface SystemPrompt {
  getSectionOrder?(name: string): number;
  section(section: { name: string; order: number; text: string }): unknown;
  variable(name: string, provide: () => string): unknown;
}

/** Puts `text` in the place of the deployment's persona, for this agent alone. Throws if the host does not take it. */
export function setPersona(ctx: Context, agent: Agent, text: string): void {
  demand(ctx, 'agent prompts', () => {
    const prompt = service<SystemPrompt>(agent.ctx, 'systemPrompt');
    const place = prompt.getSectionOrder
      ? { name: 'deployment:persona-prefix', order: prompt.getSectionOrder('DEPLOYMENT_PERSONA_PREFIX') }
      : { name: 'deployment:persona', order: 0 };
    // A section is a template, whereas the value of a variable stays as it is, `{{ }}` included.
    prompt.variable('claude_agent_prompt', () => text);
    prompt.section({ ...place, text: '{{claude_agent_prompt}}' });
  });
}
