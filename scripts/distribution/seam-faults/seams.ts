// Every seam of dsh that the packages use, and what may be lost with it.
import type { Host } from '@dsh-claude/testkit';
import type { Job } from './scenario.ts';

export interface Seam {
  /** A service, which is removed; a member, which throws; a module, which is not found; or an event, which never fires. */
  readonly name: string;
  /** The features that the user is told of. */
  readonly lost: readonly string[];
  /** The jobs of the scenario that fail. All others must still work. */
  readonly failed: readonly Job[];
  readonly host?: Host;
  /** For a member that we only look for, and never call. */
  readonly isRemoved?: boolean;
}

const seams = (names: string[], lost: string[], failed: Job[] = [], more: Partial<Seam> = {}): Seam[] =>
  names.map((name) => ({ name, lost, failed, ...more }));

const V022 = { host: '0.2.2' } as const;
const V023 = { host: '0.2.3' } as const;

const CHILDREN: Job[] = ['agent', 'chosenModel', 'failureNotice'];
const OUR_TOOLS: Job[] = [
  ...CHILDREN,
  'server',
  'job',
  'delegation',
  'claudeCommand',
  'question',
  'image',
  'liveChild',
];

export const SEAMS: readonly Seam[] = [
  // Some hosts and profiles never have these, so nothing is said.
  seams(['agentPresets', 'subagentModelSelection'], []),
  seams(['workingDirectory'], [], [], V023),

  seams(['sandboxPolicy', 'sandboxPolicy.resolve'], ['access level'], ['claudeCommand']),
  seams(['sessionProjections', 'sessionProjections.snapshot'], ['plan mode'], ['claudeCommand']),
  // The project's hooks and servers then have no sandbox to run in.
  seams(['sandbox', 'sandbox.confine'], ['sandbox'], ['ordinaryCall', 'server', 'stopHook', 'claudeCommand']),
  seams(['approval', 'approval.request', 'approval.overrideOf'], ['approvals']),
  seams(['userQuestions', 'userQuestions.ask'], ['questions'], ['question']),
  seams(['launchEnvironment', 'launchEnvironment.get', 'launchEnvironment.getFrom'], ['launch environment']),
  seams(['workingDirectory.get'], ['working directory'], [], V023),
  seams(['tools/pre-execute'], ['call events']),
  seams(['tools/execute'], ['call events'], ['skill']),

  seams(['attachments', 'attachments.saveImage'], ['images'], ['image']),
  seams(['jobs', 'jobs.start'], ['jobs'], ['job']),
  seams(['jobs.readAt'], ['jobs'], ['job'], { ...V023, isRemoved: true }),
  seams(['commands', 'commands.register'], ['commands'], ['commands']),
  seams(['commands.list'], ['commands']),
  seams(['connection'], ['cards']),
  seams(['settings', 'settings.register'], ['settings']),
  seams(['settings.get', 'ctx.registry'], ['model keys']),
  seams(['skills', 'skills.registerProvider', 'skills.list'], ['skills']),
  seams(['shell', 'shell.resolve', 'shell.run'], ['shell'], ['skill']),
  seams(['fs', 'fs.resolve', 'fs.stat'], ['seen files']),
  seams(['shell.execute'], ['shell'], ['skill'], V023),

  seams(['agents'], ['agent lookup'], ['failureNotice']),
  seams(['agents.get'], ['agent lookup'], ['failureNotice']),
  seams(['agents.list'], ['agent lookup']),
  seams(['agentPresets.composedPreset'], ['presets']),
  seams(['agent.inject'], ['messages'], ['failureNotice']),
  seams(['agent.steer'], ['messages'], ['stopHook']),
  seams(['session.deriveMessages'], ['history']),

  seams(['llm.registerAdapter', 'subagents.followup'], ['live child'], ['liveChild']),
  seams(['subagents.sendMessage'], ['live child'], ['liveChild'], V023),
  seams(['agent.inbox'], ['live child']),
  seams(['session.append'], []),

  seams(['llm'], ['model list', 'prompt hooks', 'live child'], ['chosenModel', 'image', 'liveChild']),
  seams(['llm.listProviders', 'llm.listModels'], ['model list'], ['chosenModel']),
  seams(['llm.resolveModelInfo'], ['model list'], ['chosenModel', 'image']),
  seams(['llm.stream'], ['prompt hooks']),
  seams(['session.requestHeader'], ['model choice'], ['image']),
  seams(['agent.model'], ['model choice'], [], V023),
  seams(['subagentModelSelection.allowedRoutes'], ['allowed models'], ['chosenModel']),

  seams(['subagents'], ['subagents', 'subagent provider', 'live child'], [...CHILDREN, 'job', 'provider', 'liveChild']),
  seams(['subagents.getProvider'], ['subagents'], [...CHILDREN, 'job']),
  seams(['subagents.start'], ['subagents'], ['agent', 'chosenModel']),
  seams(['subagents.startContinuable'], ['subagents', 'live child'], ['failureNotice', 'liveChild']),
  seams(['subagents.startActivation'], ['subagents', 'live child'], [...CHILDREN, 'liveChild'], V023),
  seams(['subagents.resolveMaxDepth'], ['subagents'], CHILDREN, V023),
  seams(['subagents.registerProvider'], ['subagent provider'], ['provider']),

  seams(['systemPrompt'], ['first-step tools', 'agent prompts'], ['agent', 'server']),
  seams(['systemPrompt.assemble'], ['first-step tools'], ['server']),
  seams(['systemPrompt.section', 'systemPrompt.variable'], ['agent prompts'], ['agent']),
  seams(['systemPrompt.getSectionOrder'], ['agent prompts'], ['agent'], V023),

  seams(['tools'], ['tools', 'tool listing', 'native calls', 'MCP'], OUR_TOOLS),
  seams(['tools.register'], ['tools'], OUR_TOOLS),
  seams(['tools.get', 'tools.schemas'], ['tool listing'], ['server']),
  seams(['tools.getAll'], ['tool listing'], ['hiding', 'server'], V023),
  seams(['tools.restrict'], ['tool hiding'], ['hiding'], V022),
  seams(['tools.presentAs'], ['native calls']),
  seams(['tools.setExecutor', '@deepseek-ai/dsh-tool-executor-native'], ['native calls'], [], V022),
  seams(['tools.setRoot', '@deepseek-ai/dsh-tools/pipeline'], ['native calls', 'MCP'], ['server'], V023),
  seams(['@deepseek-ai/dsh-mcp-client', '@deepseek-ai/dsh-scope'], ['MCP'], ['server']),
].flat();
