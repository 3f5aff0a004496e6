// StopFailure, InstructionsLoaded and ConfigChange: the events whose hooks only hear of something.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Layer } from '@dsh-claude/internal/project';
import { toFields, toText } from '@dsh-claude/internal/system';
import type { Active } from '../instructions/load.ts';
import type { HookedAgent } from './runner.ts';

/** Claude's names for dsh's codes of a failed request. */
const FAILURES: Readonly<Record<string, string>> = {
  AUTH: 'authentication_failed',
  CONTEXT_WINDOW_EXCEEDED: 'invalid_request',
  INVALID_REQUEST: 'invalid_request',
  QUOTA: 'billing_error',
  RATE_LIMIT: 'rate_limit',
  SERVER: 'server_error',
};

/** `reason` is that of dsh's `turn/end`. */
export function reportFailure({ hooks, isChild }: HookedAgent, reason: unknown): void {
  const { kind, error: failure } = toFields(reason);
  if (kind !== 'error' || isChild) return;
  const { code, status, message } = toFields(failure);
  const error = FAILURES[String(code)] ?? 'unknown';
  const text = ['API Error:', toText(status), toText(message)].filter(Boolean).join(' ');
  hooks.report('StopFailure', { subject: error, fields: { error, last_assistant_message: text } });
}

interface Known {
  readonly instructions: Set<string>;
  settings: readonly Layer[];
}

const knownTo = new WeakMap<HookedAgent, Known>();

function loadReasonOf({ instruction, trigger }: Active): string {
  if (instruction.importedBy) return 'include';
  if (instruction.when) return 'path_glob_match';
  return trigger ? 'nested_traversal' : 'session_start';
}

function reportInstruction({ hooks }: HookedAgent, active: Active): void {
  const { path, scope, when, importedBy } = active.instruction;
  const ofProject = basename(path) === 'CLAUDE.local.md' ? 'Local' : 'Project';
  const subject = loadReasonOf(active);
  const fields = {
    file_path: path,
    memory_type: scope === 'user' ? 'User' : ofProject,
    load_reason: subject,
    globs: when?.patterns,
    trigger_file_path: active.trigger,
    parent_file_path: importedBy,
  };
  hooks.report('InstructionsLoaded', { subject, fields });
}

function reportSettings({ hooks }: HookedAgent, before: readonly Layer[], now: readonly Layer[]): void {
  const valuesIn = (layers: readonly Layer[], path: string) => layers.find((layer) => layer.path === path)?.values;
  for (const [path, scope] of new Map([...before, ...now].map((layer) => [layer.path, layer.scope]))) {
    if (isDeepStrictEqual(valuesIn(before, path), valuesIn(now, path))) continue;
    const source = `${scope}_settings`;
    hooks.report('ConfigChange', { subject: source, fields: { source, file_path: path } });
  }
}

/** At each step: the instructions and the settings that are new since the last. */
export function reportNews(bridged: HookedAgent): void {
  const { view, current } = bridged.policy;
  if (!view) return;
  const { settings } = view.workspace.project(false);
  const known = knownTo.get(bridged) ?? { instructions: new Set<string>(), settings };
  knownTo.set(bridged, known);
  if (!bridged.isChild && known.settings !== settings) reportSettings(bridged, known.settings, settings);
  known.settings = settings;
  if (!current.hooks.some(({ event }) => event === 'InstructionsLoaded')) return;
  for (const active of view.instructions()) {
    if (known.instructions.has(active.instruction.realPath)) continue;
    known.instructions.add(active.instruction.realPath);
    if (active.trigger || !bridged.isChild) reportInstruction(bridged, active);
  }
}
