import type { Agent } from '@deepseek-ai/dsh-agent';
import { agentsInBlankTurn } from '@dsh-claude/internal/host';
import { policyMessages } from '@dsh-claude/internal/messages/policy';
import { messageOf, orElse } from '@dsh-claude/internal/system';
import { readTrust, requestTrust, type TrustQuery, type Verdict } from '@dsh-claude/internal/trust';
import { EntryMaker, type RuleEntry } from '@dsh-claude/internal/project';
import { definitionOf } from '../agents/definitions.ts';
import type { Bridge } from '../bridge.ts';
import { readUsedAsset, type UsedAsset } from '../hooks/in-force.ts';
import type { Skill } from '../skills/load.ts';
import { trustQueryOf } from '../workspace/trust.ts';
import type { View } from '../workspace/view.ts';
import type { Notices } from './notices.ts';
import { NO_POLICY, policyOf } from './policy.ts';
import { SessionSandbox } from './sandbox.ts';
import { disallowedIn } from '../agents/load.ts';

/** Changes whenever the policy that follows from a verdict would. */
const keyOf = ({ inForce, withheld, suspended }: Verdict): string =>
  [inForce, suspended, withheld.map(({ digest, reason }) => ({ digest: digest + reason }))]
    .map((list) => list.map(({ digest }) => digest).join())
    .join(';');

/** Keeps one agent's policy up to date with the files and with the user's answers. */
export class PolicyKeeper {
  current = NO_POLICY;
  /** Absent until the files have first been read. */
  view: View | undefined;
  readonly sandbox: SessionSandbox;
  readonly #bridge: Bridge;
  readonly #agent: Agent;
  readonly #notices: Notices;
  #signal = new AbortController().signal;
  /** Shared by all agents of a session. */
  readonly #used: { skills: readonly UsedAsset[] };
  #definition: UsedAsset | undefined;
  /** That of the agent that the user talks to, where questions go. */
  readonly #main: PolicyKeeper;
  /** Its own and those of the agents above it, whose limits hold for it too. */
  readonly #lineage: readonly PolicyKeeper[];
  /** The `disallowed-tools` of the skills that it has used in this turn. */
  #limits: readonly RuleEntry[] = [];
  #decided: readonly unknown[] | undefined;

  constructor(bridge: Bridge, agent: Agent, notices: Notices, ofParent: PolicyKeeper | undefined) {
    this.#bridge = bridge;
    this.#agent = agent;
    this.#notices = notices;
    this.#main = ofParent ? ofParent.#main : this;
    this.#lineage = [...(ofParent ? ofParent.#lineage : []), this];
    this.#used = ofParent ? ofParent.#used : { skills: [] };
    this.sandbox = new SessionSandbox(bridge.ctx, agent);
  }

  /** Reads the files again, and asks the user about whatever needs approval. `signal` defaults to the step's. */
  async refresh(signal = this.#signal): Promise<void> {
    this.#signal = signal;
    try {
      if (agentsInBlankTurn.has(this.#agent)) return await this.preload();
      const { notice } = await this.#read(true);
      if (notice) this.#notices.announce(notice, 'claude-settings');
      for (const { path, reason } of this.current.faults)
        this.#notices.announce(policyMessages.ofFile(path, reason), 'claude-settings');
    } catch (error) {
      // Nothing runs, and nothing is let through unasked.
      const { rules, hooks, suspended } = this.current;
      this.current = {
        ...NO_POLICY,
        rules,
        suspended: [...suspended, ...hooks.filter(({ event }) => event === 'PreToolUse')],
      };
      this.#decided = undefined;
      this.#notices.announce(policyMessages.settingsUnread(messageOf(error)), 'claude-settings');
    }
  }

  /** As `refresh`, before the first turn: it asks and says nothing, and leaves that to the first step. */
  async preload(): Promise<void> {
    await this.#read(false);
  }

  /** As `refresh`, for when there is nobody left to ask. */
  refreshQuietly(): void {
    if (this.view) this.#adopt(readTrust(this.#queryFor(this.view)));
  }

  /** A skill's hooks last for the rest of the session, and its `disallowed-tools` for the turn. */
  async useSkill(skill: Skill): Promise<void> {
    const { places } = (await this.#bridge.workspaceOf(this.#agent)).project(false);
    const others = this.#used.skills.filter(({ origin }) => origin.path !== skill.path);
    this.#used.skills = [...others, readUsedAsset(skill, false, places)];
    const rules = skill.fields['context'] === 'fork' ? [] : disallowedIn(skill.fields);
    if (rules.length > 0)
      this.#limits = [...this.#limits, ...new EntryMaker(skill, places.checkout).rules('deny', rules)];
    await this.refresh();
  }

  endTurn(): void {
    if (this.#limits.length === 0) return;
    this.#limits = [];
    // Newer hosts fix the next step's tools before its refresh, which also reports what fails here.
    orElse(() => this.refreshQuietly(), undefined);
  }

  get #assets(): UsedAsset[] {
    return [...this.#used.skills, ...(this.#definition ? [this.#definition] : [])];
  }

  #queryFor({ workspace }: View): TrustQuery {
    const definition = definitionOf(this.#agent);
    if (definition) this.#definition ??= readUsedAsset(definition, true, workspace.project(false).places);
    const further = this.#assets.flatMap(({ entry }) => entry ?? []);
    return trustQueryOf(workspace.site, this.#bridge.config, further);
  }

  async #read(ask: boolean): Promise<Verdict> {
    this.view = await this.#bridge.viewOf(this.#agent);
    const request = { ...this.#queryFor(this.view), agent: this.#main.#agent, signal: this.#signal, ask };
    const verdict = await requestTrust(this.#bridge.ctx, request);
    this.#adopt(verdict);
    const { hooks, servers } = this.current;
    await this.sandbox.update(verdict, [...hooks, ...servers]);
    return verdict;
  }

  #adopt(verdict: Verdict): void {
    const inputs = [verdict.project, this.#used.skills, keyOf(verdict), ...this.#lineage.map((each) => each.#limits)];
    if (this.#decided?.every((input, index) => input === inputs[index])) return;
    const limits = this.#lineage.flatMap((each) => {
      const fork = definitionOf(each.#agent);
      const ofFork = fork && new EntryMaker(fork, verdict.project.places.checkout).rules('deny', fork.denyRules ?? []);
      return [...each.#limits, ...(ofFork ?? [])];
    });
    this.current = policyOf(verdict, this.#assets, this.#bridge.config, limits);
    this.#decided = inputs;
  }
}
