// The baselines: minimal dsh tools on the Agent SDK. One calls `query()` for each delegation. The other keeps a process
// and does nothing else, which makes it the floor of a follow-up.
import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { type Query, query } from '@anthropic-ai/claude-agent-sdk';
import type { Context } from '@deepseek-ai/cordis';
import { defineTool } from '@deepseek-ai/dsh-tools';
import { execa } from 'execa';
import { askSdk, nextResult, sdkOptions } from './sdk.ts';

export const inject = ['tools'];

const text = { type: 'string', required: true } as const;
const delegation = {
  description: 'Delegate a task to Claude Code.',
  parameters: { description: text, prompt: text, isolation: { type: 'string' } },
  output: {
    schema: { type: 'string' },
    render: (_: unknown, answer: string) => [{ type: 'text' as const, text: answer }],
  },
  isConcurrencySafe: () => true,
} as const;

async function addWorktree(repository: string): Promise<string> {
  const path = join(tmpdir(), randomUUID());
  await execa('git', ['worktree', 'add', path], { cwd: repository });
  return path;
}

function queryingTool() {
  const sessions = new Map<string | undefined, string>();
  return defineTool({
    ...delegation,
    name: 'sdk_claude',
    async execute({ prompt, isolation }, { agent, signal }) {
      const folder = agent?.session.header.cwd ?? '.';
      const abortController = new AbortController();
      const abort = () => abortController.abort();
      const resume = sessions.get(agent?.id);
      const options = { abortController, allowedTools: ['Bash'], ...(resume && { resume }) };
      signal.addEventListener('abort', abort);
      const result = await askSdk(prompt, sdkOptions(isolation ? await addWorktree(folder) : folder, options));
      signal.removeEventListener('abort', abort);
      sessions.set(agent?.id, result.session_id);
      return result.result;
    },
  });
}

function keepingTool() {
  let kept: { owner: string | undefined; input: PassThrough; messages: Query } | undefined;
  return defineTool({
    ...delegation,
    name: 'sdk_kept',
    async execute({ prompt }, { agent }) {
      if (!kept || kept.owner !== agent?.id) {
        kept?.messages.close();
        const input = new PassThrough({ objectMode: true });
        const messages = query({ prompt: input, options: sdkOptions(agent?.session.header.cwd ?? '.') });
        kept = { owner: agent?.id, input, messages };
      }
      kept.input.write({ type: 'user', parent_tool_use_id: null, message: { role: 'user', content: prompt } });
      return (await nextResult(kept.messages)).result;
    },
  });
}

export function apply(ctx: Context): void {
  for (const tool of [queryingTool(), keepingTool()]) ctx.tools.register(tool);
}
