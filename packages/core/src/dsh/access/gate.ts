import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { ApprovalAnswer, ApprovalRequest, Question } from '@dsh-claude/internal/host';
import { approvalMessages } from '@dsh-claude/internal/messages/approvals';
import { readOnlyReason } from '@dsh-claude/internal/messages/run-notes';
import { joinTexts, SPACE, type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { isInside, isWithin, realTarget } from '@dsh-claude/internal/system';
import type { Decision, RunOptions, ToolUse } from '../../options.ts';
import { ASSET_TOOLS, editedPath, runsCommand, targetOf } from '../../tools.ts';
import type { ProjectWatch } from '../project/watch.ts';
import type { Reach } from '../sandbox/reach.ts';
import type { Ask } from '../sandbox/repository.ts';
import type { Access } from './decide.ts';
import type { EditRules } from './edit-rules.ts';

const READ_TOOLS = new Set(['Read', 'Glob', 'Grep', 'LSP']);
/** These neither run a command nor write a file, or are outside any file sandbox, as dsh's own web and MCP tools are. */
const LEFT_TO_RULES = new RegExp(
  `^(${[
    'mcp__.*|Web(Fetch|Search)|(List|Read)McpResource\\w+|RefreshMcpTools|WaitForMcpServers',
    'AskUserQuestion|ExitPlanMode|StructuredOutput|ReportFindings|TodoWrite|Task[A-Z]\\w+|GetTask',
    'ToolSearch|(List|Search)Skills|ListAgents|CronList|ReadNotifications|Sleep|Monitor',
  ].join('|')})$`,
);
const OWN_SUBAGENT_ID = /^a[\da-f]{16}$/;

const ALLOW: Decision = { allow: true };

export interface GateParts {
  readonly access: Access;
  readonly reach: Pick<Reach, 'roots' | 'covers' | 'confinement' | 'prepareFor' | 'noteWork'>;
  readonly project: Pick<ProjectWatch, 'refusalOf' | 'doubtAbout'>;
  readonly editRules: Omit<EditRules, 'allow'>;
  readonly claudeConfigDir: string;
  approve(use: ToolUse, request: Pick<ApprovalRequest, 'question' | 'target' | 'repeat'>): Promise<ApprovalAnswer>;
  answerQuestions(use: ToolUse): Promise<Decision>;
  askAbout(use: ToolUse, question: Question): ReturnType<Ask>;
  /** Gets the reason in each language. The decision has only the English. */
  onDenial?(reason: Text): void;
}

/**
 * Caps Claude's tools at an access level. The cap is applied before the CLI's own rules, since an `allow` rule or a
 * PermissionRequest hook would answer before a permission prompt reaches us.
 */
export class Gate implements Pick<RunOptions, 'beforeTool' | 'onPermission'> {
  readonly #parts: GateParts;
  readonly #granted = new Set<string>();
  readonly #approved = new Set<string>();
  readonly #seenLandings = new Map<string, readonly string[]>();

  constructor(parts: GateParts) {
    this.#parts = parts;
  }

  readonly beforeTool = async (use: ToolUse): Promise<Decision | undefined> => {
    const { project, reach } = this.#parts;
    reach.noteWork();
    const refusal = await project.refusalOf(use);
    if (refusal) return { allow: false, reason: refusal };
    const doubt = await project.doubtAbout(use);
    const answer = doubt ? await this.#askInPlaceOfGuard(use, doubt) : ALLOW;
    return answer.allow ? this.#cap(use) : answer;
  };

  readonly onPermission = async (use: ToolUse): Promise<Decision> => {
    if (use.name === 'AskUserQuestion') return this.#parts.answerQuestions(use);
    const path = editedPath(use.name, use.input);
    const landings = path === undefined ? [] : this.#landings(path, use.blockedPath);
    if (!this.#isRedirected(use, landings)) {
      if (this.#approved.delete(use.id)) return ALLOW;
      // The CLI also asks about things that it finds risky, such as dotfiles, and which dsh's own tools may do.
      if (this.#granted.delete(use.id) && !use.askedByUser) return ALLOW;
    }
    return this.#ask(use, verbatim(use.name), path === undefined ? targetOf(use.name, use.input) : landings.join(', '));
  };

  #deny(reason: Text): Decision {
    this.#parts.onDenial?.(reason);
    return { allow: false, reason: reason.en };
  }

  /** Whether a link has come into a write's way since it was allowed. */
  #isRedirected({ id, isOutsideFolders }: ToolUse, landings: readonly string[]): boolean {
    const seen = this.#seenLandings.get(id);
    if (!seen) return false;
    const { editRules, reach } = this.#parts;
    if (isOutsideFolders && seen.every((file) => isWithin(editRules.folders, file))) return true;
    return landings.some((file) => !seen.includes(file) && !reach.covers(file));
  }

  async #cap(use: ToolUse): Promise<Decision | undefined> {
    const { name, input } = use;
    if (this.#parts.access.policy.mode === 'danger-full-access') {
      return name === 'AskUserQuestion' ? undefined : this.#grant(use);
    }
    const path = editedPath(name, input);
    if (path !== undefined) return this.#edit(use, path);
    if (runsCommand(name, input)) return this.#shell(use);
    if (READ_TOOLS.has(name)) return this.#grant(use);
    const isOwnSubagent = name === 'SendMessage' && OWN_SUBAGENT_ID.test(String(input['to']));
    const isLocalAsset = ASSET_TOOLS.has(name) && input['isolation'] !== 'remote';
    if (LEFT_TO_RULES.test(name) || isOwnSubagent || isLocalAsset) return undefined;
    return this.#beyondSandbox(use, approvalMessages.unconfinable(name), targetOf(name, input));
  }

  async #askInPlaceOfGuard(use: ToolUse, doubt: Text): Promise<Decision> {
    const request = {
      question: joinTexts([doubt, approvalMessages.question(verbatim(use.name))], SPACE),
      target: targetOf(use.name, use.input),
    };
    const approval = this.#parts.access.mode === 'dontAsk' ? 'nobody' : await this.#parts.approve(use, request);
    if (approval === 'allowed') return ALLOW;
    if (typeof approval === 'object') return this.#deny(approvalMessages.rejectedWith(approval.typed));
    const cause = approval === 'rejected' ? approvalMessages.rejectedForGuard : approvalMessages.nobodyForGuard;
    return this.#deny(joinTexts([doubt, cause], SPACE));
  }

  /** Under `dontAsk` only the user's rules approve, and under `auto` those and the CLI's classifier. */
  #grant({ id }: ToolUse): Decision | undefined {
    const { mode } = this.#parts.access;
    if (mode === 'dontAsk' || mode === 'auto') return undefined;
    this.#granted.add(id);
    return ALLOW;
  }

  /** Where a write may end up. A `..` after a link means one thing to the CLI and another to the kernel. */
  #landings(path: string, seenByCli = path): string[] {
    const { cwd } = this.#parts.access;
    const spellings = [resolve(cwd, path), isAbsolute(path) ? path : cwd + sep + path, resolve(cwd, seenByCli)];
    return [...new Set(spellings.map(realTarget))];
  }

  /** Then a further root would not open it. */
  #isInRoots({ id }: ToolUse): boolean {
    return this.#seenLandings.get(id)?.every((file) => isWithin(this.#parts.reach.roots, file)) === true;
  }

  async #edit(use: ToolUse, path: string): Promise<Decision | undefined> {
    const { access, reach, claudeConfigDir } = this.#parts;
    const landings = this.#landings(path);
    this.#seenLandings.set(use.id, landings);
    const plans = realTarget(resolve(join(claudeConfigDir, 'plans')));
    if (access.mode === 'plan' && landings.every((file) => dirname(file) === plans && file.endsWith('.md')))
      return undefined;
    if (!landings.every((file) => reach.covers(file))) {
      const action = approvalMessages[this.#isInRoots(use) ? 'ofConfiguration' : 'outsideWorkspace'](use.name);
      return this.#beyondSandbox(use, action, landings.join(', '));
    }
    const isInCwd = landings.every((file) => isInside(access.cwd, file));
    if (isInCwd && this.#parts.editRules.replacesMode) return undefined;
    const decision = this.#grant(use);
    // Once all hooks have run, the CLI asks us about a link that leaves its folder, and holds the write to what it saw.
    // About a write in another folder it asks only if we have not answered.
    return isInCwd ? decision : undefined;
  }

  async #shell(use: ToolUse): Promise<Decision | undefined> {
    const { access, reach } = this.#parts;
    const command = String(use.input['command']);
    if (!reach.confinement) return this.#beyondSandbox(use, approvalMessages.withoutSandbox(use.name), command);
    if (use.unconfinable || (use.input['dangerouslyDisableSandbox'] === true && !access.readOnlyBecause)) {
      const action = approvalMessages.outsideSandbox(use.name, use.unconfinable);
      const decision = await this.#beyondSandbox(use, action, command);
      return decision.allow ? { allow: true, unconfined: true } : decision;
    }
    const typed = await reach.prepareFor(use, (question) => this.#parts.askAbout(use, question));
    return typed ? this.#deny(approvalMessages.rejectedWith(typed)) : this.#grant(use);
  }

  async #beyondSandbox(use: ToolUse, action: Text, target: string): Promise<Decision> {
    const { readOnlyBecause } = this.#parts.access;
    if (!readOnlyBecause) return this.#ask(use, action, target);
    return this.#deny(approvalMessages.readOnly(readOnlyReason(readOnlyBecause)));
  }

  async #ask(use: ToolUse, action: Text, target: string): Promise<Decision> {
    if (this.#parts.access.mode === 'dontAsk') return this.#deny(approvalMessages.dontAsk(action));
    const question = approvalMessages.question(action);
    const approval = await this.#parts.approve(use, { question, target, repeat: repeatOf(use, target) });
    if (approval === 'rejected') return this.#deny(approvalMessages.rejected);
    if (typeof approval === 'object') return this.#deny(approvalMessages.rejectedWith(approval.typed));
    if (approval === 'nobody') {
      const remedy = use.askedByUser
        ? approvalMessages.changeAskRule
        : remedyFor(use, this.#parts.access, this.#isInRoots(use));
      return this.#deny(approvalMessages.nobody(action, use.askedByUser ? use.reason : undefined, remedy));
    }
    // The user has not seen this very call, so an ask rule of theirs is still to be put to them.
    (approval === 'allowed for the session' ? this.#granted : this.#approved).add(use.id);
    return ALLOW;
  }
}

/** What the user can allow for the whole session, if this call comes again. Their own ask rule means each time. */
function repeatOf({ name, input, askedByUser }: ToolUse, target: string): ApprovalRequest['repeat'] {
  if (askedByUser) return undefined;
  if (name.startsWith('mcp__') || name === 'WebSearch') return { key: '', covers: approvalMessages.everyCall(name) };
  if (editedPath(name, input) !== undefined) return { key: target, covers: approvalMessages.everyChange };
  const host = name === 'WebFetch' && URL.parse(String(input['url']))?.host;
  return host
    ? { key: host, covers: approvalMessages.everyPage(host) }
    : { key: target, covers: approvalMessages.exactlyThis };
}

function remedyFor({ name, input }: ToolUse, { policy }: Access, isInRoots: boolean): Text {
  const byRule = approvalMessages.addAllowRule(name);
  if (policy.mode === 'danger-full-access') return byRule;
  if (editedPath(name, input) !== undefined) return approvalMessages[isInRoots ? 'giveFullAccess' : 'addWritableRoot'];
  const isUpToRules = !runsCommand(name, input) && (LEFT_TO_RULES.test(name) || ASSET_TOOLS.has(name));
  return isUpToRules ? byRule : approvalMessages.giveFullAccess;
}
