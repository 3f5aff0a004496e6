import { reportMessages, type reportTitles } from '@dsh-claude/internal/messages/asset-report';
import { type Language, type Text } from '@dsh-claude/internal/messages/text';
import { type Skipped, toText } from '@dsh-claude/internal/system';
import { differenceMessages } from '@dsh-claude/internal/messages/differences';
import { type AgentDefinition, isPlanner } from '../agents/load.ts';
import { overBudget } from '../instructions/budget.ts';
import type { Health } from '../bridge.ts';
import { type Finding, type ReportEntry, toEntry } from './entry.ts';
import { policyReportOf } from './policy.ts';
import type { Instruction } from '../instructions/load.ts';
import type { Listed } from '../skills/listing.ts';
import type { Skill } from '../skills/load.ts';
import { hasCounterpart, mayUse } from '../agents/tool-access.ts';
import { memoryFolderOf } from '../agents/memory.ts';
import type { View } from '../workspace/view.ts';
import { configuredModel, strengthOf } from '../agents/families.ts';
import { findUnbridged } from './unbridged.ts';
import type { Config } from '../config.ts';

export type Report = Readonly<Record<keyof typeof reportTitles, readonly ReportEntry[]>>;

/** What only a running dsh knows. */
export interface SessionFacts {
  /** The names that it keeps for skills and commands of its own. */
  readonly skills: readonly string[];
  readonly commands: readonly string[];
  readonly health?: Health | undefined;
}

const UNENFORCED_AGENT_KEYS = ['mcpServers', 'background'];

function unenforced({ fields }: Skill | AgentDefinition, keys: readonly string[]): Text | false {
  const present = keys.filter((key) => ![undefined, 'inherit', false].some((idle) => idle === fields[key]));
  return present.length > 0 && reportMessages.unenforced(present.join(', '));
}

function modelNote(model: string | undefined, { agentModels }: Config): Text | false {
  if (model === undefined || model === 'inherit' || configuredModel(agentModels, model)) return false;
  const strength = strengthOf(model);
  return strength ? differenceMessages[`${strength}Model`](model) : reportMessages.unmappedModel(model);
}

function skillEntry({ name, dshName, description }: Listed, skill: Skill, host: SessionFacts, config: Config): Finding {
  const isForked = skill.fields['context'] === 'fork';
  const notes = [
    dshName !== name && reportMessages.listedAs(dshName),
    host.skills.includes(dshName) && reportMessages.hostSkillWins(dshName),
    host.commands.includes(name) && reportMessages.hostCommandWins(name),
    !skill.modelInvocable && reportMessages.userOnly,
    !skill.userInvocable && reportMessages.modelOnly,
    description !== skill.description && reportMessages.descriptionCut,
    isForked && reportMessages.forked,
    isForked ? modelNote(toText(skill.fields['model']), config) : unenforced(skill, ['model', 'effort']),
  ];
  return { name, dshName, path: skill.path, scope: skill.scope, notes };
}

function memoryNote(definition: AgentDefinition, { workspace }: View): Text | false {
  if (!memoryFolderOf(definition, workspace)) return unenforced(definition, ['memory']);
  if (!['write', 'edit'].some((tool) => mayUse(definition, tool))) return differenceMessages.memoryWithoutTools;
  return definition.fields['memory'] === 'user' && differenceMessages.usersMemory;
}

function agentEntry({ dshName }: Listed, definition: AgentDefinition, view: View): Finding {
  const { name, path, scope, model, tools = [], skills, plugin, fields } = definition;
  const unknownTools = tools.filter((tool) => !hasCounterpart(tool));
  const missingSkills = skills.filter(
    (skill) => !(view.find(skill) ?? view.find(`${plugin?.name}:${skill}`))?.modelInvocable,
  );
  const notes = [
    modelNote(model, view.workspace.config),
    fields['isolation'] === 'worktree' ? differenceMessages.inWorktree : unenforced(definition, ['isolation']),
    isPlanner(definition) && differenceMessages.planMode,
    fields['permissionMode'] === 'dontAsk' && !plugin && reportMessages.unenforced('permissionMode'),
    memoryNote(definition, view),
    unknownTools.length > 0 && reportMessages.unknownTools(unknownTools.join(', ')),
    missingSkills.length > 0 && reportMessages.missingSkills(missingSkills.join(', ')),
    unenforced(definition, UNENFORCED_AGENT_KEYS),
  ];
  return { name, dshName, path, scope, notes };
}

