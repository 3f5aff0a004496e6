// A workspace that is a subfolder of its repository, or a linked worktree, cannot commit inside the sandbox. The user
// can grant the rest, once. That is the whole checkout: with `.git` alone, a switch of branch would succeed and leave
// the files outside the subfolder stale, and a monorepo's install could not write its lock file.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type Answer, codeBlock, languageOf, mayAskUser, type Question } from '@dsh-claude/internal/host';
import { repositoryQuestion } from '@dsh-claude/internal/messages/repository';
import { findCheckout, readGitPointer } from '@dsh-claude/internal/project';
import { ancestry, type Env, isInside, isWithin, realTarget, Records } from '@dsh-claude/internal/system';
import { writesToGit } from './git-commands.ts';
import { protectedPathIn } from './roots.ts';

const PACKAGE_TOOLS = /\b(?:npm|pnpm|yarn|bun|cargo|uv)\s/;
const LOCK_FILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'Cargo.lock', 'uv.lock'];

export type Ask = (question: Question) => Promise<readonly Answer[] | undefined>;

/** Yes, no, or what the user typed instead. There is none when nobody can be asked. */
type Reply = boolean | string | undefined;

const grants = new Records<{ folder: string }>('granted-folders', 1);
/** The question of each dsh session about each set of folders. A no lasts as long as the session. */
const questions = new WeakMap<object, Map<string, Promise<Reply>>>();

/** The folders of a workspace's repository that its sandbox lacks. */
export class RestOfRepository {
  readonly folders: readonly string[];
  readonly #workspace: string;
  readonly #root: string;
  /** A worktree's main checkout only if that names it in return, so that a forged `.git` file inherits no grant. */
  readonly #owner: string;

  constructor(workspace: string, writable: readonly string[], env: Env) {
    const { root, main, gitDir } = findCheckout(workspace);
    const commonDir = gitDir && (readGitPointer(join(gitDir, 'commondir')) ?? realTarget(gitDir));
    const isGit = commonDir && existsSync(join(commonDir, 'HEAD'));
    const all = isGit ? [root, ...(isInside(root, commonDir) ? [] : [commonDir])] : [];
    const missing = all.filter((folder) => !isWithin(writable, folder));
    this.folders = missing.some((folder) => protectedPathIn(folder, env)) ? [] : missing;
    this.#workspace = workspace;
    this.#root = root;
    this.#owner = main;
  }

  get isGranted(): boolean {
    return this.folders.every((folder) => grants.read(this.#keyOf(folder)));
  }

  /** A guess, which only decides when the user is asked. */
  isNeededBy(command: string): boolean {
    if (writesToGit(command)) return true;
    const hasLock = (folder: string) => LOCK_FILES.some((file) => existsSync(join(folder, file)));
    const above = ancestry(dirname(this.#workspace)).filter((folder) => isInside(this.#root, folder));
    return PACKAGE_TOOLS.test(command) && !hasLock(this.#workspace) && above.some(hasLock);
  }

  /** Calls that come side by side share one question. */
  async request(ctx: Context, agent: Agent, ask: Ask): Promise<Reply> {
    const ofSession = questions.get(agent.session) ?? new Map<string, Promise<Reply>>();
    const key = this.folders.join('\0');
    const answer = ofSession.get(key) ?? this.#ask(ctx, agent, ask);
    questions.set(agent.session, ofSession.set(key, answer));
    const reply = await answer;
    if (reply !== false) ofSession.delete(key);
    return reply;
  }

  #keyOf(folder: string): string {
    return JSON.stringify([this.#owner, folder]);
  }

  async #ask(ctx: Context, agent: Agent, ask: Ask): Promise<Reply> {
    if (!mayAskUser(ctx, agent)) return undefined;
    const language = languageOf(ctx);
    const { header, question, need, risk, allow, allowMeans, refuse, refuseMeans } = repositoryQuestion;
    const form = {
      id: 'repository',
      header: header[language],
      question: question[language],
      detail: [need[language], codeBlock(this.folders.join('\n')), risk[language]].join('\n\n'),
      options: [
        { label: allow[language], description: allowMeans[language] },
        { label: refuse[language], description: refuseMeans[language] },
      ],
    };
    const answers = await ask(form);
    if (!answers) return undefined;
    const { selected = [], custom = '' } = answers[0] ?? {};
    if (selected[0] !== allow[language]) return custom.trim() || false;
    for (const folder of this.folders) grants.write(this.#keyOf(folder), { folder });
    return true;
  }
}
