// An entry is one thing that a file declares, such as a hook or a rule. Its digest covers that thing and the file's
// place in the repository, so it is the same in every worktree and whatever else the file holds.
import { relative } from 'node:path';
import { digestOf, type Fields, isFields, isInside, toFields } from '../system/index.ts';
import type { Checkout } from './checkout.ts';
import type { Origin } from './origin.ts';
import { isHarmlessSetting } from './setting-keys.ts';

type Declared<Content> = Content & { readonly origin: Origin; readonly digest: string };

export type HookEntry = Declared<{
  readonly kind: 'hook';
  readonly event: string;
  readonly matcher: unknown;
  readonly handler: Fields;
}>;

export type ServerEntry = Declared<{ readonly kind: 'server'; readonly name: string; readonly server: Fields }>;

export type RuleEntry = Declared<{
  readonly kind: 'rule';
  readonly behavior: 'deny' | 'ask' | 'allow';
  readonly rule: unknown;
  /** The later `!pattern` rules of its list, which narrow it. With others it is another rule. */
  readonly exceptions: readonly string[];
}>;

/** Any other key of a settings file. Those under `permissions` are spelled `permissions.defaultMode`. */
export type SettingEntry = Declared<{ readonly kind: 'setting'; readonly key: string; readonly value: unknown }>;

/** A skill, command or agent that does more than instruct. */
export type AssetEntry = Declared<{
  readonly kind: 'asset';
  /** The names by which it may be invoked, without any prefix. */
  readonly names: readonly string[];
  /** The parts of its text that run or allow something. */
  readonly parts: readonly string[];
  readonly hooks: readonly HookEntry[];
  readonly servers: readonly ServerEntry[];
  /** `commands` are inline ones, and `hooks` takes in servers. With `unknown`, it may do what these fields do not show. */
  readonly does: 'grants' | 'commands' | 'hooks' | 'unknown';
}>;

/** A link or an import that leaves its project, or a script of the project that the user's `borrower` runs. It needs only trust. */
export type LinkEntry = Declared<{ readonly kind: 'link'; readonly target: string; readonly borrower?: Entry }>;

export type Entry =
  | HookEntry
  | ServerEntry
  | RuleEntry
  | SettingEntry
  | AssetEntry
  | Declared<{ readonly kind: 'adaptation'; readonly values: Fields }>
  | LinkEntry;

/** What holds an agent back: a PreToolUse hook, or a `deny` or `ask` rule. */
export type Guard = HookEntry | RuleEntry;

export const ofKind = <Kind extends Entry['kind']>(kind: Kind, entries: readonly Entry[]) =>
  entries.filter((entry): entry is Entry & { kind: Kind } => entry.kind === kind);

export function isGuard(entry: Entry): entry is Guard {
  if (entry.kind === 'hook') return entry.event === 'PreToolUse';
  return entry.kind === 'rule' && entry.behavior !== 'allow';
}

/** The entry itself or, for a skill or an agent, the hooks and servers that it declares. */
export const partsOf = (entry: Entry): Entry[] =>
  entry.kind === 'asset' ? [...entry.hooks, ...entry.servers] : [entry];

export const guardHooksIn = (entries: readonly Entry[]): HookEntry[] =>
  ofKind('hook', entries.flatMap(partsOf)).filter(isGuard);

/** Whether a skill, command or agent declares it. */
export const isOfAsset = ({ origin }: Entry): boolean => /\.md$/i.test(origin.path);

