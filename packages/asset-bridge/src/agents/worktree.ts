// `isolation: worktree`. dsh starts every child in its parent's folder, so the child is told where its worktree is, and
// its changes elsewhere are refused. Git runs in the session's sandbox, because a repository can make it run programs.
import { randomUUID } from 'node:crypto';
import { rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { claudeCallsOf, runInShell } from '@dsh-claude/internal/host';
import { worktreeMessages } from '@dsh-claude/internal/messages/differences';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { isInside, orElse, realPath } from '@dsh-claude/internal/system';
import { watchAgent } from '@dsh-claude/internal/trust';
import type { Bridge, Caller } from '../bridge.ts';
import { Call, folderOf } from '../permissions/call.ts';
import { isShellTool } from '../permissions/shell-tools.ts';
import type { AgentDefinition, Worktree } from './load.ts';

async function git({ ctx }: Bridge, { agent, view }: Caller, line: string, signal: AbortSignal) {
  const request = { command: `git ${line}`, workdir: view.workspace.cwd, env: {}, signal };
  const { exitCode, stderr } = await runInShell(ctx, agent.session, request);
  return { isDone: exitCode === 0, output: stderr.text.trim() };
}

const briefingFor = ({ path, original }: Worktree, cwd: string): string =>
  `You work in a git worktree of your own. Your working directory is ${join(path, relative(original, cwd))}, whatever else you are told. Give every file tool an absolute path in it, and every command that folder as its workdir. Changes to ${original} outside it are refused.`;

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
  const worktree = { path: realPath(join(cwd, tree)), original: realPath(checkout.root) };
  watchAgent(bridge.ctx, caller.agent);
  const added = await git(bridge, caller, `worktree add -b ${branch} ${tree} HEAD`, caller.signal);
  if (!added.isDone) throw new TextError(worktreeMessages.notMade(definition.name, added.output));
  // We write outside the sandbox, so never through a link that a command has put there.
  const isHolderIntact = () => realPath(holder) === join(realPath(cwd), `.${branch}`);
  if (isHolderIntact()) writeFileSync(join(holder, '.gitignore'), '*\n', { flag: 'wx' });

  async function settle(): Promise<string> {
    // Git refuses both where that would lose anything. They run after a cancellation too.
    const { signal } = new AbortController();
    if (!(await git(bridge, caller, `worktree remove ${tree}`, signal)).isDone) {
      return `\n\nIts changes are in the worktree ${worktree.path}, on the branch ${branch}, and not in the workspace.`;
    }
    if (isHolderIntact()) {
      rmSync(join(holder, '.gitignore'), { force: true });
      orElse(() => rmdirSync(holder), undefined);
    }
    const { isDone } = await git(bridge, caller, `branch -d ${branch}`, signal);
    return isDone ? '' : `\n\nIts commits are on the branch ${branch}, and not in the workspace.`;
  }

  const prompt = [definition.prompt, briefingFor(worktree, realPath(cwd))].filter(Boolean).join('\n\n');
  // A subagent of its own would start in the main tree again.
  const isolated = { ...definition, prompt, worktree, disallowedTools: [...definition.disallowedTools, 'Agent'] };
  const answer = await run(isolated).catch(async (cause: Error) => {
    throw new Error(cause.message + (await settle()), { cause });
  });
  return answer + (await settle());
}

/** Why a call would change the main tree. For a command this goes by its folder and its text. */
export function escapeFrom(
  { path, original }: Worktree,
  dshTool: string,
  args: unknown,
  cwd: string,
): string | undefined {
  const isOwn = (each: string) => isInside(path, realPath(each));
  const calls = claudeCallsOf(dshTool, args, cwd)?.map(
    ({ tool, input }) => new Call(tool, input, folderOf(tool, args, cwd)),
  );
  if (!calls) return 'It cannot be told which files this call changes. Use the write and edit tools.';
  if (calls.some((call) => isShellTool(call.tool) && !isOwn(call.cwd))) {
    return `Commands run in your worktree. Set workdir to ${path}, or to a folder in it.`;
  }
  const changed = calls
    .flatMap(({ files }) => files)
    .find((file) => file.writes && isInside(original, realPath(file.path)) && !isOwn(file.path));
  return changed && `${changed.path} is outside your worktree. Use an absolute path in ${path}.`;
}
