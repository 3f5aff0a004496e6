import { join, resolve } from 'node:path';
import type { Text } from '@dsh-claude/internal/messages/text';
import {
  type AssetEntry,
  compileMatcher,
  type Entry,
  type HookEntry,
  isGuard,
  isOfAsset,
  ofKind,
  readProjectAssets,
} from '@dsh-claude/internal/project';
import { isInside, statOf, toStrings } from '@dsh-claude/internal/system';
import { nameOf, type TrustQuery, unconfineRemedy, type Verdict, whySuspended } from '@dsh-claude/internal/trust';
import type { ToolUse } from '../../options.ts';
import { ASSET_TOOLS } from '../../tools.ts';
import { linksOutBeside, subfoldersAbove } from './links-out.ts';
import { cannotBeHeld, type ProjectFacts, type ProjectPlan, suspendedIn } from './plan.ts';

/** Judges the folder of `verdict` again. With `ask`, the user is asked about what has changed. */
export type Rejudge = (
  verdict: Verdict,
  more: Pick<TrustQuery, 'withAssets' | 'further'> & { ask: boolean; signal: AbortSignal },
) => Promise<Verdict>;

function guards({ matcher = '' }: HookEntry, tool: string): boolean {
  return typeof matcher === 'string' && compileMatcher(matcher)?.(tool) === true;
}

/** A workflow names no skill or agent, and may use any. So may the `initialPrompt` of an agent that a session runs as. */
function isCalled({ names, origin }: AssetEntry, { name, input }: ToolUse): boolean {
  const called = [input['skill'], input['subagent_type']].flatMap(toStrings).join(' ').toLowerCase();
  const ownNames = origin.plugin ? [origin.plugin.name] : names;
  const mayUseAny = name === 'Workflow' || input['is_main_agent'] === true;
  return mayUseAny || ownNames.some((each) => called.includes(each.toLowerCase()));
}

/** Inline commands and permissions take effect only when that very skill or agent is called. */
function concerns(entry: Entry, use: ToolUse): boolean {
  if (entry.kind === 'link') return entry.borrower?.kind === 'asset' && isCalled(entry.borrower, use);
  if (entry.kind !== 'asset') return isOfAsset(entry);
  return entry.does === 'hooks' || entry.does === 'unknown' || isCalled(entry, use);
}

/** Holds one run to the project's set-up as it was approved, while Claude changes files. */
export class ProjectWatch {
  readonly #facts: ProjectFacts;
  readonly #plan: ProjectPlan;
  readonly #rejudge: Rejudge;
  /** The skills and agents that have guards of their own. */
  readonly #guarding: readonly Entry[];
  /** The subfolders whose skills the CLI has loaded. */
  readonly #subfolders = new Set<string>();
  /** All that the CLI may have loaded since its start, by digest. Deleting a file does not unload it. */
  readonly #loaded = new Map<string, AssetEntry>();

  constructor(facts: ProjectFacts, plan: ProjectPlan, rejudge: Rejudge) {
    this.#facts = facts;
    this.#plan = plan;
    this.#rejudge = rejudge;
    this.#guarding = ofKind('asset', facts.here.inForce).filter(({ hooks }) => hooks.some(isGuard));
  }

  /** Whether a later run can tell from the files what the process holds. */
  get isReusable(): boolean {
    return this.#subfolders.size === 0;
  }

  /** Why the call may not run at all. */
  async refusalOf(use: ToolUse): Promise<string | undefined> {
    if (ASSET_TOOLS.has(use.name)) return this.#refusalOfAssets(use);
    const file = use.input['file_path'] ?? use.input['notebook_path'];
    if (typeof file !== 'string') return undefined;
    const { project, trustedBy } = this.#facts.here;
    const path = resolve(project.places.cwd, file);
    const [link] = trustedBy ? [] : linksOutBeside(project.places, path);
    if (link) return `${link} links out of a folder that is not trusted. Remove the link, or trust the folder.`;
    this.#noteSubfolders(path, use.name);
    return undefined;
  }

  /** Why the user must be asked about the call: a guard that matches it does not run as they approved it. */
  async doubtAbout({ name, signal }: ToolUse): Promise<Text | undefined> {
    const { here, base } = this.#facts;
    const findSuspended = async (ask: boolean) => {
      const now = [
        await this.#rejudge(here, { further: this.#guarding, ask, signal }),
        base && (await this.#rejudge(base, { ask, signal })),
      ];
      return now.flatMap(suspendedIn).find((hook) => guards(hook, name));
    };
    const absent = this.#plan.suspended.find((hook) => guards(hook, name));
    const hook = absent ?? ((await findSuspended(false)) && (await findSuspended(true)));
    return hook && whySuspended(hook);
  }

  /** Touching a file makes the CLI load the skills of the folders above it, and then all others anew. */
  #noteSubfolders(file: string, tool: string): void {
    const { places } = this.#facts.here.project;
    const skillsOf = (folder: string) => join(folder, places.claudeDir, 'skills');
    const withSkills = subfoldersAbove(places, file).filter(
      (folder) => statOf(skillsOf(folder)) || (tool !== 'Read' && isInside(skillsOf(folder), file)),
    );
    if (withSkills.length === 0 || !this.#plan.readsProject) return;
    for (const folder of withSkills) this.#subfolders.add(folder);
    this.#noteLoaded();
  }

  #noteLoaded(): void {
    const { places } = this.#facts.here.project;
    const entries = [...readProjectAssets(places), ...readProjectAssets(places, [...this.#subfolders])];
    for (const entry of entries) if (!entry.origin.isExtension) this.#loaded.set(entry.digest, entry);
  }

  async #refusalOfAssets(use: ToolUse): Promise<string | undefined> {
    const { here } = this.#facts;
    if (this.#plan.readsProject) this.#noteLoaded();
    const further = [...this.#loaded.values()];
    const isInTheWay = (entry: Entry) =>
      (this.#plan.readsProject || !entry.origin.folder || entry.kind === 'link') && concerns(entry, use);
    const judge = (ask: boolean) => this.#rejudge(here, { withAssets: true, further, ask, signal: use.signal });
    const isObstructed = ({ withheld }: Verdict) => withheld.some(({ entry }) => isInTheWay(entry));
    let verdict = await judge(false);
    if (isObstructed(verdict)) verdict = await judge(true);
    if (isObstructed(verdict)) return verdict.notice?.en;
    const entry = further.find((each) => isInTheWay(each) && cannotBeHeld(each, this.#facts));
    const { cwd } = here.project.places;
    return entry && `The sandbox cannot hold the ${nameOf(cwd, { entry }).en}. ${unconfineRemedy(cwd).en}`;
  }
}
