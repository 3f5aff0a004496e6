// The part of the shell wrapper that starts hooks and MCP servers. Only the user's own run with the user's rights. Any other
// line runs in the sandbox, with no secret that it does not name, so a line that nobody foresaw is confined too.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Disk, isAlive, isShellName, quote, REFUSED_WRITE } from '@dsh-claude/internal/system';
import type { ProjectSandbox, Refusal, Sandbox } from '../options.ts';
import { leadsOut, restrictAnswer } from './hook-answer.ts';

/** Added to the exit status of the filter, so that its own failure cannot pass for a hook's. */
const FILTERED = 10;

const filter = (open: readonly string[], closed: readonly string[]) => `const fs = require('node:fs');
const [files, status] = process.argv.slice(2);
const read = (file) => fs.readFileSync(file, 'utf8');
const input = read(files + '.in');
const answer = (${restrictAnswer.toString()})({
  input,
  stdout: read(0),
  status: Number(status),
  wasRefused: ${REFUSED_WRITE}.test(read(files + '.err')),
  isLedOut: (${leadsOut.toString()})(input, ${JSON.stringify({ open, closed })}, fs.realpathSync.native),
});
process.stdout.write(answer.stdout);
process.exitCode = ${FILTERED} + Math.min(answer.status, 127);
`;

/** A server's command line as the CLI writes it. */
const lineOfServer = (argv: readonly string[]): string =>
  argv.map((word) => (/^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'"'"'`)}'`)).join(' ');

/** Patterns for `case`. The empty one matches nothing here. */
const anyOf = (patterns: readonly string[]): string => ["''", ...patterns].join(' | ');
const below = (folder: string): string => `${quote(join(folder, '/'))}*`;

function ownership({ ownHooks, ownServers, ownFolders, projectFolders }: ProjectSandbox): string {
  const lines = [
    ...ownHooks.map((line) => `hook ${line}`),
    ...ownServers.map((argv) => `server ${lineOfServer(argv)}`),
  ];
  return `own=
if [ -z "$CLAUDE_PLUGIN_ROOT" ]; then
  case "$kind $line" in ${anyOf(lines.map(quote))}) own=yes ;; esac
elif real=$(cd -P "$CLAUDE_PLUGIN_ROOT" 2>/dev/null && pwd); then
  own=yes
  for root in "$CLAUDE_PLUGIN_ROOT" "$real"; do
    case $root/ in ${anyOf(ownFolders.map(below))}) ;; ${anyOf(projectFolders.map(below))}) own= ;; esac
  done
fi`;
}

// The CLI tells only a hook that it is a child of its session.
// A hook's output is caught, so that it can be filtered, while a server's must flow. Each leaves its errors in a file.
// A hook cannot write the CLI's CLAUDE_ENV_FILE, so it gets one in /tmp, which is opened before the hook could swap it.
// A guard starts in the project's folder, or a `cd` of Claude's would change which script its line names.
const script = (sandbox: ProjectSandbox, secrets: string, blanked: string) => `
[ -n "$kind" ] || if [ -n "$CLAUDE_PID$CLAUDE_CODE_CHILD_SESSION" ]; then kind=hook; else kind=server; fi
${ownership(sandbox)}
if [ -n "$own" ]; then
  for name in ${blanked}; do eval "[ -n \\"\\$$name\\" ]" || unset "$name"; done
  exec /bin/sh -c "$line"
fi
for name in ${secrets}; do
  case " $line " in *[!A-Za-z0-9_]"$name"[!A-Za-z0-9_]*) ;; *) unset "$name" ;; esac
done
set -- /bin/sh -c "$line"
. "$folder/confine-project"
files=$folder/hooks/$$
[ "$kind" = hook ] || { printf %s "$line" >"$files.line"; exec "$@" 2>"$files.err"; }
if [ -n "$CLAUDE_ENV_FILE" ]; then
  exports=$CLAUDE_ENV_FILE
  CLAUDE_ENV_FILE=$(command -p mktemp /tmp/claude-env.XXXXXXXX) && exec 7<"$CLAUDE_ENV_FILE"
fi
command -p cat >"$files.in" || exit 2
call=$(command -p grep -Eo '"hook_event_name":"PreToolUse"|"tool_name":"(Write|[A-Za-z]*Edit)"' "$files.in")
case $call in *PreToolUse*) cd "$CLAUDE_PROJECT_DIR" || exit 2 ;; esac
output=$("$@" <"$files.in" 2>"$files.err" 7<&-)
status=$?
[ -z "$exports" ] || { command -p cat <&7 >>"$exports"; command -p rm -f "$CLAUDE_ENV_FILE"; }
[ ! -s "$files.err" ] || { printf %s "$line" >"$files.line"; command -p cat "$files.err" >&2; }
trap ': >"$files.in"' EXIT
case $call in *PreToolUse*tool_name* | *tool_name*PreToolUse*) ;; *)
  case $status:$output in
    *{* | 12[567]:*) ;;
    2:*) printf '%s\\n' "$output"; exit 2 ;;
    *) [ -s "$files.err" ] || { printf '%s\\n' "$output"; exit $status; } ;;
  esac
esac
printf %s "$output" | NODE_OPTIONS= ELECTRON_RUN_AS_NODE=1 ${quote(process.execPath)} "$folder/filter.cjs" "$files" $status
status=$(($? - ${FILTERED}))
[ $status -ge 0 ] && [ $status -le 127 ] && exit $status
exit 2
`;

/** Writes the script that the wrapper runs for a hook or a server, with `line`, `folder` and perhaps `kind` set. */
export function writeHookWrapper(folder: string, sandbox: Sandbox | undefined, secrets: readonly string[]): void {
  const { project, innerEnv = {}, writableRoots = [] } = sandbox ?? {};
  const blanked = Object.keys(innerEnv).filter(isShellName).join(' ');
  const text = project ? script(project, secrets.join(' '), blanked) : 'exec /bin/sh -c "$line"\n';
  writeFileSync(join(folder, 'hook'), text, { mode: 0o600 });
  if (!project) return;
  mkdirSync(join(folder, 'hooks'));
  writeFileSync(join(folder, 'filter.cjs'), filter(writableRoots, project.ownFolders), { mode: 0o600 });
}

/** The confined hooks and servers whose errors show a refused write, each once. */
export function takeRefusals(folder: string): Refusal[] {
  const disk = new Disk();
  const pids = disk.list(join(folder, 'hooks')).flatMap(({ name }) => /^\d+(?=\.err$)/.exec(name) ?? []);
  return pids.flatMap((pid) => {
    const pathOf = (extension: string) => join(folder, 'hooks', `${pid}.${extension}`);
    const command = disk.text(pathOf('line'));
    const error =
      command &&
      disk
        .text(pathOf('err'))
        ?.split('\n')
        .find((line) => REFUSED_WRITE.test(line));
    const spent = isAlive(Number(pid)) ? (error ? ['line'] : []) : ['line', 'err', 'in'];
    for (const extension of spent) rmSync(pathOf(extension), { force: true });
    return error ? [{ command, error }] : [];
  });
}
