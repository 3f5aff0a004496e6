import type { AgentDefinition } from '../agents/load.ts';
import { fairShare, shortened } from '../instructions/budget.ts';
import { withDshNames } from './names.ts';
import type { Skill } from './load.ts';

/** A line of dsh's skill catalog. */
export type Listed = {
  readonly name: string;
  readonly dshName: string;
  readonly description: string;
  /** Whether the model's catalog has it. */
  readonly modelInvocable: boolean;
  readonly userInvocable: boolean;
} & (
  | { readonly skill: Skill; readonly definition?: never }
  | { readonly definition: AgentDefinition; readonly skill?: never }
);

/** Claude Code's catalog grows to about 28,000 characters. This leaves room for dsh's own skills and frame. */
const CATALOG_CHARS = 26_000;
/** dsh would cut a description here, even within a character. */
const DSH_DESCRIPTION_CHARS = 500;
const LINE_FRAME = '- ``: \n';

/** As long as the text is in dsh's catalog, which writes these characters as entities. */
const escaped = (text: string): string => text.replaceAll(/[&<>]/g, (mark) => mark.padEnd(mark === '&' ? 5 : 4, '\0'));

const fitted = (text: string, length: number): string =>
  shortened(escaped(shortened(text, DSH_DESCRIPTION_CHARS)), length)
    .replace(/[&<>]\0*…$/, '…')
    .replaceAll('\0', '');

/** Names skills and agents for dsh, and cuts the longest descriptions until the model's catalog fits its budget. */
export function listingOf(
  skills: readonly Skill[],
  agents: readonly AgentDefinition[] = [],
  taken?: ReadonlySet<string>,
): Listed[] {
  const entries: Listed[] = withDshNames(
    [
      ...skills.map((skill) => {
        const { name, description, modelInvocable, userInvocable } = skill;
        return { name, description, modelInvocable, userInvocable, skill };
      }),
      ...agents.map((definition) => ({
        name: `claude-agent-${definition.name}`,
        description: 'Runs this agent.',
        modelInvocable: true,
        userInvocable: true,
        definition,
      })),
    ],
    taken,
  );
  const shown = entries.filter(({ modelInvocable }) => modelInvocable);
  const forNames = shown.reduce((sum, { dshName }) => sum + dshName.length + LINE_FRAME.length, 0);
  const lengths = shown.map(({ description }) => escaped(shortened(description, DSH_DESCRIPTION_CHARS)).length);
  const share = fairShare(lengths, CATALOG_CHARS - forNames);
  return entries.map((entry) => {
    // With room for names only, the agents' own list is enough.
    if (entry.definition && share === 0) return { ...entry, modelInvocable: false };
    return entry.modelInvocable ? { ...entry, description: fitted(entry.description, share) } : entry;
  });
}
