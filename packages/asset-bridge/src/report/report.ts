import { verbatim } from '@dsh-claude/internal/messages/text';
import type { Skipped } from '@dsh-claude/internal/system';
import type { AgentDefinition } from '../agents/load.ts';
import { overBudget } from '../instructions/budget.ts';
import { policyReportOf } from './policy.ts';
import type { Instruction } from '../instructions/load.ts';
import type { Listed } from '../skills/listing.ts';
import type { Skill } from '../skills/load.ts';
import { hasCounterpart } from '../agents/tool-access.ts';
import type { View } from '../workspace/view.ts';

export interface ReportEntry {
  readonly path: string;
  /** Claude's name. */
  readonly name?: string;
  readonly dshName?: string;
  readonly scope?: string;
  /** The patterns that a rule waits for. */
  readonly paths?: readonly string[];
  /** One line for people: what is special about the entry. */
  readonly note?: string;
}

export interface Report {
  readonly skills: readonly ReportEntry[];
  readonly commands: readonly ReportEntry[];
  readonly agents: readonly ReportEntry[];
  readonly rules: readonly ReportEntry[];
  readonly hooks: readonly ReportEntry[];
  readonly mcpServers: readonly ReportEntry[];
  readonly skipped: readonly Skipped[];
}

/** The names that a running dsh keeps for skills and commands of its own. */
export interface HostNames {
  readonly skills: readonly string[];
  readonly commands: readonly string[];
}

const UNENFORCED_AGENT_KEYS = ['permissionMode', 'mcpServers', 'memory', 'background', 'isolation'];

function noted(entry: ReportEntry, ...notes: (string | false | undefined)[]): ReportEntry {
  const note = notes.filter(Boolean).join('; ');
  return note ? { ...entry, note } : entry;
}

function unenforced({ fields }: Skill | AgentDefinition, keys: readonly string[]): string | false {
  const present = keys.filter((key) => fields[key] !== undefined && fields[key] !== 'inherit');
  return present.length > 0 && `not enforced: ${present.join(', ')}`;
}

function skillEntry({ name, dshName, description }: Listed, skill: Skill, host: HostNames): ReportEntry {
  const isForked = skill.fields['context'] === 'fork';
  return noted(
    { name, dshName, path: skill.path, scope: skill.scope },
    dshName !== name && `listed as ${dshName}`,
    host.skills.includes(dshName) && `dsh's own skill ${dshName} wins`,
    host.commands.includes(name) && `dsh's own /${name} wins at the start of a prompt, so type "run /${name}"`,
    !skill.modelInvocable && 'for the user only',
    !skill.userInvocable && 'for the model only',
    description !== skill.description && 'description cut to fit the catalog',
    isForked && 'runs in a subagent',
    unenforced(skill, isForked ? ['allowed-tools'] : ['allowed-tools', 'model', 'effort']),
  );
}

function agentEntry({ dshName }: Listed, definition: AgentDefinition, view: View): ReportEntry {
  const { name, path, scope, model = 'inherit', tools = [], skills, plugin } = definition;
  const unknownTools = tools.filter((tool) => !hasCounterpart(tool));
  const missingSkills = skills.filter(
    (skill) => !(view.find(skill) ?? view.find(`${plugin?.name}:${skill}`))?.modelInvocable,
  );
  const isMapped = model === 'inherit' || Object.hasOwn(view.workspace.config.agentModels, model);
  return noted(
    { name, dshName, path, scope },
    !isMapped && `${model} is not in agentModels, so it runs on its parent's model`,
    unknownTools.length > 0 && `tools that dsh lacks: ${unknownTools.join(', ')}`,
    missingSkills.length > 0 && `skills that cannot be preloaded: ${missingSkills.join(', ')}`,
    unenforced(definition, UNENFORCED_AGENT_KEYS),
  );
}

const ruleEntry = ({ path, scope, when, importedBy, isNative }: Instruction): ReportEntry =>
  noted(
    { path, scope, ...(when && { paths: when.patterns }) },
    when && `for ${when.patterns.join(', ')}`,
    importedBy && `imported by ${importedBy}`,
    isNative && 'shown by dsh itself',
  );

function rulesOf(view: View): { rules: ReportEntry[]; skipped: Skipped[] } {
  const { config } = view.workspace;
  const active = view.instructions();
  const all = new Set([...view.workspace.rules().instructions, ...active.map(({ instruction }) => instruction)]);
  const waiting = [...all].filter((rule) => rule.when && rule.bytes > config.ruleMaxSourceBytes);
  const ours = active.filter(({ instruction }) => !instruction.isNative);
  const cut = overBudget([...ours, ...waiting.map((instruction) => ({ instruction }))], config);
  return {
    rules: [...all].filter((rule) => !cut.has(rule)).map(ruleEntry),
    skipped: [...cut].map(([{ path }, reason]) => ({ path, reason: verbatim(reason) })),
  };
}

function dormantSkills(view: View): Skipped[] {
  const listed = new Set(view.listing().map(({ skill }) => skill));
  return view.workspace.catalog().skills.flatMap((skill) => {
    const { name, path, when, userInvocable, modelInvocable } = skill;
    if (!listed.has(skill))
      return [{ name, path, reason: verbatim(`unlisted until a file is touched in ${when?.patterns.join(', ')}`) }];
    return userInvocable || modelInvocable
      ? []
      : [{ name, path, reason: verbatim('neither the user nor the model may invoke it') }];
  });
}

/** What applies in a session. It executes nothing. */
export function reportOf(view: View, host: HostNames = { skills: [], commands: [] }): Report {
  const project = view.workspace.project();
  const listing = view.listing().filter(({ userInvocable, modelInvocable }) => userInvocable || modelInvocable);
  const ofKind = (kind: Skill['kind']) =>
    listing.flatMap((entry) => (entry.skill?.kind === kind ? [skillEntry(entry, entry.skill, host)] : []));
  const { rules, skipped } = rulesOf(view);
  const policy = policyReportOf(view.workspace);
  const switchedOff = Object.entries(project.adaptation?.switches ?? {})
    .filter(([key, value]) => !value && key !== 'loadHooks')
    .map(([key]) => ({
      path: project.adaptation?.path ?? '',
      reason: verbatim(`sets ${key}: false for this project`),
    }));
  return {
    skills: ofKind('skill'),
    commands: ofKind('command'),
    agents: listing.flatMap((entry) => (entry.definition ? [agentEntry(entry, entry.definition, view)] : [])),
    rules,
    hooks: policy.hooks,
    mcpServers: policy.mcpServers,
    skipped: [
      ...project.skipped,
      ...switchedOff,
      ...view.skipped(),
      ...skipped,
      ...dormantSkills(view),
      ...policy.skipped,
    ],
  };
}
