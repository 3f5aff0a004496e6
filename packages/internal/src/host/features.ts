// dsh changes its seams every few weeks. So each call into it belongs to one feature below, and goes through
// `attempt` or `demand` in seams.ts: when the call fails, that feature is lost, the user hears of it once, and
// everything else goes on.

export interface Feature {
  /** The members that the doctor looks for, as `service.member`. Of those joined by `|`, one is enough. */
  readonly needs: readonly string[];
  /** What happens without it. Models read this too. */
  readonly loss: string;
}

export const FEATURES = {
  'access level': {
    needs: ['sandboxPolicy.resolve'],
    loss: "Claude and skills' inline commands can change nothing",
  },
  'plan mode': {
    needs: ['sessionProjections.snapshot'],
    loss: 'Claude works as in plan mode, and changes nothing',
  },
  sandbox: {
    needs: ['sandbox.confine'],
    loss: "below full access, each of Claude's commands needs an approval, and a project's hooks and servers do not run",
  },
  approvals: {
    needs: ['approval.request', 'approval.overrideOf'],
    loss: 'what needs an approval is refused',
  },
  questions: {
    needs: ['userQuestions.ask'],
    loss: 'nobody is asked whether to trust a project, and Claude gets no answers',
  },
  images: {
    needs: ['attachments.saveImage', 'attachments.readImage'],
    loss: 'images do not pass between dsh and Claude',
  },
  jobs: {
    needs: ['jobs.start'],
    loss: 'nothing runs in the background; leave run_in_background out',
  },
  subagents: {
    needs: ['subagents.getProvider', 'subagents.start|startActivation', 'subagents.startContinuable|startActivation'],
    loss: 'no agent, forked skill or subagent with a chosen model can start',
  },
  'subagent provider': {
    needs: ['subagents.registerProvider'],
    loss: "dsh's own subagent tools cannot use Claude",
  },
  'live child': {
    needs: ['llm.registerAdapter', 'subagents.startContinuable|startActivation', 'subagents.followup|sendMessage'],
    loss: "Claude's work is not shown as a child session, or only in part",
  },
  'agent lookup': {
    needs: ['agents.get', 'agents.list'],
    loss: 'sessions that are already open may miss tools and hook events, and Claude changes nothing for a subagent',
  },
  tools: {
    needs: ['tools.register'],
    loss: "the packages' tools are missing",
  },
  'tool listing': {
    needs: ['tools.schemas|getAll', 'tools.get'],
    loss: 'MCP servers give no tools, and forbidden tools are refused but not hidden',
  },
  'tool hiding': {
    needs: ['tools.restrict'],
    loss: 'forbidden tools are refused but not hidden',
  },
  'native calls': {
    needs: ['tools.presentAs|setExecutor|setRoot'],
    loss: 'in code mode, an agent without Bash has no tool that it may use',
  },
  'first-step tools': {
    needs: ['systemPrompt.assemble'],
    loss: 'MCP tools and claude_agent arrive one step late',
  },
  'agent prompts': {
    needs: ['systemPrompt.section', 'systemPrompt.variable'],
    loss: 'an agent that has a prompt cannot run',
  },
  'model list': {
    needs: ['llm.listProviders', 'llm.listModels', 'llm.resolveModelInfo'],
    loss: "subagents may be held to their parent's model and default effort, and images come as files",
  },
  'prompt hooks': {
    needs: ['llm.stream'],
    loss: 'prompt hooks do not run, and the calls that they guard are asked about',
  },
  skills: {
    needs: ['skills.registerProvider', 'skills.list'],
    loss: "Claude's skills and commands may be missing from dsh's catalog",
  },
  commands: {
    needs: ['commands.register', 'commands.list'],
    loss: '/claude and the other commands may be missing; dsh-claude-doctor and dsh-claude-assets work in a terminal',
  },
  shell: {
    needs: ['shell.resolve', 'shell.run|execute'],
    loss: "skills' inline commands cannot run",
  },
  'launch environment': {
    needs: ['launchEnvironment.get', 'launchEnvironment.getFrom'],
    loss: "Claude and hooks get no variable that a project's .env sets, even if you exported the same value",
  },

  // Only a use shows whether these work: they are no service's, or some hosts do well without them.
  'working directory': { needs: [], loss: 'a session counts as working in the folder where it began' },
  presets: { needs: [], loss: 'a tool that is limited to some presets is left out' },
  history: {
    needs: [],
    loss: 'rules are repeated at each turn, a write that has rules is held, and neither hooks nor Claude get the conversation',
  },
  'model choice': {
    needs: [],
    loss: 'a subagent may run on the model that its parent began with, and images come as files',
  },
  'allowed models': { needs: [], loss: "a call can choose no model but its parent's or the default" },
  'model keys': { needs: [], loss: 'hooks and MCP servers get no variable that looks like a secret' },
  settings: { needs: [], loss: "the subagent settings are ignored, and the row's config applies" },
  cards: { needs: [], loss: "a delegation has dsh's generic row in place of its card" },
  MCP: { needs: [], loss: 'no MCP server starts' },
  messages: { needs: [], loss: 'a Stop hook cannot keep a turn going, and some notices do not reach the model' },
  'call events': { needs: [], loss: "guards are applied later in each call, or the skill tool misses Claude's skills" },
} as const satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;
