// A case is a set-up of Claude files and a scripted use of it. In both, `{ROOT}` and `{HOME}` stand for the project's
// folder and the user's.
import type { Files, ModelRequest, Reply } from '@dsh-claude/testkit';

export type Call = readonly [tool: string, input: object];

/** A model's step: its answer, a call under Claude's name, several calls at once, or an error of its API. */
export type Act = string | Call | { readonly calls: readonly Call[] } | Pick<Reply, 'error'>;

/** What happened, in terms that Claude Code and dsh share. */
export interface Observation {
  /** What the hooks wrote to `hooks.log`. */
  readonly inputs: unknown[];
  /** The files `<name>.made` in the project's folder. */
  readonly made: string[];
  /** The words `MK_…` that a model was shown. */
  readonly markers: string[];
  /** A retry of a request does not count. */
  readonly requests: number;
  /** What the case's `look` found. */
  readonly seen: unknown;
}

export type Request = ModelRequest<{ readonly model: string }>;

export interface Run {
  readonly root: string;
  /** The main agent's, then the subagent's. */
  readonly requests: readonly Request[];
  /** Those of prompt hooks. */
  readonly judged: readonly Request[];
}

export interface Case {
  readonly settings?: object;
  readonly files?: Files;
  /** Below the user's home. */
  readonly home?: Files;
  /** Where each link in the project leads. */
  readonly links?: Readonly<Record<string, string>>;
  /** The project is a git repository with its files committed. */
  readonly isCommitted?: boolean;
  /** What the user types, such as `/name`. A word that marks the run follows it. */
  readonly prompt?: string;
  readonly acts?: readonly Act[];
  /** The steps after a second prompt. */
  readonly laterActs?: readonly Act[];
  /** The steps of a subagent whose task has the word `CHILD`. */
  readonly childActs?: readonly Act[];
  /** What a prompt hook's model answers. */
  readonly verdict?: object;
  /** It is the same only once the user has let the project's hooks out of the sandbox. */
  readonly isUnconfined?: boolean;
  readonly look?: (run: Run) => unknown;
  /** What must happen in Claude Code, so that the two cannot agree by both doing nothing. */
  readonly expected: Partial<Observation>;
  /** What `/claude-assets` must say. */
  readonly named?: string;
}

export type Cases = Readonly<Record<string, Case>>;

export const sh = (line: string, more: object = {}): Call => [
  'Bash',
  { command: line, description: 'Run it', ...more },
];
export const touch = (name: string): Call => sh(`touch ${name}.made`);
export const write = (path: string): Call => ['Write', { file_path: path, content: 'new\n' }];
export const read = (path: string): Call => ['Read', { file_path: path }];
export const edit = (path: string, from: string, to: string): Call => [
  'Edit',
  { file_path: path, old_string: from, new_string: to },
];
export const useSkill = (skill: string, args?: string): Call => ['Skill', { skill, args }];
export const delegate = (name = 'general-purpose', more: object = {}): Call => [
  'Agent',
  { description: 'Look', prompt: 'CHILD', subagent_type: name, run_in_background: false, ...more },
];

export const block = (marker: string): string => `echo ${marker} >&2; exit 2`;
