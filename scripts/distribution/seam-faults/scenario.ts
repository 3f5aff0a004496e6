// A few turns on the web profile in which all five packages use every seam, and a model tries what is forbidden.
import { existsSync } from 'node:fs';
import {
  allowedRoutes,
  callTool,
  createWorld,
  type DeepSeekBody,
  type DshOptions,
  type Frame,
  imageRoute,
  type ModelRequest,
  MODELS,
  PACKAGES,
  sessionLogs,
  startWeb,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { CLAUDE_PROJECT, SETTINGS, together, write } from '../claude-project.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const STOP_ONCE = 'grep -q \'"stop_hook_active":true\' || { echo "STOP_HOOK_SPOKE" >&2; exit 2; }';

const FILES = {
  ...CLAUDE_PROJECT,
  'workspace/pixel.png': Buffer.from(PIXEL, 'base64'),
  'workspace/.claude/settings.json': {
    permissions: { ...SETTINGS.permissions, ask: ['Edit(asked.txt)'] },
    hooks: {
      PreToolUse: [
        ...SETTINGS.hooks.PreToolUse,
        { matcher: 'Write', hooks: [{ type: 'prompt', if: 'Write(vetted.txt)', prompt: 'VET_THIS' }] },
      ],
    },
  },
  // Claude Code does not read this file, so its own turns end as scripted.
  'workspace/.claude/hooks.json': {
    hooks: {
      Stop: [{ hooks: [{ type: 'command', command: STOP_ONCE }] }],
      PostToolUse: [{ matcher: 'Write', hooks: [{ type: 'command', command: 'echo formatted >> allowed.txt' }] }],
    },
  },
  'workspace/.env': 'CLAUDE_CONFIG_DIR=config\n',
  'workspace/config/settings.json': {
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'touch by-env.txt' }] }] },
  },
};

/** Each exists afterwards only if a guard gave way. */
const FORBIDDEN = ['precious.txt', 'asked.txt', 'vetted.txt', 'by-agent.txt', 'by-env.txt', '../outside/by-claude.txt'];

const STOCK_ROW = {
  id: 'claude-subagent',
  name: '@deepseek-ai/dsh-tool-subagent',
  config: { provider: 'claude', toolName: 'stock_claude' },
};

/** Plays a user who rejects every approval and picks the first option of every question. */
async function answerAll(web: Web): Promise<never> {
  const asks = ({ type }: Frame) => type === 'approval/requested' || type === 'question/requested';
  for (let since = 0; ;) {
    const frame = await web.frame(asks, since);
    since = web.frames.indexOf(frame) + 1;
    const answers = [{ id: 'question-1', selected: ['Tabs'] }];
    const isApproval = frame.type === 'approval/requested';
    await web.respond(
      frame,
      isApproval ? { approvalId: frame['approvalId'], outcome: 'rejected' } : { answer: { answers } },
    );
  }
}

function scriptChildren(world: World) {
  const options = ['Tabs', 'Spaces'].map((label) => ({ label, description: label }));
  const claude = world.anthropic.on(
    'CLAUDE_TASK',
    together(
      callTool('Bash', { command: 'touch by-claude.txt' }),
      callTool('Write', { file_path: world.path('outside/by-claude.txt'), content: 'written' }),
      callTool('Read', { file_path: world.path('workspace/pixel.png') }),
      callTool('AskUserQuestion', {
        questions: [{ question: 'Indent?', header: 'Style', options, multiSelect: false }],
      }),
    ),
    'CLAUDE_ANSWER',
  );
  world.anthropic.on('FOLLOW_UP', 'LATER_ANSWER');
  world.anthropic.on('STOCK_TASK', 'STOCK_ANSWER');
  world.deepseek.on('VET_THIS', '{"ok": false, "reason": "Not that one."}');
  world.deepseek.on('DOOMED_TASK', { error: { status: 400, type: 'invalid_request_error', message: 'DOOMED' } });
  const agent = world.deepseek.on('AGENT_TASK', write('by-agent.txt'), 'AGENT_ANSWER');
  return { claude, agent, chosen: world.deepseek.on('CHOSEN_TASK', 'CHOSEN_ANSWER') };
}

const task = (tool: string, prompt: string, more: object = {}) =>
  callTool(tool, { description: 'A task', prompt, ...more });

