import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Session } from '@deepseek-ai/dsh-session';
import { toStrings } from '../system/index.ts';
import { agentsOf } from './agents.ts';
import { parentIdOf } from './log-format.ts';
import { attempt, demand, service } from './seams.ts';
import { workingDirectoryOf } from './session.ts';

const DENIAL_SIGNATURES_OF_ANY_RUNNER = ['permission denied', 'read-only file system', 'operation not permitted'];

interface Confined {
  readonly argv: string[];
  readonly denialSignatures?: readonly string[] | undefined;
}

const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const;

export interface SandboxPolicy {
  readonly mode: (typeof MODES)[number];
  readonly workspaceRoot: string;
  /** Further folders that newer hosts open to `workspace-write`. */
  readonly additionalWritableRoots?: readonly string[];
}

/** The folders that `workspace-write` opens, besides the temp folder. */
export const workspaceRootsOf = ({ workspaceRoot, additionalWritableRoots = [] }: SandboxPolicy): string[] => [
  workspaceRoot,
  ...additionalWritableRoots,
];

/** The session's access level right now. A host that states none, or one that we do not know, gives the narrowest. */
export function sandboxPolicyOf(ctx: Context, session: Session): SandboxPolicy {
  type Policies = { resolve(request: { session: Session }): SandboxPolicy };
  const stated = attempt(ctx, 'access level', () => {
    const policy = service<Policies>(ctx, 'sandboxPolicy').resolve({ session });
    if (MODES.includes(policy.mode) && typeof policy.workspaceRoot === 'string') return policy;
    throw new Error(`it gives the unknown policy ${JSON.stringify(policy)}`);
  });
  return stated ?? { mode: 'read-only', workspaceRoot: workingDirectoryOf(ctx, session) };
}

function askSandbox(ctx: Context, argv: readonly string[], policy: SandboxPolicy): Promise<Confined | undefined> {
  type Sandbox = { confine(argv: readonly string[], policy: SandboxPolicy): Confined | Promise<Confined> };
  const wrap = async () => {
    const { argv: wrapped, denialSignatures } = await service<Sandbox>(ctx, 'sandbox').confine(argv, policy);
    return { argv: wrapped, denialSignatures };
  };
  return demand(ctx, 'sandbox', wrap).catch(() => undefined);
}

/** `argv` wrapped in dsh's sandbox, or `undefined` where the host has no usable one. */
export async function confine(
  ctx: Context,
  argv: readonly string[],
  policy: SandboxPolicy,
): Promise<string[] | undefined> {
  return (await askSandbox(ctx, argv, policy))?.argv;
}

/** The words, in lower case, in which programs report a write that this host's sandbox refused. */
export async function denialSignaturesOf(ctx: Context, policy: SandboxPolicy): Promise<readonly string[]> {
  const stated = toStrings((await askSandbox(ctx, [], policy))?.denialSignatures);
  return stated.length > 0 ? stated.map((each) => each.toLowerCase()) : DENIAL_SIGNATURES_OF_ANY_RUNNER;
}

/**
 * Whether the agent, or one that it works for, is in plan mode, which is separate from the access level. Where the
 * host does not say, it counts as planning.
 */
export function isPlanning(ctx: Context, { session }: Agent): boolean {
  // The projection is the host's own fold of the log, so it is right after a resume too.
  type Projections = { snapshot(session: Session, keys: string[]): { values: { plan?: { active: boolean } } } };
  const own = attempt(
    ctx,
    'plan mode',
    () => service<Projections>(ctx, 'sessionProjections').snapshot(session, ['plan']).values,
  );
  if (!own || own.plan?.active) return true;
  const parentId = parentIdOf(session);
  if (!parentId) return false;
  const lookup = attempt(ctx, 'agent lookup', () => ({
    parent: agentsOf(ctx).get(parentId),
  }));
  if (!lookup) return true;
  return lookup.parent !== undefined && isPlanning(ctx, lookup.parent);
}
