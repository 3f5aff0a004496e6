import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { isChild, workingDirectoryOf } from '@dsh-claude/internal/host';
import { definitionOf } from '../agents/definitions.ts';
import type { Bridge } from '../bridge.ts';
import type { Config } from '../config.ts';
import { Notices } from './notices.ts';
import { PolicyKeeper } from './policy-keeper.ts';

/** Who a hook, a permission rule or a server is working for. */
export class BridgedAgent {
  readonly bridge: Bridge;
  readonly ctx: Context;
  readonly config: Config;
  readonly agent: Agent;
  /** The agent that the user talks to. */
  readonly root: BridgedAgent;
  readonly isChild: boolean;
  readonly notices: Notices;
  readonly policy: PolicyKeeper;
  /** New with each turn. */
  promptId = randomUUID();

  constructor(bridge: Bridge, agent: Agent, ofParent: BridgedAgent | undefined) {
    this.bridge = bridge;
    this.ctx = bridge.ctx;
    this.config = bridge.config;
    this.agent = agent;
    this.root = ofParent?.root ?? this;
    this.isChild = isChild(agent);
    this.notices = new Notices(bridge.ctx, agent, ofParent?.root.notices);
    this.policy = new PolicyKeeper(bridge, agent, this.notices, ofParent?.policy);
  }

  get cwd(): string {
    return workingDirectoryOf(this.ctx, this.agent.session);
  }

  get agentType(): string {
    return definitionOf(this.agent)?.name ?? 'general-purpose';
  }
}
