import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupsFolderIn, isShellName, quote, WITH_INNER_ENV, writePrivateFile } from '@dsh-claude/internal/system';
import type { execa } from 'execa';
import { ClaudeError } from '../errors.ts';
import type { Confinement, Refusal } from '../options.ts';
import { oneLine } from '../tools.ts';
import { findProgram } from './executable.ts';
import { takeRefusals, writeHookWrapper } from './hook-wrapper.ts';
import type { Launch } from './launch.ts';

type Setting = Pick<Launch, 'cwd' | 'env' | 'hiddenFromShell' | 'sandbox'>;

const TICKET = 'unconfined-ticket-';
const CWD_REPORT = ' && pwd -P >| ';
const PROBE_TIMEOUT_MS = 20_000;

const exportsOf = (env: Readonly<Record<string, string>>): string =>
  Object.entries(env)
    .map(([name, value]) => (isShellName(name) ? `export ${name}=${quote(value)}\n` : ''))
    .join('');

// The CLI starts Bash calls, hooks and MCP servers alike through this script, each as one argument. Only hooks and servers
// have CLAUDE_PROJECT_DIR, and they go on in `hook-wrapper.ts`.
//
// A Bash call has the CLI's choice of shell in SHELL. That reads no start-up file here, since one could export
// a secret again. The user's functions come from the CLI's snapshot.
//
// A Bash call that succeeds writes its directory to a temp file, which a sandbox may forbid, so that file is opened here
// and handed in. The CLI would take an empty one for a directory that is gone.
const script = (parts: { secrets: string; folder: string; groups: string }) => `#!/bin/sh
line=$1 folder=${parts.folder} report= confine=yes kind= exports=
[ "$2" != helper ] || kind=helper
{ read -r _ _ _ _ group _ </proc/$$/stat || group=$(command -p ps -o pgid= -p $$); } 2>/dev/null
{ true >${parts.groups}/"\${group##* }"; } 2>/dev/null
case \${SHELL##*/} in
  *zsh*) set -- "$SHELL" -f ;;
  *bash*) set -- "$SHELL" --norc ;;
  *) set -- /bin/sh ;;
esac
case $line in
  *'${CWD_REPORT}'*) [ -e "$folder/stand-aside" ] && confine= ;;
  *) [ -z "$CLAUDE_PROJECT_DIR$kind" ] || . "$folder/hook" ;;
esac
unset ${parts.secrets}
case $line in *${TICKET}*)
  ticket=\${line##*${TICKET}}
  ticket=$folder/ticket-\${ticket%%[!0-9a-f]*}
  command -p mv "$ticket" "$ticket.used" 2>/dev/null && . "$folder/inner-env" && exec "$@" "$ticket.used" </dev/null
esac
case $line in *'${CWD_REPORT}'*/claude-*-cwd | *'${CWD_REPORT}'*/claude-*/cwd-*)
  file=\${line##*'${CWD_REPORT}'}
  set -C
  case $file in
    *[!A-Za-z0-9/._-]*) ;;
    *) command exec 9>"$file" && report=$file && line="\${line%'${CWD_REPORT}'*} && pwd -P >&9" ;;
  esac
esac
[ -z "$confine" ] || . "$folder/confine" || exit 126
[ -n "$report" ] || exec "$@" -c "$line"
"$@" -c "$line"
status=$?
[ -s "$report" ] || command -p rm -f "$report"
exit $status
`;

/** The script through which one CLI starts every command. It keeps secrets from Claude's shell, and applies the sandbox. */
export class ShellWrapper {
  readonly path: string;
  readonly #folder: string;
  readonly #launch: Setting;
  #confinement: string | undefined;

