import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { workingDirectoryOf } from '@dsh-claude/internal/host';
import type { Text } from '@dsh-claude/internal/messages/text';
import type { Config } from './config.ts';
import type { RunningServer } from './mcp/servers.ts';
import type { ShellTool } from './permissions/shell-tools.ts';
import type { Skill } from './skills/load.ts';
import { View } from './workspace/view.ts';
import type { Workspace } from './workspace/workspace.ts';

export const AGENT_TOOL = 'claude_agent';

/** The agent on whose behalf a skill is prepared or a child is started. */
export interface Caller {
  readonly agent: Agent;
  readonly view: View;
  readonly signal: AbortSignal;
}

/** Awaited before the skill's text is prepared. A throw refuses the invocation, with its message. */
export type SkillListener = (invocation: { agent: Agent; skill: Skill; by: 'user' | 'model' }) => unknown;

/** A skill's `` !`command` `` or `@file`, as the call to Claude's tool that it amounts to. */
export type SkillAccess =
  | { readonly tool: ShellTool; readonly input: { readonly command: string } }
  | { readonly tool: 'Read'; readonly input: { readonly file_path: string } };

/** Gives the reason when the access is refused. These accesses are no tool calls, so no tool event reports them. */
export type AccessCheck = (
  agent: Agent,
  access: SkillAccess,
  signal: AbortSignal,
) => Promise<Text | undefined> | Text | undefined;

/** How a session's hooks and servers have fared. */
export interface Health {
  readonly servers: readonly RunningServer[];
  /** What went wrong in each hook's latest run, by its id. */
  readonly hookFaults: ReadonlyMap<string, Text>;
}

/** What the parts of the plugin share. */
export class Bridge {
  readonly ctx: Context;
  readonly config: Config;
  readonly skillListeners = new Set<SkillListener>();
  readonly accessChecks = new Set<AccessCheck>();
  /** Claude's names of the MCP tools whose names had to be shortened for dsh. */
  readonly longToolNames = new Map<string, string>();
  /** Nothing until the hooks and servers have loaded. */
  healthOf: (agent: Agent) => Health | undefined = () => undefined;
  readonly #views = new WeakMap<Agent, View>();
  readonly #workspaces = new Map<string, Promise<Workspace>>();

  constructor(ctx: Context, config: Config) {
    this.ctx = ctx;
    this.config = config;
  }

  wholeNameOf(tool: string): string {
    return this.longToolNames.get(tool) ?? tool;
  }

  /** The agent's view as of the last `viewOf`, for callers that cannot wait. */
  lastViewOf(agent: Agent): View | undefined {
    return this.#views.get(agent);
  }

  workspaceOf(agent: Agent): Promise<Workspace> {
    return this.workspaceAt(workingDirectoryOf(this.ctx, agent.session));
  }

  workspaceAt(cwd: string): Promise<Workspace> {
    const workspace = this.#workspaces.get(cwd) ?? this.#open(cwd);
    this.#workspaces.set(cwd, workspace);
    return workspace;
  }

  async viewOf(agent: Agent): Promise<View> {
    const workspace = await this.workspaceOf(agent);
    const known = this.#views.get(agent);
    if (known?.workspace === workspace) return known;
    const view = new View(workspace);
    this.#views.set(agent, view);
    return view;
  }

  async #open(folder: string): Promise<Workspace> {
    // The parsers load here, on first use, so that boot stays free.
    const { openWorkspace } = await import('./workspace/workspace.ts');
    return openWorkspace(folder, this.config);
  }
}
