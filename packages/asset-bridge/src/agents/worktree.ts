// `isolation: worktree`. dsh starts every child in its parent's folder, so the child is told where its worktree is, and
// its changes elsewhere are refused. Git runs in the session's sandbox, because a repository can make it run programs.
import { randomUUID } from 'node:crypto';
import { rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { claudeCallsOf, runInShell } from '@dsh-claude/internal/host';
import { worktreeMessages } from '@dsh-claude/internal/messages/differences';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { isInside, orElse, realPath } from '@dsh-claude/internal/system';
import { watchAgent } from '@dsh-claude/internal/trust';
import type { Bridge, Caller } from '../bridge.ts';
import { Call, folderOf } from '../permissions/call.ts';
import { foldersEntered } from '../permissions/shell-files.ts';
import { isShellTool } from '../permissions/shell-tools.ts';
import type { AgentDefinition, Worktree } from './load.ts';
import { memoryFolderOf } from './memory.ts';

async function git({ ctx }: Bridge, { agent, view }: Caller, line: string, signal: AbortSignal) {
  const request = { command: `git ${line}`, workdir: view.workspace.cwd, env: {}, signal };
  const { exitCode, stdout, stderr } = await runInShell(ctx, agent.session, request);
  return { isDone: exitCode === 0, output: stdout.text.trim(), errors: stderr.text.trim() };
}

const briefingFor = ({ cwd, original }: Worktree): string =>
  `You work in a git worktree of your own. Your working directory is ${cwd}, whatever else you are told. Give every file tool an absolute path in it, and every command that folder as its workdir. Changes to ${original} outside it are refused.`;

/** The definition for a run in this worktree. */
export function confinedTo(worktree: Worktree, definition: AgentDefinition, { view }: Caller): AgentDefinition {
  return {
    ...definition,
    prompt: [definition.prompt, briefingFor(worktree)].filter(Boolean).join('\n\n'),
    worktree: { ...worktree, memory: memoryFolderOf(definition, view.workspace) },
    // A subagent of its own would start in the main tree again.
    disallowedTools: [...definition.disallowedTools, 'Agent'],
  };
}

/** Gives `run` the definition with a new worktree. Afterwards that is removed, unless it holds work. */
export async function inWorktree(
  bridge: Bridge,
  caller: Caller,
  definition: AgentDefinition,
  run: (isolated: AgentDefinition) => Promise<string>,
): Promise<string> {
  const { cwd, checkout } = caller.view.workspace.project(false).places;
  const branch = `dsh-agent-${randomUUID().slice(0, 8)}`;
  const [holder, tree] = [join(cwd, `.${branch}`), `.${branch}/tree`];
  const [path, original] = [realPath(join(cwd, tree)), realPath(checkout.root)];
  const worktree = { path, original, cwd: join(path, relative(original, realPath(cwd))) };
  watchAgent(bridge.ctx, caller.agent);
  const added = await git(bridge, caller, `worktree add --no-track -b ${branch} ${tree} HEAD`, caller.signal);
  if (!added.isDone) throw new TextError(worktreeMessages.notMade(definition.name, added.errors));
  // We write outside the sandbox, so never through a link that a command has put there.
  const isHolderIntact = () => realPath(holder) === join(realPath(cwd), `.${branch}`);
  if (isHolderIntact()) writeFileSync(join(holder, '.gitignore'), '*\n', { flag: 'wx' });

  async function settle(): Promise<string> {
    // This runs after a cancellation too.
    const { signal } = new AbortController();
    // By itself, `worktree remove` would drop ignored files, and commits that are on no branch.
    const status = await git(bridge, caller, `-C ${tree} status --porcelain --branch --ignored -unormal`, signal);
    const isOnBranch = status.output.split(/\r?\n|\.{3}/, 1)[0] === `## ${branch}`;
    const isClean = isOnBranch && !status.output.includes('\n');
    if (!isClean || !(await git(bridge, caller, `worktree remove ${tree}`, signal)).isDone) {
      return `\n\nIts changes are in the worktree ${path},${isOnBranch ? ` on the branch ${branch},` : ''} and not in the workspace.`;
    }
    if (isHolderIntact()) {
      rmSync(join(holder, '.gitignore'), { force: true });
      orElse(() => rmdirSync(holder), undefined);
    }
    // Git refuses this where it would lose a commit.
    const { isDone } = await git(bridge, caller, `branch -d ${branch}`, signal);
    return isDone ? '' : `\n\nIts commits are on the branch ${branch}, and not in the workspace.`;
  }

  const answer = await run(confinedTo(worktree, definition, caller)).catch(async (cause: Error) => {
    throw new Error(cause.message + (await settle()), { cause });
  });
  return answer + (await settle());
}

/** Why a call would change the main tree. For a command this goes by its folder and its text. */
export function escapeFrom(
  { path, original, memory }: Worktree,
  dshTool: string,
  args: unknown,
  cwd: string,
): string | undefined {
  const isOwn = (each: string) => isInside(path, realPath(each));
  const isInMainTree = (each: string) => isInside(original, realPath(each)) && !isOwn(each);
  const isMemory = (each: string) => memory !== undefined && isInside(memory, realPath(each));
  const calls = claudeCallsOf(dshTool, args, cwd)?.map(
    ({ tool, input }) => new Call(tool, input, folderOf(tool, args, cwd)),
  );
  if (!calls) return 'It cannot be told which files this call changes. Use the write and edit tools.';
  const commands = calls.filter(({ tool }) => isShellTool(tool));
  if (commands.some((call) => !isOwn(call.cwd))) {
    return `Commands run in your worktree. Set workdir to ${path}, or to a folder in it.`;
  }
  const entered = commands.flatMap((call) => foldersEntered(call.script, call.cwd, homedir())).find(isInMainTree);
  if (entered) return `${entered} is outside your worktree. Keep the command in ${path}.`;
  const changed = calls
    .flatMap(({ files }) => files)
    .find((file) => file.writes && isInMainTree(file.path) && !isMemory(file.path));
  return changed && `${changed.path} is outside your worktree. Use an absolute path in ${path}.`;
}