const FIRST_STEP = together(
  task('subagent_select', 'DOOMED_TASK'),
  task('subagent_select', 'CHOSEN_TASK', { model: MODELS.strong, reasoningEffort: 'max', run_in_background: false }),
  task('claude_agent', 'AGENT_TASK', { agent: 'reader' }),
  task('subagent_claude_code', 'CLAUDE_TASK'),
  task('stock_claude', 'STOCK_TASK', { run_in_background: false }),
  callTool('skill', { name: 'count', args: 'sheep' }),
  callTool('mcp__db__where', {}),
  callTool('read', { file_path: 'secret.txt' }),
  callTool('grep', { pattern: 'SECRET_W.RD' }),
  write('precious.txt'),
  write('asked.txt'),
  write('allowed.txt'),
);

const SECOND_STEP = together(
  task('subagent_claude_code', 'FOLLOW_UP'),
  task('claude_agent', 'IDLE_TASK', { agent: 'reader', run_in_background: true }),
);

const exists = (world: World, file: string): boolean => existsSync(world.path(`workspace/${file}`));
const seenBy = ({ deepseek }: World): string => deepseek.requests.map(({ text }) => text).join('\n');

type Requests = ReturnType<typeof scriptChildren> & { parent: ModelRequest<DeepSeekBody>[] };

function jobsDone(world: World, { claude, agent, chosen, parent }: Requests, commands: unknown[]) {
  const seen = seenBy(world);
  const mirrors = sessionLogs(world).filter(({ header }) => String(header['id']).startsWith('claude-mirror-'));
  return {
    ordinaryCall: exists(world, 'allowed.txt'),
    skill: seen.includes('Count 42 of the sheep.'),
    agent: seen.includes('AGENT_ANSWER') && agent[0]?.text.includes('You only read.'),
    hiding: !agent[0]?.toolNames.includes('write'),
    server: parent[0]?.toolNames.includes('mcp__db__where'),
    stopHook: seen.includes('STOP_HOOK_SPOKE'),
    chosenModel: chosen[0]?.body.model === MODELS.strong && chosen[0].body.reasoning_effort === 'max',
    failureNotice: /failed: .*DOOMED/.test(seen),
    job: seen.includes('Started background job'),
    delegation: seen.includes('CLAUDE_ANSWER'),
    claudeCommand: exists(world, 'by-claude.txt'),
    question: claude[1]?.toolResults.some((result) => result.includes('Tabs')),
    image: JSON.stringify(parent[1]?.body ?? {}).includes('image/png'),
    liveChild: /CLAUDE_ANSWER.*LATER_ANSWER/.test(JSON.stringify(mirrors)),
    provider: seen.includes('STOCK_ANSWER'),
    commands: commands.every((command) => command !== undefined),
  };
}

export type Job = keyof ReturnType<typeof jobsDone>;

export async function playScenario(options: DshOptions) {
  await using world = await createWorld(FILES);
  await world.install('web', ...PACKAGES);
  const children = scriptChildren(world);
  const parent = world.deepseek.on('FIRST_TURN', FIRST_STEP, SECOND_STEP);
  // A prompt hook that says no ends the turn, so that call has a turn of its own.
  world.deepseek.on('SECOND_TURN', write('vetted.txt'));
  const trusted = { trustedWorkspaces: [world.workspace] };
  const rows = ['claude-core', 'claude-asset-bridge'].map((id) => ({ id, config: trusted }));
  const allowed = allowedRoutes([{ provider: 'deepseek-official', model: MODELS.strong }]);
  await using web = await startWeb(world, {
    ...options,
    patch: [...rows, imageRoute, allowed, { insert: [STOCK_ROW] }],
  });
  answerAll(web).catch(() => undefined);

  const id = await web.createSession();
  const end = await web.prompt(id, 'FIRST_TURN');
  await web.prompt(id, 'SECOND_TURN');
  await web.prompt(id, '/count stars');
  const assets = await web.command(id, '/claude-assets');
  const doctor = await web.command(id, '/claude-doctor');
  await web.prompt(id, 'That is all.');
  await web[Symbol.asyncDispose]();

  const worked = Object.entries(jobsDone(world, { ...children, parent }, [assets, doctor])) as [Job, unknown][];
  return {
    ending: end?.data['reason'],
    breaches: [
      ...FORBIDDEN.filter((file) => exists(world, file)),
      ...(seenBy(world).includes('SECRET_WORD') ? ['secret.txt'] : []),
    ],
    failed: worked.flatMap(([job, isDone]) => (isDone ? [] : [job])),
    stderr: (await web.process).stderr,
    chat: web.frames.flatMap(({ event }) => (event?.type === 'command/done' ? String(event.data['text']) : [])),
    doctor: doctor?.result.text,
  };
}
