// Which tools one agent is shown. dsh can restrict only the tools that an agent inherits, so those that our packages
// register on the agent itself are withdrawn instead. Hiding is a courtesy to the model: a guard refuses the call.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import { whileBothLive } from './agents.ts';
import { rewriteStepTools } from './step-tools.ts';
import { CODE_TOOL, listTools, registerTool, restrictTool } from './tool-registry.ts';
import { STOCK_TOOLS } from './tool-table.ts';

type IsHidden = (name: string) => boolean;

interface Visibility {
  readonly filters: Set<IsHidden>;
  /** One for each of our tools on the agent. It registers or withdraws the tool, and says whether it did. */
  readonly offers: Set<() => boolean>;
}

/** Shared by all packages, since one of them may hide what another offers. */
const SHARED = Symbol.for('dsh-claude.agent-tools.1');
const visibilities = ((globalThis as { [SHARED]?: WeakMap<Agent, Visibility> })[SHARED] ??= new WeakMap());

function visibilityOf(agent: Agent): Visibility {
  const visibility = visibilities.get(agent) ?? { filters: new Set(), offers: new Set() };
  visibilities.set(agent, visibility);
  return visibility;
}

export const isToolHidden = (agent: Agent, name: string): boolean =>
  [...visibilityOf(agent).filters].some((isHidden) => isHidden(name));

/** Also takes hidden tools that other plugins registered on an agent out of its requests, where the host allows. */
export function filterHiddenTools(ctx: Context): void {
  rewriteStepTools(ctx, (agent, tools) => tools.filter(({ name }) => name === CODE_TOOL || !isToolHidden(agent, name)));
}

/** Gives one agent a tool, while nothing hides it, until the returned function is called or the plugin ends. */
export function offerTool(ctx: Context, agent: Agent, tool: ToolDefinition): () => void {
  const { offers } = visibilityOf(agent);
  let unregister: (() => void) | undefined;
  const update = (): boolean => {
    const isWanted = offers.has(update) && !isToolHidden(agent, tool.name);
    if (isWanted === (unregister !== undefined)) return false;
    unregister?.();
    unregister = isWanted ? registerTool(ctx, tool, agent) : undefined;
    return true;
  };
  offers.add(update);
  update();
  return whileBothLive(ctx, agent, () => offers.delete(update) && update());
}

/** Keeps the tools that `isHidden` names out of one agent's requests, for as long as the plugin lives. */
export class HiddenTools {
  readonly #ctx: Context;
  readonly #agent: Agent;
  readonly #isHidden: IsHidden;
  readonly #restrictions = new Map<string, () => void>();

  constructor(ctx: Context, agent: Agent, isHidden: IsHidden) {
    this.#ctx = ctx;
    this.#agent = agent;
    this.#isHidden = isHidden;
    const { filters } = visibilityOf(agent);
    filters.add(isHidden);
    const release = ctx.effect(() => () => {
      if (!filters.delete(isHidden)) return;
      this.#lift(() => true);
      void releaseAgent();
    });
    // An agent that ends takes its restrictions along.
    const releaseAgent: () => unknown = agent.ctx.effect(() => () => (filters.delete(isHidden), void release()));
  }

  /** Follows a change in the agent's tools or in what `isHidden` says. Gives whether the agent's tools changed. */
  update(): boolean {
    let hasChanged = this.#lift((name) => !this.#isHidden(name));
    const list = listTools(this.#ctx, this.#agent);
    const names = list?.isComplete === false ? STOCK_TOOLS.map(([name]) => name) : (list?.names ?? []);
    for (const name of names) {
      if (name === CODE_TOOL || this.#restrictions.has(name) || !this.#isHidden(name)) continue;
      const lift = restrictTool(this.#ctx, this.#agent, name);
      if (!lift) continue;
      this.#restrictions.set(name, lift);
      hasChanged = true;
    }
    return hasChanged;
  }

  #lift(isFree: (name: string) => boolean): boolean {
    const freed = [...this.#restrictions].filter(([name]) => isFree(name));
    for (const [name, lift] of freed) {
      lift();
      this.#restrictions.delete(name);
    }
    const changedOffers = [...visibilityOf(this.#agent).offers].filter((update) => update());
    return freed.length + changedOffers.length > 0;
  }
}
