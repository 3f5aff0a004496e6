// dsh's own sandbox opens all of a workspace. If that holds our record of approvals or the user's set-up, an agent could
// approve its own hooks there. So in such a session dsh's tools get the same bounds as Claude's.
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type { Session } from '@deepseek-ai/dsh-session';
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools';
import { approvalMessages } from '../messages/approvals.ts';
import {
  ancestry,
  boundsOf,
  isInBounds,
  isWithin,
  keepsAnythingOut,
  realPath,
  spellingsOf,
  statOf,
  toStrings,
  userEnv,
  visible,
} from '../system/index.ts';
import { type SandboxPolicy, sandboxPolicyOf, workspaceRootsOf } from './access.ts';
import { claudeCallsOf, claudeToolsOf } from './claude-calls.ts';
import { keepingOut } from './keep-out.ts';
import { languageOf } from './language.ts';
import { attempt, service } from './seams.ts';
import { workingDirectoryOf } from './session.ts';

type Confined = { readonly argv: readonly string[] };

const EDIT_TOOL = /^(?:Write|Edit)$/;
const SHELL_TOOL = /^(?:Bash|PowerShell)$/;

/** Marks a sandbox as narrowed, for the copies of this module in all packages. */
const NARROWED = Symbol.for('dsh-claude.narrowed-sandbox.1');

interface Sandbox {
  confine(argv: readonly string[], policy: SandboxPolicy, ...rest: unknown[]): Confined | Promise<Confined>;
  [NARROWED]?: boolean;
}

/** dsh's file tools can write to its own TMPDIR, also to one that a project's `.env` has set. */
export const hostTempFolders = (): string[] => ['/tmp', tmpdir()].map(realPath);

function readBounds(policy: SandboxPolicy, withTemp: boolean) {
  const roots = [...workspaceRootsOf(policy), ...(withTemp ? hostTempFolders() : [])];
  return boundsOf(policy.mode === 'workspace-write' ? roots.map(realPath) : [], userEnv());
}

const boundsOfFileTools = (policy: SandboxPolicy) => readBounds(policy, true);

/** On Linux a command's temp folder is its own (bwrap), or cannot be narrowed (Landlock). */
const boundsOfCommands = (policy: SandboxPolicy) => readBounds(policy, process.platform === 'darwin');

/** The user may let a single call of a read-only session write to the workspace. */
function widestPolicyOf(ctx: Context, session: Session): SandboxPolicy {
  const policy = sandboxPolicyOf(ctx, session);
  return policy.mode === 'read-only' ? { ...policy, mode: 'workspace-write' } : policy;
}

function narrow(confined: Confined, command: readonly string[], policy: SandboxPolicy): Confined {
  // Around no command it is our own request, which `forToolchains` narrows once it has added its roots.
  if (command.length === 0) return confined;
  const sandbox = confined.argv.slice(0, -command.length);
  return { ...confined, argv: [...keepingOut(sandbox, boundsOfCommands(policy)), ...command] };
}

/** Call it before dsh runs a command. dsh has no event for this, so its sandbox is wrapped, once a session needs that. */
export function narrowCommands(ctx: Context, session: Session): void {
  if (!keepsAnythingOut(boundsOfCommands(widestPolicyOf(ctx, session)))) return;
  attempt(ctx, 'sandbox', () => {
    const sandbox = service<Sandbox>(ctx, 'sandbox');
    if (sandbox[NARROWED]) return;
    const confine = sandbox.confine.bind(sandbox);
    sandbox[NARROWED] = true;
    sandbox.confine = (command, policy, ...rest) => {
      const confined = confine(command, policy, ...rest);
      if (confined instanceof Promise) return confined.then((each) => narrow(each, command, policy));
      return narrow(confined, command, policy);
    };
    ctx.effect(() => () => void Object.assign(sandbox, { confine, [NARROWED]: false }));
  });
}

/** dsh also knows a root under another name, such as macOS's `/System/Volumes/Data/Users`, which is no link. */
function spelledFromRoot(path: string, roots: readonly string[]): string {
  const identityOf = (folder: string) => {
    const stats = statOf(folder);
    return stats && `${stats.dev}:${stats.ino}`;
  };
  for (const folder of ancestry(path)) {
    const identity = identityOf(folder);
    const root = identity && roots.find((each) => identityOf(each) === identity);
    if (root) return realPath(join(root, relative(folder, path)));
  }
  return path;
}

/** Windows's sandbox can close nothing, so there a command may change whatever Landlock would have closed. */
function findOpenToCommands(policy: SandboxPolicy): string[] {
  if (process.platform !== 'win32') return [];
  const { roots, keptOut, linked } = boundsOfCommands(policy);
  return keptOut.filter((path) => roots.includes(path) || linked.includes(path));
}

/** The files that a call of dsh's would write to, although they are out of bounds. */
function findTrespasses(ctx: Context, session: Session, name: string, args: unknown): string[] {
  const tools = claudeToolsOf(name);
  if (tools.some((tool) => SHELL_TOOL.test(tool))) return findOpenToCommands(widestPolicyOf(ctx, session));
  if (!tools.some((tool) => EDIT_TOOL.test(tool))) return [];
  const bounds = boundsOfFileTools(widestPolicyOf(ctx, session));
  if (!keepsAnythingOut(bounds)) return [];
  // Some of dsh's tools start a relative path at the folder as it is spelled, and some at the real one.
  const calls = spellingsOf(workingDirectoryOf(ctx, session)).flatMap((cwd) => claudeCallsOf(name, args, cwd) ?? []);
  // A patch that cannot be read may change any file.
  if (calls.length === 0) return [...bounds.keptOut];
  const given = calls.filter(({ tool }) => EDIT_TOOL.test(tool)).flatMap(({ input }) => toStrings(input['file_path']));
  const paths = new Set(given.map((path) => spelledFromRoot(realPath(path), bounds.roots)));
  return [...paths].filter((path) => isWithin(bounds.roots, path) && !isInBounds(bounds, path));
}

/** Holds one of dsh's calls to the bounds: a command by the sandbox, and an edit by asking the user. */
export function keepInBounds(ctx: Context, exec: ToolExecution, decision: PreToolDecision): PreToolDecision {
  const { agent, name, arguments: args } = exec;
  if (!agent || decision.kind === 'deny') return decision;
  narrowCommands(ctx, agent.session);
  const paths = findTrespasses(ctx, agent.session, name, args);
  if (paths.length === 0) return decision;
  const reason = approvalMessages.configuresLaterRuns(visible(paths.join(', ')))[languageOf(ctx)];
  return { kind: 'ask', reason: decision.kind === 'ask' && decision.reason ? `${decision.reason} ${reason}` : reason };
}
