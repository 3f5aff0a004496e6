import { mkdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Access, CallChannel, DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { confinedTo, recordOrigin, type Worktree } from '@dsh-claude/core/dsh/workspace';
import { readProject, siteAt } from '@dsh-claude/internal/project';
import {
  type Env,
  isInside,
  messageOf,
  orElse,
  realTarget,
  thisProcess,
  toFields,
  toStrings,
  userEnv,
} from '@dsh-claude/internal/system';
import type { Args } from '../parameters.ts';
import { followActivity } from './activity.ts';
import { composeBriefing } from './briefing.ts';
import { newPlace } from './checkout.ts';
import { claimForCall } from './claim.ts';
import { enterAgain, enterNew } from './enter.ts';
import { findGit, safeGit } from './git.ts';
import { type OpenWorktree, saveRecord } from './records.ts';
import { settle } from './settle.ts';
import { removeMerged } from './tidy.ts';

type Call = Task & CallChannel;

async function findRepository(cwd: string): Promise<string> {
  await findGit();
  try {
    const git = await safeGit(cwd);
    const [root = ''] = (await git(['rev-parse', '--show-toplevel', '--verify', 'HEAD:./'])).split('\n');
    if (!isInside(resolve(root), cwd)) throw new Error(`its work tree is set to ${root}`);
    return resolve(root);
  } catch (cause) {
    const message = `isolation needs a git repository whose HEAD holds ${cwd} (${messageOf(cause)}).`;
    throw new Error(`${message} Leave isolation out.`, { cause });
  }
}

/** Claude Code adds up the lists of all settings files. */
function readLinkedFolders(folder: string, env: Env): string[] {
  const { settings } = readProject(siteAt(folder, env));
  return settings.flatMap(({ values }) => toStrings(toFields(values['worktree'])['symlinkDirectories']));
}

const folderIn = ({ repository, path }: Worktree, { access }: Call): string =>
  join(path, relative(repository, access.cwd));

function delegateIn(delegator: Delegator, task: Call, worktree: OpenWorktree): Promise<DelegationResult> {
  const { repository, path, branch, base, gitDir } = worktree;
  const cwd = folderIn(worktree, task);
  if (!isInside(path, realTarget(cwd))) {
    throw new Error(`${cwd} has become a link out of the worktree. Pass another cwd.`);
  }
  // A sparse checkout may lack it.
  mkdirSync(cwd, { recursive: true });
  recordOrigin(task.journal, {
    cwd: task.access.cwd,
    owner: task.agent.session.id,
    worktree: { repository, path, branch, base, gitDir },
  });
  return delegator.delegate({
    ...task,
    access: confinedTo(task.access, path, cwd),
    appendSystemPrompt: composeBriefing(worktree, delegator.config.settingSources),
    // Nothing of Claude's may still be writing when the work is committed.
    keepProcess: false,
  });
}

/** Runs the call, and commits its work however it ends. */
async function work(delegator: Delegator, task: Call, entered: OpenWorktree): Promise<DelegationResult> {
  const { journal } = task;
  let worktree = entered;
  // Saved at once, in case dsh is killed.
  const update = (facts: Partial<OpenWorktree>) => {
    worktree = { ...worktree, ...facts };
    orElse(() => saveRecord(worktree), undefined);
  };
  journal.onSession((sessionId) => update({ sessionId }));
  const readActivity = followActivity(folderIn(worktree, task));
  const onEvent: Call['onEvent'] = (event) => {
    const activity = readActivity(worktree, event);
    if (activity) update(activity);
    task.onEvent?.(event);
  };
  try {
    return await delegateIn(delegator, { ...task, onEvent }, worktree);
  } finally {
    const unreadIn = task.background || journal.isJob || task.signal.aborted ? thisProcess() : undefined;
    for (const line of await settle({ ...worktree, unreadIn })) journal.note(line);
  }
}

async function runIsolated(
  delegator: Delegator,
  task: Call,
  repository: string,
  previous: Worktree | undefined,
): Promise<DelegationResult> {
  const { journal, label, access } = task;
  const place = previous ?? newPlace(repository);
  const release = await claimForCall(place.path, task.signal);
  let tidying: Promise<void> | undefined;
  try {
    const visit = { label, linkedFolders: readLinkedFolders(access.base, { ...userEnv(), ...delegator.config.env }) };
    const { worktree, notes } = await (previous ? enterAgain(previous, visit) : enterNew(place, visit));
    for (const note of notes) journal.note(note);
    // One long turn can merge many. They go while Claude works, and a failure is reported as the turn ends.
    tidying = removeMerged(repository).then(
      (reports) => reports.forEach(({ text }) => journal.note(text)),
      () => undefined,
    );
    return await work(delegator, task, worktree);
  } finally {
    await tidying;
    release();
  }
}

/** For a call that asks for a worktree or continues a session that has one: checks it, and returns how to run it. */
export async function planIsolation(
  delegator: Delegator,
  args: Args,
  access: Access,
  previous: Worktree | undefined,
): Promise<((task: Call) => Promise<DelegationResult>) | undefined> {
  if (!args.isolation && !previous) return undefined;
  if (args.session_id && !previous) {
    throw new Error('isolation starts a new session, and this session_id has no worktree. Leave one of the two out.');
  }
  if (args.fork_session) throw new Error('A session in a worktree cannot be forked. Leave fork_session out.');
  if (access.readOnlyBecause) throw new Error(`A worktree cannot be used, because ${access.readOnlyBecause}.`);
  const repository = await findRepository(access.cwd);
  if (previous && previous.repository !== repository) {
    throw new Error(`This session's worktree belongs to ${previous.repository}. Continue it from there.`);
  }
  return (task) => runIsolated(delegator, task, repository, previous);
}