const ruleEntry = ({ path, scope, when, importedBy, isNative }: Instruction): Finding => ({
  path,
  scope,
  ...(when && { paths: when.patterns }),
  notes: [
    when && reportMessages.forPaths(when.patterns.join(', ')),
    importedBy !== undefined && reportMessages.importedBy(importedBy),
    isNative && reportMessages.native,
  ],
});

function rulesOf(view: View): { rules: Finding[]; skipped: Skipped[] } {
  const { config } = view.workspace;
  const { style } = view.workspace.rules();
  const active = view.instructions();
  const all = new Set([...view.workspace.rules().instructions, ...active.map(({ instruction }) => instruction)]);
  const waiting = [...all].filter((rule) => rule.when && rule.bytes > config.ruleMaxSourceBytes);
  const ours = active.filter(({ instruction }) => !instruction.isNative);
  const cut = overBudget([...ours, ...waiting.map((instruction) => ({ instruction }))], config);
  return {
    rules: [
      ...[...all].filter((rule) => !cut.has(rule)).map(ruleEntry),
      ...(style ? [{ path: style.path, name: style.name, notes: [differenceMessages.style] }] : []),
    ],
    skipped: [...cut].map(([{ path }, reason]) => ({ path, reason })),
  };
}

function dormantSkills(view: View): Skipped[] {
  const listed = new Set(view.listing().map(({ skill }) => skill));
  return view.workspace.catalog().skills.flatMap((skill) => {
    const { name, path, when, userInvocable, modelInvocable } = skill;
    if (!listed.has(skill)) return [{ name, path, reason: reportMessages.dormant(when?.patterns.join(', ') ?? '') }];
    return userInvocable || modelInvocable ? [] : [{ name, path, reason: reportMessages.forNobody }];
  });
}

/** What applies in a session. It executes nothing. */
export function reportOf(
  view: View,
  host: SessionFacts = { skills: [], commands: [] },
  language: Language = 'en',
): Report {
  const project = view.workspace.project();
  const listing = view.listing().filter(({ userInvocable, modelInvocable }) => userInvocable || modelInvocable);
  const ofKind = (kind: Skill['kind']) =>
    listing.flatMap((entry) =>
      entry.skill?.kind === kind ? [skillEntry(entry, entry.skill, host, view.workspace.config)] : [],
    );
  const { rules, skipped } = rulesOf(view);
  const policy = policyReportOf(view.workspace, host.health);
  const switchedOff = Object.entries(project.adaptation?.switches ?? {})
    .filter(([key, value]) => !value && key !== 'loadHooks')
    .map(([key]) => ({ path: project.adaptation?.path ?? '', reason: reportMessages.switchedOff(key) }));
  const worded = (findings: readonly Finding[]) => findings.map((finding) => toEntry(finding, language));
  return {
    skills: worded(ofKind('skill')),
    commands: worded(ofKind('command')),
    agents: worded(listing.flatMap((entry) => (entry.definition ? [agentEntry(entry, entry.definition, view)] : []))),
    rules: worded(rules),
    permissions: worded(policy.permissions),
    hooks: worded(policy.hooks),
    mcpServers: worded(policy.mcpServers),
    skipped: worded([
      ...policy.faults,
      ...policy.withheld,
      ...project.skipped,
      ...switchedOff,
      ...view.skipped(),
      ...skipped,
      ...policy.notes,
      ...findUnbridged(project),
      ...dormantSkills(view),
    ]),
  };
}
