import { execFileSync } from 'node:child_process';
import { MODELS } from '@dsh-claude/testkit';
import { markdown } from '../../fixtures.ts';
import { on } from '../../guards/settings.ts';
import { type Cases, delegate, type Request, type Run, touch, write } from '../case.ts';

export const agent = (fields: object, name = 'helper') => ({
  [`.claude/agents/${name}.md`]: markdown({ name, description: 'Helps', ...fields }, 'MK_PROMPT'),
});

export function strengthOf({ body: { model } }: Request): string {
  if (model === MODELS.strong || model.includes('opus')) return 'strong';
  return model === MODELS.fast || model.includes('haiku') ? 'fast' : model;
}

const childsModel = ({ requests }: Run) => requests.slice(-1).map(strengthOf);

const SPELLINGS = { opus: 'strong', Opus: 'strong', 'opus[1m]': 'strong', 'claude-opus-4-1': 'strong', haiku: 'fast' };

export const AGENTS: Cases = {
  ...Object.fromEntries(
    Object.entries(SPELLINGS).map(([model, strength]) => [
      `model: ${model}`,
      { files: agent({ model }), acts: [delegate('helper')], look: childsModel, expected: { seen: [strength] } },
    ]),
  ),
  'isolation: worktree leaves the main tree alone, and nothing behind': {
    files: agent({ isolation: 'worktree' }),
    isCommitted: true,
    acts: [delegate('helper')],
    childActs: [write('{ROOT}/a.made')],
    look: ({ root }) => execFileSync('git', ['branch', '--format=%(refname)'], { cwd: root, encoding: 'utf8' }),
    expected: { made: [], markers: ['MK_PROMPT'], seen: 'refs/heads/main\n' },
  },
  'isolation: worktree outside a repository': {
    files: agent({ isolation: 'worktree' }),
    acts: [delegate('helper')],
    childActs: [touch('a')],
    expected: { made: [], requests: 2 },
  },
  'permissionMode: plan': {
    files: agent({ permissionMode: 'plan' }),
    acts: [delegate('helper')],
    childActs: [write('a.made'), touch('b')],
    expected: { made: ['b'], markers: ['MK_PROMPT'] },
  },
  memory: {
    files: {
      ...agent({ memory: 'project' }),
      '.claude/agent-memory/helper/MEMORY.md': `MK_FIRST\n${'line\n'.repeat(200)}MK_PAST_THE_LIMIT`,
      '.claude/agent-memory-local/helper/MEMORY.md': 'MK_LOCAL',
    },
    acts: [delegate('helper')],
    expected: { markers: ['MK_FIRST', 'MK_PROMPT'] },
  },
  'an Agent hook gets the prompt and the agent': {
    settings: on('PreToolUse', 'Agent', 'cat >> hooks.log'),
    files: agent({}),
    acts: [delegate('helper')],
    expected: { inputs: [{ tool_input: { subagent_type: 'helper', prompt: '' } }] },
  },
};
