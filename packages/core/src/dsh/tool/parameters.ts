import type { ParameterSchemaSpec } from '@deepseek-ai/dsh-tools';
import { isFields } from '@dsh-claude/internal/system';
import { closest } from 'fastest-levenshtein';
import { EFFORTS, MAX_TIMER_MS } from '../../options.ts';
import { REQUESTABLE_MODES } from '../config.ts';

/** The parameters that delegation tools share. Every request of the parent pays for these words. */
export const PARAMETERS = {
  description: { type: 'string', required: true, description: 'A label of 3-5 words.' },
  prompt: { type: 'string', required: true, description: 'The whole task.' },
  context: { type: 'string', enum: ['conversation'], description: 'Without it, Claude cannot see this conversation.' },
  agent: { type: 'string', description: "Run as one of the user's Claude agents." },
  model: { type: 'string', description: 'sonnet, opus, haiku, a preset or full id.' },
  effort: { type: 'string', enum: EFFORTS },
  permission_mode: { type: 'string', enum: REQUESTABLE_MODES, description: 'Only narrows access.' },
  session_id: { type: 'string', description: 'Continue this Claude session.' },
  run_in_background: { type: 'boolean', description: 'Return a job id at once.' },
  timeout_ms: { type: 'integer', description: '0 is no limit.' },
} as const satisfies ParameterSchemaSpec;

const isBlank = (value: unknown): boolean =>
  value === null ||
  (typeof value === 'string' ? !value.trim() : typeof value === 'object' && Object.keys(value).length === 0);

/** Models fill parameters that they do not need with `""`, `[]` or `null`. */
export const withoutBlanks = (args: unknown): unknown =>
  typeof args === 'object' && args !== null
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => !isBlank(value)))
    : args;

/** The two tools name these differently, and a model that has both mixes them up. */
const SPELLINGS = [
  ['prompt', 'task'],
  ['reasoning_effort', 'effort'],
] as const;

/** Gives each argument the name that `parameters` lists. */
export function respell(args: unknown, parameters: object): unknown {
  if (!isFields(args)) return args;
  const respelt = { ...args };
  for (const [first, second] of SPELLINGS) {
    const [listed, other] = first in parameters ? [first, second] : [second, first];
    if (!(listed in parameters) || other in parameters || !(other in args)) continue;
    if (listed in args && args[listed] !== args[other])
      throw new Error(`"${listed}" and "${other}" are the same argument, and differ. Give only "${listed}".`);
    respelt[listed] = args[other];
    delete respelt[other];
  }
  return respelt;
}

/** Checks what the host does not. A misspelt argument would otherwise be dropped in silence. */
export function assertArguments(args: object, parameters: object): void {
  const known = Object.keys(parameters);
  const unknown = Object.keys(args).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const meant = known.find((name) => name.includes(unknown)) ?? closest(unknown, known);
    throw new Error(
      `There is no argument "${unknown}". Did you mean "${meant}"? The arguments are: ${known.join(', ')}.`,
    );
  }
  const { timeout_ms: timeoutMs = 0 } = args as { timeout_ms?: number };
  if (timeoutMs < 0 || timeoutMs > MAX_TIMER_MS)
    throw new Error(`timeout_ms must lie between 0 (no limit) and ${MAX_TIMER_MS}.`);
}
