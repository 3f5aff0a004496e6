// Finds the names in a matcher that nothing is ever called, so that a guard does not fail in silence.
import { CLAUDE_TOOLS, claudeToolsOf, lookUpTool } from '@dsh-claude/internal/host';

interface IdleName {
  readonly name: string;
  readonly instead: string;
}

const SUBJECTS: Readonly<Record<string, readonly string[]>> = {
  SessionStart: ['startup', 'resume', 'clear', 'compact', 'fork'],
  PreCompact: ['manual', 'auto'],
  PostCompact: ['manual', 'auto'],
};

function toolMeantBy(name: string): string | undefined {
  if (/^mcp__(?:(?!__).)+$/.test(name)) return `${name}__.*`;
  if (CLAUDE_TOOLS.includes(name)) return undefined;
  const misspelt = CLAUDE_TOOLS.find((tool) => tool.toLowerCase() === name.toLowerCase());
  // Such a tool reaches hooks under Claude's name alone.
  return misspelt ?? (lookUpTool(name)?.shape ? claudeToolsOf(name).join('|') : undefined);
}

export function idleNamesIn(matcher: string, event: string, isToolEvent: boolean): IdleName[] {
  // `Task(Create|Update)` is a regular expression for two tools.
  const [, tool] = (isToolEvent && /^(\w+)\((?![?|A-Z]).*\)$/.exec(matcher)) || [];
  if (tool && CLAUDE_TOOLS.includes(tool) && !new RegExp(matcher).test(tool)) {
    return [{ name: matcher, instead: `"matcher": "${tool}", "if": ${JSON.stringify(matcher)}` }];
  }
  if (!/^[\w\s,|-]+$/.test(matcher)) return [];
  const names = matcher
    .split(/[|,]/)
    .map((name) => name.trim())
    .filter(Boolean);
  const subjects = SUBJECTS[event];
  return names.flatMap((name) => {
    const instead = isToolEvent ? toolMeantBy(name) : subjects?.includes(name) === false && subjects.join('|');
    // A matcher that has both spellings misses nothing.
    return instead && !names.includes(instead) ? [{ name, instead }] : [];
  });
}
