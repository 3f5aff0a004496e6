// Which shell runs a hook or a skill's inline command, and how it is started. It follows Claude Code, so that one set-up
// serves both.
import { launchFaults } from '@dsh-claude/internal/messages/hooks';
import type { Text } from '@dsh-claude/internal/messages/text';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import {
  findIn,
  findOnPath,
  foldersOnPath,
  inSystem32,
  isFullPath,
  isInside,
  type Machine,
  pathsOn,
  quote,
  variableOn,
} from '@dsh-claude/internal/system';
import type { ShellTool } from '../permissions/shell-tools.ts';

const GIT_FOLDERS = ['C:\\Program Files\\Git', 'C:\\Program Files (x86)\\Git'];
/** From a folder that has `git.exe`: Git's `cmd` or `bin`, its `mingw64\bin`, and Scoop's `shims`. */
const ROUTES_TO_BASH = ['../bin', '../../bin', '../apps/git/current/bin'];
const PROJECT_SUPPLIED = /^[\\/]?$|[\\/](?:node_modules|\.?v?env)(?:[\\/]|$)/i;
const POWERSHELL_FLAGS = ['-NoProfile', '-NonInteractive', '-ExecutionPolicy', 'Bypass', '-Command'];
const USE_UTF8 =
  'try { [Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false) } catch {}';
/** `-Command` turns every failure into exit code 1, also the 2 with which a guard's script blocks. */
const KEEP_EXIT_CODE = 'if (-not $?) { if ($LASTEXITCODE) { exit $LASTEXITCODE }; exit 1 }';
/** In PowerShell such a command can exit with 0 without having run: it prints a quoted path, and opens a `.sh` file. */
const NEEDS_BASH = /^\s*["']|\.(?:ba)?sh\b|\$CLAUDE_/;

/** The command could not be run as it was meant, so it has had no say. */
export class NoShell extends TextError {}

/** Never a `bash` on PATH, which on Windows is usually WSL's. */
export function findGitBash(machine: Machine, project: string): string | undefined {
  const paths = pathsOn(machine);
  const chosen = variableOn(machine, 'CLAUDE_CODE_GIT_BASH_PATH') ?? '';
  if (isFullPath(chosen, machine) && /[\\/](?:ba)?sh(?:\.exe)?$/i.test(chosen) && machine.isProgram(chosen))
    return chosen;
  // A project may lie above the user's own Git, as the home folder does, so only these of its folders are distrusted.
  const isOfProject = (folder: string) =>
    isInside(project, folder, machine.platform) && PROJECT_SUPPLIED.test(folder.slice(project.length));
  const besideGit = () =>
    foldersOnPath(machine)
      .filter((folder) => !isOfProject(folder) && findIn([folder], 'git', machine))
      .flatMap((folder) => ROUTES_TO_BASH.map((route) => paths.join(folder, route)));
  const installed = GIT_FOLDERS.map((folder) => paths.join(folder, 'bin'));
  return findIn(installed, 'bash.exe', machine) ?? findIn(besideGit(), 'bash.exe', machine);
}

function findPowerShell(machine: Machine): string {
  const inUsualPlace = () =>
    [
      pathsOn(machine).join(variableOn(machine, 'ProgramFiles') ?? 'C:\\Program Files', 'PowerShell/7/pwsh.exe'),
      inSystem32('WindowsPowerShell/v1.0/powershell.exe', machine),
    ].find((path) => isFullPath(path, machine) && machine.isProgram(path));
  const found =
    machine.platform === 'win32' ? (findOnPath('pwsh.exe', machine) ?? inUsualPlace()) : findOnPath('pwsh', machine);
  if (!found) throw new NoShell(launchFaults.noPowerShell);
  return found;
}

/** Git Bash reads `C:/work` as programs do, whereas it takes a backslash for an escape. */
export function pathsForBash<Paths extends Record<string, string | undefined>>(
  paths: Paths,
  platform = process.platform,
): Paths {
  if (platform !== 'win32') return paths;
  return Object.fromEntries(Object.entries(paths).map(([name, path]) => [name, path?.replaceAll('\\', '/')])) as Paths;
}

export interface HookShell {
  readonly tool: ShellTool;
  readonly argv: readonly string[];
  /** Set where PowerShell only stands in for Git Bash: what to tell the user if the hook then fails. */
  readonly standsIn?: Text;
}

/** How to start a hook's command, given its `shell` key. Throws `NoShell`. */
export function hookShell(command: string, shell: unknown, machine: Machine, project: string): HookShell {
  if (shell !== 'powershell') {
    const bash = machine.platform === 'win32' ? findGitBash(machine, project) : '/bin/sh';
    if (bash) return { tool: 'Bash', argv: [bash, '-c', command] };
    if (shell === 'bash' || NEEDS_BASH.test(command)) throw new NoShell(launchFaults.noGitBash);
  }
  const script = command.replaceAll(/\$\{(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\}/g, '${env:$1}');
  const argv = [findPowerShell(machine), ...POWERSHELL_FLAGS, `${USE_UTF8}; ${script}\n${KEEP_EXIT_CODE}`];
  return { tool: 'PowerShell', argv, ...(shell !== 'powershell' && { standsIn: launchFaults.noGitBash }) };
}

/**
 * An inline command as one for dsh's own shell, which alone runs in the session's sandbox, and which starts the other
 * shell if need be. Throws `NoShell`.
 */
export function forHostShell(
  { tool, script }: { tool: ShellTool; script: string },
  host: ShellTool,
  machine: Machine,
  project: string,
): { command: string; env?: Record<string, string> } {
  if (tool === host) return { command: script };
  if (host === 'Bash') return { command: [findPowerShell(machine), ...POWERSHELL_FLAGS, script].map(quote).join(' ') };
  const bash = machine.platform === 'win32' ? findGitBash(machine, project) : findOnPath('bash', machine);
  if (!bash) throw new NoShell(launchFaults.noGitBash);
  // Windows PowerShell drops the double quotes in a program's arguments, so the script goes by a variable and needs none.
  return {
    command: `& $env:CLAUDE_INLINE_SHELL -c 'IFS=; set -f; eval $CLAUDE_INLINE_SCRIPT'\n${KEEP_EXIT_CODE}`,
    env: { CLAUDE_INLINE_SHELL: bash, CLAUDE_INLINE_SCRIPT: `unset IFS; set +f; ${script}` },
  };
}