  /** Writes it into `folder`, which no confined command may be able to change. */
  constructor(folder: string, launch: Setting) {
    this.path = join(folder, 'shell');
    this.#folder = folder;
    this.#launch = launch;
    mkdirSync(groupsFolderIn(folder));
    const text = script({
      secrets: launch.hiddenFromShell.join(' '),
      folder: quote(folder),
      groups: quote(groupsFolderIn(folder)),
    });
    writeFileSync(this.path, text, { mode: 0o700 });
    const { project, innerEnv = {} } = launch.sandbox ?? {};
    writeFileSync(join(folder, 'inner-env'), exportsOf(innerEnv), { mode: 0o600 });
    writeHookWrapper(folder, launch.sandbox, launch.hiddenFromShell);
    if (project) this.#writeConfinement('confine-project', project, true);
    this.confine(launch.sandbox);
  }

  /** The CLI's variables for it. */
  get env(): Record<string, string> {
    return { CLAUDE_CODE_SHELL_PREFIX: this.path, CLAUDE_PROJECT_DIR: '' };
  }

  /** Sets how the commands that start from now on are confined. */
  confine({ argv, env = {} }: Confinement = { argv: [] }): void {
    const given = JSON.stringify([argv, env]);
    if (given === this.#confinement) return;
    this.#writeConfinement('confine', { argv, env }, Object.keys(this.#launch.sandbox?.innerEnv ?? {}).length > 0);
    this.#confinement = given;
  }

  /** The confined hooks and servers that ran into the sandbox since the last call. */
  takeRefusals(): Refusal[] {
    return this.#launch.sandbox?.project ? takeRefusals(this.#folder) : [];
  }

  /** Stops confining Bash calls, for a CLI that puts each into a sandbox of its own, in which ours cannot start. */
  standAside(): void {
    writeFileSync(join(this.#folder, 'stand-aside'), '');
  }

  /** Marks a command to run unconfined, once. The wrapper runs the stored copy, so a stolen mark buys nothing else. */
  issueTicket(command: string): string {
    const id = randomBytes(16).toString('hex');
    writeFileSync(join(this.#folder, `ticket-${id}`), command, { mode: 0o600 });
    return `${command}\n# ${TICKET}${id}`;
  }

  /** Gives the reason why it runs no command, if so. A hook that cannot start blocks nothing, so guards depend on this. */
  async findFault(spawn: typeof execa): Promise<ClaudeError | undefined> {
    const { stdout, stderr, code, exitCode } = await spawn(this.path, ['echo ran'], {
      cwd: this.#launch.cwd,
      env: { ...this.#launch.env, ...this.env, SHELL: '' },
      extendEnv: false,
      stdin: 'ignore',
      // Or the wrapper would record the host's own process group.
      detached: true,
      timeout: PROBE_TIMEOUT_MS,
      reject: false,
    });
    if (stdout === 'ran') return undefined;
    const cause = oneLine(stderr, 400) || (code ?? `exit code ${exitCode}`);
    return new ClaudeError('launch', `Claude's commands and hooks cannot start through ${this.path}: ${cause}`, {
      remedy: 'Its file system must allow programs (no noexec), and the sandbox must work. Run /claude-doctor.',
    });
  }

  /** A script that puts the sandbox in front of `"$@"`. */
  #writeConfinement(name: string, { argv: [launcher, ...args], env = {} }: Confinement, hasInnerEnv: boolean): void {
    const inner = hasInnerEnv ? ['/bin/sh', '-c', `. "$0"; ${WITH_INNER_ENV}`, join(this.#folder, 'inner-env')] : [];
    const words = [...(launcher ? [this.#pathOf(launcher), ...args] : []), ...inner];
    writePrivateFile(join(this.#folder, name), `${exportsOf(env)}set -- ${words.map(quote).join(' ')} "$@"\n`);
  }

  #pathOf(launcher: string): string {
    const path = findProgram(launcher, this.#launch.env);
    if (path) return path;
    throw new ClaudeError('launch', `Claude's shell needs "${launcher}", which was not found.`, {
      remedy: 'Install it.',
    });
  }
}
