// dsh changes its seams every few weeks. So each call into it belongs to one feature of messages/features.ts, and goes through
// `attempt` or `demand` in seams.ts: when the call fails, that feature is lost, the user hears of it once, and
// everything else goes on.
import type { featureLosses } from '../messages/features.ts';

export type FeatureName = keyof typeof featureLosses;

/**
 * The members that the doctor looks for, as `service.member`. Of those joined by `|`, one is enough. Only a use shows
 * whether the other features work: they are no service's, or some hosts do well without them.
 */
export const NEEDS: Partial<Record<FeatureName, readonly string[]>> = {
  'access level': ['sandboxPolicy.resolve'],
  'plan mode': ['sessionProjections.snapshot'],
  sandbox: ['sandbox.confine'],
  approvals: ['approval.request', 'approval.overrideOf'],
  questions: ['userQuestions.ask'],
  images: ['attachments.saveImage', 'attachments.readImage'],
  jobs: ['jobs.start'],
  subagents: ['subagents.getProvider', 'subagents.start|startActivation', 'subagents.startContinuable|startActivation'],
  'subagent provider': ['subagents.registerProvider'],
  'live child': ['llm.registerAdapter', 'subagents.startContinuable|startActivation', 'subagents.followup|sendMessage'],
  'agent lookup': ['agents.get', 'agents.list'],
  tools: ['tools.register'],
  'tool listing': ['tools.schemas|getAll', 'tools.get'],
  'tool hiding': ['tools.restrict'],
  'native calls': ['tools.presentAs|setExecutor|setRoot'],
  'first-step tools': ['systemPrompt.assemble'],
  'agent prompts': ['systemPrompt.section', 'systemPrompt.variable'],
  'model list': ['llm.listProviders', 'llm.listModels', 'llm.resolveModelInfo'],
  'prompt hooks': ['llm.stream'],
  skills: ['skills.registerProvider', 'skills.list'],
  commands: ['commands.register', 'commands.list'],
  shell: ['shell.resolve', 'shell.run|execute'],
  'launch environment': ['launchEnvironment.get', 'launchEnvironment.getFrom'],
};