/** Rules for the tools that a session's access caps, whatever a rule allows. */
const CAPPED_RULE = /^\s*(?:Bash|PowerShell|Read|Glob|Grep|LS|LSP)(?:\(|\s*$)/;
const EDIT_RULE = /^\s*(?:Edit|Write|MultiEdit|NotebookEdit)\((.*)\)\s*$/;
/** Where a rule allows a write outside the project, the CLI follows a link that was swapped in after the gate had looked. */
const LEAVES_PROJECT = /^\s*(?:\*?\s*$|\/\/|~)|\.\.|[:\\]/;

export const isCappedRule = (rule: unknown): boolean =>
  typeof rule === 'string' && (CAPPED_RULE.test(rule) || !LEAVES_PROJECT.test(EDIT_RULE.exec(rule)?.[1] ?? ''));

/** Whether it can run something, grant something, or switch off something of the user's. */
export function needsApproval(entry: Entry): boolean {
  if (entry.kind === 'rule') return entry.behavior === 'allow' && !isCappedRule(entry.rule);
  return entry.kind !== 'setting' || !isHarmlessSetting(entry.key);
}

/** A path from the root of its checkout, or whole where it lies in none. */
export function pathInCheckout(path: string, { root, main }: Checkout): string {
  const base = [root, main].find((folder) => isInside(folder, path));
  return base === undefined ? path : relative(base, path);
}

/** Makes the entries of one file. */
export class EntryMaker {
  readonly #origin: Origin;
  readonly #place: string;

  constructor({ path, scope, folder, plugin, isExtension }: Origin, checkout: Checkout) {
    this.#origin = {
      path,
      scope,
      ...(folder && { folder }),
      ...(plugin && { plugin }),
      ...(isExtension && { isExtension }),
    };
    this.#place = folder ? pathInCheckout(path, checkout) : path;
  }

  /** `identity` stands for the content where that is not plain JSON. */
  make<const Content extends { kind: Entry['kind'] }>(
    content: Content,
    identity: unknown = content,
  ): Declared<Content> {
    return { ...content, origin: this.#origin, digest: digestOf(this.#place, JSON.stringify(identity)) };
  }

  /** What stands in the wrong shape becomes the setting `hooks.<event>`, since another reader may still run it. */
  hooks(events: unknown): (HookEntry | SettingEntry)[] {
    return Object.entries(toFields(events)).flatMap(([event, groups]) => {
      const misshapen = (value: unknown) => [this.make({ kind: 'setting', key: `hooks.${event}`, value })];
      if (!Array.isArray(groups)) return misshapen(groups);
      return groups.flatMap((group: unknown): (HookEntry | SettingEntry)[] => {
        if (!isFields(group) || !Array.isArray(group['hooks'])) return misshapen([group]);
        const { matcher } = group;
        return group['hooks'].map((handler) => this.make({ kind: 'hook', event, matcher, handler: toFields(handler) }));
      });
    });
  }

  servers(servers: unknown): ServerEntry[] {
    return Object.entries(toFields(servers)).map(([name, server]) =>
      this.make({ kind: 'server', name, server: toFields(server) }),
    );
  }

  rules(behavior: RuleEntry['behavior'], rules: readonly unknown[]): RuleEntry[] {
    const later = new Map<string | undefined, readonly string[]>();
    const entries = rules.toReversed().flatMap((rule): RuleEntry[] => {
      const [, tool, isException] = /^\s*(Read|Edit)\((!)?/.exec(String(rule)) ?? [];
      const exceptions = later.get(tool) ?? [];
      if (!isException) return [this.make({ kind: 'rule', behavior, rule, exceptions })];
      later.set(tool, [String(rule), ...exceptions]);
      return [];
    });
    return entries.toReversed();
  }

  settings({ hooks, permissions, ...others }: Fields): Entry[] {
    const { deny = [], ask = [], allow = [], ...otherPermissions } = toFields(permissions);
    const named = Object.entries(otherPermissions).map(([key, value]) => [`permissions.${key}`, value] as const);
    const isEmpty = (value: unknown) => isFields(value) && Object.keys(value).length === 0;
    return [
      ...this.hooks(hooks),
      ...this.rules('deny', [deny].flat()),
      ...this.rules('ask', [ask].flat()),
      ...this.rules('allow', [allow].flat()),
      ...[...Object.entries(others), ...named]
        .filter(([, value]) => !isEmpty(value))
        .map(([key, value]) => this.make({ kind: 'setting', key, value })),
    ];
  }
}
