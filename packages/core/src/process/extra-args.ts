import { ClaudeError } from '../errors.ts';

/** The flags that are not a caller's to set, after what to do instead. */
const RESERVED: readonly (readonly [remedy: string, flags: string])[] = [
  [
    'Leave it out: it would change how the CLI talks to this library.',
    `print verbose input-format output-format include-partial-messages replay-user-messages forward-subagent-text
    permission-prompt-tool permission-prompts sdk-url await-initialize await-claim args-from-env`,
  ],
  [
    'Leave it out: the CLI would not do the run in this process.',
    'help version init-only bg background cloud remote environment desktop teleport remote-control tmux',
  ],
  ['Leave it out: it switches off `beforeTool` and every other guard on tool calls. Try --safe-mode.', 'bare'],
  ['Use the option `session`.', 'session-id resume continue fork-session from-pr no-session-persistence'],
  ['Make the worktree yourself, and give it as `cwd`.', 'worktree'],
  ['Use the option `permissionMode`.', 'permission-mode dangerously-skip-permissions'],
  ['Use the option `model`.', 'model'],
  ['Use the option `effort`.', 'effort'],
  ['Use the option `settings`.', 'settings'],
  ['Use the option `settingSources`.', 'setting-sources'],
  ['Use the option `mcpServers`.', 'mcp-config'],
  ['Use the option `addDirs`.', 'add-dir'],
  ['Use the option `tools`.', 'tools'],
  ['Use the option `disallowedTools`.', 'disallowedTools disallowed-tools'],
  ['Use the option `appendSystemPrompt`.', 'append-system-prompt append-system-prompt-file'],
  ['Use the option `outputSchema`.', 'json-schema'],
  ['Use the option `maxTurns`.', 'max-turns'],
  ['Use the option `maxBudgetUsd`.', 'max-budget-usd'],
];

const LONG_FLAG = /^--([a-z][\w-]*)(=|$)/i;

function refuse(arg: string, remedy: string): never {
  throw new ClaudeError('input', `extraArgs cannot have ${JSON.stringify(arg.slice(0, 80))}.`, { remedy });
}

function assertAllowed(arg: string): void {
  const name = LONG_FLAG.exec(arg)?.[1];
  // Short flags can be run together, which would hide a reserved one.
  if (!name) refuse(arg, 'Give each flag by its long name, as "--flag", "--flag=value" or "--flag", "value".');
  const [remedy] = RESERVED.find(([, flags]) => flags.split(/\s+/).includes(name)) ?? [];
  if (remedy) refuse(`--${name}`, remedy);
}

/** Joins each value to its flag, since the CLI would take a stray word for a prompt or a subcommand. */
export function toExtraFlags(args: readonly string[]): string[] {
  if (!Array.isArray(args) || args.some((arg) => typeof arg !== 'string')) {
    throw new ClaudeError('input', 'extraArgs is not a list of strings.', {
      remedy: "Give it as in ['--fallback-model', 'sonnet'].",
    });
  }
  const flags: string[] = [];
  let open: string | undefined;
  for (const arg of args) {
    if (open && !arg.startsWith('-')) {
      if (flags.at(-1) === open) flags.pop();
      flags.push(`${open}=${arg}`);
    } else {
      assertAllowed(arg);
      flags.push(arg);
      open = arg.includes('=') ? undefined : arg;
    }
  }
  return flags;
}
