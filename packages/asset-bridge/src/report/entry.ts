import { reportMessages } from '@dsh-claude/internal/messages/asset-report';
import { joinTexts, presentTexts, type Language, type Text } from '@dsh-claude/internal/messages/text';

export interface ReportEntry {
  readonly path: string;
  /** Claude's name. */
  readonly name?: string;
  readonly dshName?: string;
  readonly scope?: string;
  /** The patterns that a rule waits for. */
  readonly paths?: readonly string[];
  /** For people: what is special about the entry. */
  readonly note?: string;
  /** For people: why it has no effect. */
  readonly reason?: string;
}

/** An entry before its language is chosen. */
export interface Finding extends Omit<ReportEntry, 'name' | 'note' | 'reason'> {
  readonly name?: string | Text;
  readonly notes?: readonly (Text | false | undefined)[];
  readonly reason?: Text;
}

export function toEntry({ name, notes = [], reason, ...facts }: Finding, language: Language): ReportEntry {
  const note = joinTexts(presentTexts(notes), reportMessages.separator)[language];
  return {
    ...(name !== undefined && { name: typeof name === 'string' ? name : name[language] }),
    ...facts,
    ...(note && { note }),
    ...(reason && { reason: reason[language] }),
  };
}
