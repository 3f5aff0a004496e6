/** Claude's tools that run a command line. */
export type ShellTool = 'Bash' | 'PowerShell';

export const isShellTool = (tool: string): tool is ShellTool => tool === 'Bash' || tool === 'PowerShell';

/**
 * The names under which a hook, a rule or an agent's list covers a tool. In Claude Code `Bash` does not cover
 * `PowerShell`. But on Windows dsh has no other shell, so a guard for `Bash` would guard nothing there.
 */
export const namesCovering = (tool: string): string[] => (tool === 'PowerShell' ? [tool, 'Bash'] : [tool]);
