import { assetFaults } from '@dsh-claude/internal/messages/assets';
import { type Origin, parseMarkdown } from '@dsh-claude/internal/project';
import { type Fields, isYes, startOf, toFields, toText } from '@dsh-claude/internal/system';
import { type PathScope, toPathScope } from '../workspace/patterns.ts';
import { firstOfEachName } from '../workspace/precedence.ts';
import type { Scan } from '../workspace/scan.ts';
import { findNestedSkillFiles, findSkillFiles, qualified, type SkillFile } from './files.ts';

/** A skill or a command: Claude Code treats the two alike. */
export interface Skill extends Origin {
  readonly kind: 'skill' | 'command';
  /** Claude's name. */
  readonly name: string;
  readonly alias: string | undefined;
  /** Empty when only the name is to be listed. */
  readonly description: string;
  readonly modelInvocable: boolean;
  readonly userInvocable: boolean;
  /** The setting `disableSkillShellExecution` turns this off. */
  readonly runsCommands: boolean;
  /** Unlisted until a matching file is touched. */
  readonly when: PathScope | undefined;
  /** The frontmatter as written, `hooks` included. */
  readonly fields: Fields;
  /** The text of a command that a plugin's manifest spells out. Any other is read from `path` at each use. */
  readonly inlineText: string | undefined;
}

const MAX_FALLBACK_CHARS = 100;
const MAX_DESCRIPTION_CHARS = 1536;

function firstLineOf(body: string): string {
  const line = (/\S.*/.exec(body)?.[0] ?? '').replace(/^#+\s+/, '').trim();
  return line.length > MAX_FALLBACK_CHARS ? `${startOf(line, MAX_FALLBACK_CHARS - 3)}...` : line;
}

function readSkill(scan: Scan, file: SkillFile): Skill | undefined {
  const { disk, places } = scan;
  const { identity: _identity, isDeep: _isDeep, namesItself, declared, ...source } = file;
  const { path, name, kind, plugin } = source;
  const override = scan
    .settingFor(file, 'skillOverrides')
    .map((each) => toFields(each)[name])
    .findLast(Boolean);
  if (override === 'off') return disk.skip(path, assetFaults.overridden, { name });
  const inlineText = declared && !declared['source'] ? (toText(declared['content']) ?? '') : undefined;
  const text = inlineText ?? disk.text(path);
  if (text === undefined) return undefined;
  const { fields, body, fault } = parseMarkdown(text);
  if (fault) disk.skip(path, assetFaults.withoutSettings(fault), { name });
  const written = toText(declared?.['description'] ?? fields['description']);
  const [whenToUse, ownName] = [toText(fields['when_to_use']), toText(fields['name'])];
  const alias = kind === 'skill' && ownName ? qualified(source, ownName) : undefined;
  const description = [written ?? firstLineOf(body), whenToUse].filter(Boolean).join(' - ').replaceAll(/\s+/g, ' ');
  const isHidden = override === 'user-invocable-only' || (plugin !== undefined && !written && !whenToUse);
  return {
    ...source,
    name: namesItself ? (alias ?? name) : name,
    alias,
    description: override === 'name-only' ? '' : startOf(description, MAX_DESCRIPTION_CHARS),
    modelInvocable: !isHidden && !isYes(fields['disable-model-invocation']),
    userInvocable: fields['user-invocable'] === undefined || isYes(fields['user-invocable']),
    runsCommands: !scan.settingFor(file, 'disableSkillShellExecution').includes(true),
    when: kind === 'skill' && !plugin ? toPathScope(fields['paths'], source.folder ?? places.cwd) : undefined,
    fields,
    inlineText,
  };
}

function readAll(scan: Scan, files: readonly SkillFile[]): Skill[] {
  const seen = new Set<string>();
  const skills = files
    .filter(({ identity }) => seen.size < seen.add(identity).size)
    .flatMap((file) => readSkill(scan, file) ?? []);
  // A skill that waits for its paths displaces no other, unless it is the project's adaptation.
  const yields = ({ when, scope }: Skill) => Number(when !== undefined && scope !== 'adapted');
  return firstOfEachName(
    scan.disk,
    skills.sort((a, b) => yields(a) - yields(b)),
  );
}

/** Skills and commands, one for each name. */
export const loadSkills = (scan: Scan): Skill[] => readAll(scan, findSkillFiles(scan));

export const loadNestedSkills = (scan: Scan, folder: string): Skill[] =>
  readAll(scan, findNestedSkillFiles(scan, folder));
