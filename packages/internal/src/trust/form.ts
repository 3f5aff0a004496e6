// dsh's form puts the detail above the answers in one small box. So it gets a few lines, and the rest on request.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { askUser, codeBlock, languageOf } from '../host/index.ts';
import { compose, type Language } from '../messages/text.ts';
import { trustQuestion as words } from '../messages/trust.ts';
import { describe } from '../project/index.ts';
import { clip, Disk, visible } from '../system/index.ts';
import type { Withheld } from './decide.ts';
import type { Verdict } from './verdict.ts';
import { firstOf, nameOf, shortPath } from './wording.ts';

const MAX_SUMMARIZED = 3;
const MAX_LINE_CHARS = 80;
const MAX_SCRIPT_BYTES = 4000;

function summaryOf(cwd: string, pending: readonly Withheld[], language: Language): string {
  const lineOf = (item: Withheld) => {
    const name = nameOf(cwd, item, { withFile: false });
    // Run together, a leading `#` would seem to cover the further lines.
    const content = visible(describe(item.entry).text).replaceAll('\n', ' ↵ ');
    return compose((each) => clip(`${name[each]}: ${content}`, MAX_LINE_CHARS));
  };
  const lines = firstOf(pending.map(lineOf), MAX_SUMMARIZED);
  return lines.map((line) => line[language]).join('\n');
}

/** With the scripts that have changed. A new project's scripts would bury its commands. */
function detailsOf(cwd: string, pending: readonly Withheld[], language: Language): string {
  const scripts = new Set(pending.flatMap(({ changedScripts }) => changedScripts));
  const textOf = (path: string) =>
    (new Disk().text(path, MAX_SCRIPT_BYTES) ?? words.tooLong[language]) || words.empty[language];
  const blocks = [
    ...pending.map((item) => `# ${nameOf(cwd, item)[language]}\n${describe(item.entry).text}`),
    ...[...scripts].map((path) => `# ${words.script(shortPath(cwd, path))[language]}\n${textOf(path)}`),
  ];
  return visible(blocks.map((block) => block.trimEnd()).join('\n\n'));
}

/** Whether the user approves all that is withheld. Gives `undefined` if there was no answer. */
export async function askToApprove(ctx: Context, agent: Agent, verdict: Verdict, signal: AbortSignal) {
  const { project, pending, isUnconfined } = verdict;
  const { cwd } = project.places;
  const language = languageOf(ctx);
  const question = (pending.some(({ reason }) => reason === 'untrusted') ? words.trust : words.approve)(cwd)[language];
  const isConfined = !isUnconfined && pending.every(({ entry }) => entry.origin.folder);
  const yes = {
    label: words.yes[language],
    description: words[isConfined ? 'yesConfined' : 'yesUnconfined'][language],
  };
  const no = { label: words.no[language], description: words.noMeans[language] };
  const more = { label: words.details[language] };
  const ask = async (detail: string, options: { label: string }[]) => {
    const form = {
      id: 'workspace-trust',
      header: words.header[language],
      question,
      detail: codeBlock(detail),
      options,
    };
    return (await askUser(ctx, agent, [form], signal))?.[0]?.selected[0];
  };
  // Read now, so that a yes covers what is shown even if a script changes while the summary is open.
  const details = detailsOf(cwd, pending, language);
  let choice = await ask(summaryOf(cwd, pending, language), [yes, no, more]);
  if (choice === more.label) choice = await ask(details, [yes, no]);
  return choice === yes.label || choice === no.label ? choice === yes.label : undefined;
}
