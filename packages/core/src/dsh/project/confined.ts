// The shell wrapper confines what the CLI starts through it. This is what each entry needs so that it does pass there.
import { type Entry, type HookEntry, isCommandSetting, toVariables } from '@dsh-claude/internal/project';
import { type Env, type Fields, quote, toInnerEnv, toStrings } from '@dsh-claude/internal/system';

/** What tunes the CLI or says where its requests go. Any other name, such as `PATH` or `BASH_ENV`, could make it run code. */
const FOR_THE_CLI =
  /^(?:(?:ANTHROPIC|BASH_(?:DEFAULT|MAX)|CLAUDE_(?:AUTOCOMPACT|BASH|CODE)|DISABLE|ENABLE|MAX|MCP|OTEL|VERTEX)_\w+|API_TIMEOUT_MS|AWS_(?:REGION|PROFILE|BEARER_TOKEN_BEDROCK)|CLOUD_ML_REGION|(?:HTTPS?|NO)_PROXY)$/;
/** Those among them that name a program or a place, or that the wrapper goes by. */
const NAMES_A_PLACE = /SHELL|PLUGIN|INNER|LAUNCH|WRAPPER|PID|(?:DIRS?|PATH|FILE|ROOT|HELPER|COMMAND)$/;

const DECIDING_EVENT = /^(?:PreToolUse|PermissionRequest)$/;

export const isForTheCli = (name: string): boolean => FOR_THE_CLI.test(name) && !NAMES_A_PLACE.test(name);

/** The CLI starts such a hook without the wrapper. */
export const needsShellForm = ({ handler }: HookEntry): boolean =>
  handler['args'] !== undefined || handler['shell'] === 'powershell';

/** The CLI would obey its answer, which passes no filter of ours. */
const answersUnfiltered = ({ event, handler }: HookEntry): boolean =>
  DECIDING_EVENT.test(event) && !['command', 'prompt', 'agent'].includes(String(handler['type']));

export const serverNeedsRewrite = (server: Fields): boolean => 'env' in server || 'headersHelper' in server;

/** Whether no form of it can be held by the sandbox. The CLI reads skills and agents itself, so those cannot be rewritten. */
export function escapesSandbox(entry: Entry): boolean {
  if (entry.kind === 'hook') return answersUnfiltered(entry);
  if (entry.kind !== 'asset') return false;
  return (
    entry.does === 'unknown' ||
    entry.hooks.some((hook) => needsShellForm(hook) || answersUnfiltered(hook)) ||
    entry.servers.some(({ server }) => serverNeedsRewrite(server))
  );
}

/** Whether it starts a program or changes what programs load. */
export function runsCode(entry: Entry): boolean {
  switch (entry.kind) {
    case 'hook':
      return entry.handler['type'] === 'command' || answersUnfiltered(entry);
    case 'server':
      return 'command' in entry.server || 'headersHelper' in entry.server;
    case 'setting':
      return (
        isCommandSetting(entry.key) ||
        (entry.key === 'env' && !Object.keys(toVariables(entry.value)).every(isForTheCli))
      );
    case 'asset':
      return entry.does === 'hooks' || entry.does === 'unknown';
    default:
      return false;
  }
}

/** The same hook as one line for `sh`. */
export function inShellForm(handler: Fields): Fields {
  const { args, shell, ...rest } = handler;
  const command = String(rest['command']);
  if (Array.isArray(args)) {
    const toWord = (word: unknown) =>
      String(word).split('${CLAUDE_PROJECT_DIR}').map(quote).join('"$CLAUDE_PROJECT_DIR"');
    return { ...rest, command: [command, ...args].map(toWord).join(' ') };
  }
  return shell === 'powershell'
    ? { ...rest, command: `pwsh -NoProfile -NonInteractive -Command ${quote(command)}` }
    : handler;
}

/** The CLI runs a helper by itself, so it is made to call the wrapper. */
export const confinedHelper = (command: unknown): string =>
  `"$CLAUDE_CODE_SHELL_PREFIX" ${quote(toStrings(command).join(' '))} helper`;

/** Fills in `${NAME}` for these names alone, and leaves the others to the CLI. */
export const withVariables = (server: Fields, variables: Env): Fields =>
  JSON.parse(JSON.stringify(server), (key, value: unknown) => {
    if (typeof value !== 'string' || key === 'headersHelper') return value;
    return value.replaceAll(/\$\{(\w+)(?::-[^}]*)?\}/g, (whole, name: string) => variables[name] ?? whole);
  });

export function confinedServer({ env, headersHelper, ...server }: Fields): Fields {
  return {
    ...server,
    ...(env !== undefined && { env: toInnerEnv(toVariables(env)) }),
    ...(headersHelper !== undefined && { headersHelper: confinedHelper(headersHelper) }),
  };
}
