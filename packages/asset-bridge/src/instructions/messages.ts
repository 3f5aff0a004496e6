import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Text } from '@dsh-claude/internal/messages/text';
import type { Config } from '../config.ts';
import { overBudget } from './budget.ts';
import type { Instruction } from './load.ts';
import type { View } from '../workspace/view.ts';
import { type Mark, markedMessage, shownIn } from '../workspace/shown.ts';

const PREAMBLE =
  "Instructions from the user's Claude Code set-up. Follow them; where they disagree, the later and more specific one holds.";
const LEFT_OUT = 'left out';
const MAX_NAMED = 50;

function headingOf({ path, scope, when, importedBy }: Instruction, isUpdate: boolean): string {
  const facts = [
    scope === 'user' ? "the user's, for all projects" : 'for this project',
    when && `applies to ${when.patterns.join(', ')}`,
    importedBy && `imported by ${importedBy}`,
    isUpdate && 'changed: this replaces its earlier text',
  ];
  return `Contents of ${path} (${facts.filter(Boolean).join('; ')}):`;
}

/** Names the first files only, since an imported folder can hold thousands. */
function leftOutSections(cut: readonly [Instruction, Text][]): string[] {
  const named = cut
    .slice(0, MAX_NAMED)
    .map(([{ path }, reason]) => `Left out: ${path}, because ${reason.en}. Read it if the task calls for it.`);
  const more = cut.length - named.length;
  return more > 0 ? [...named, `Left out: ${more} more files. The user can list them with /claude-assets.`] : named;
}

/** One message with every instruction that applies and is not in `context` in its present form; none if all are. */
export function ruleMessages(agent: Agent, view: View, context: readonly Message[], config: Config): UserMessage[] {
  const shown = shownIn(context, 'rules');
  // A resumed or forked session learns from its log which files were touched.
  for (const { trigger } of shown.values()) if (trigger) view.touch(trigger);
  // Some presets mount no loader of dsh's own, and then CLAUDE.md is ours to show.
  const hostShowsBaseline = context.some(({ source }) => source.kind.endsWith('agent-instructions'));
  const applying = view.instructions();
  const active = applying.filter(
    ({ instruction, trigger }) => !instruction.isNative || !(hostShowsBaseline || trigger),
  );
  const cut = overBudget(active, config);

  const marks: Mark[] = [];
  const sections: string[] = [];
  for (const { instruction, trigger } of active) {
    const { realPath: id, text } = instruction;
    const before = shown.get(id)?.digest;
    const digest = cut.has(instruction) ? LEFT_OUT : instruction.digest;
    if (before === digest) continue;
    marks.push({ id, digest, ...(trigger && { trigger }) });
    if (cut.has(instruction)) continue;
    sections.push(`${headingOf(instruction, Boolean(before) && before !== LEFT_OUT)}\n\n${text}`);
  }
  sections.push(...leftOutSections([...cut].filter(([{ realPath }]) => shown.get(realPath)?.digest !== LEFT_OUT)));
  const ids = new Set(applying.map(({ instruction }) => instruction.realPath));
  for (const { id, digest } of shown.values()) {
    if (ids.has(id) || !digest) continue;
    marks.push({ id, digest: '' });
    if (digest !== LEFT_OUT) sections.push(`${id} no longer applies. Disregard what it said.`);
  }
  if (sections.length === 0) return [];
  return [markedMessage(agent, { topic: 'rules', marks, text: [PREAMBLE, ...sections].join('\n\n') })];
}
