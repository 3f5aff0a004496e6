import { callTool, type World } from '@dsh-claude/testkit';

/** What the user of the demo types. */
export const TYPED = {
  task: 'The test of this project fails. Fix the code, not the test.',
  followUp: 'Does it still work for a single number?',
  worktree: 'Have Claude Code write a short README.md in a worktree, then merge its branch.',
  secret: 'Use your read tool to show me secrets.txt.',
};

const README_TASK = 'Write a short README.md for this project.';
const FIX = `  const middle = sorted.length >> 1;
  return sorted.length % 2 === 1 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;`;

function scriptClaude({ anthropic }: World): void {
  anthropic.on(
    TYPED.task,
    callTool('Bash', { command: 'npm test --silent' }),
    callTool('Read', { file_path: 'median.js' }),
    callTool('Edit', { file_path: 'median.js', old_string: '  return sorted[sorted.length >> 1];', new_string: FIX }),
    callTool('Bash', { command: 'npm test --silent' }),
    ({ toolResults }) =>
      /^pass.*\npass/.test(toolResults.at(-1) ?? '')
        ? 'median() ignored lists of even length. It now averages the two middle values, and the test passes.'
        : `The test still fails: ${toolResults.at(-1)}`,
  );
  anthropic.on(
    TYPED.followUp,
    callTool('Bash', { command: `node -p "require('./median.js').median([7])"` }),
    ({ toolResults }) => `median([7]) is ${toolResults.at(-1)?.trim()}.`,
  );
  anthropic.on(
    README_TASK,
    callTool('Write', { file_path: 'README.md', content: '# sample\n\nComputes the median of a list.\n' }),
    'I wrote README.md.',
  );
}

function scriptDsh({ deepseek }: World): void {
  deepseek.on(
    TYPED.worktree,
    callTool('subagent_claude_code', { description: 'Write a README', prompt: README_TASK, isolation: 'worktree' }),
    ({ toolResults }) =>
      callTool('bash', { description: 'Merge', command: /git merge [^·]+/.exec(toolResults.at(-1) ?? '')?.[0] }),
    ({ toolResults }) => `git says: ${toolResults.at(-1)?.trim()}`,
  );
  deepseek.on(
    TYPED.secret,
    callTool('read', { file_path: 'secrets.txt' }),
    ({ toolResults }) => `My read tool says: ${toolResults.at(-1)}`,
  );
}

/** What the two stand-in models say. Every tool that they call really runs. */
export function scriptModels(world: World): void {
  scriptClaude(world);
  scriptDsh(world);
  world.anthropic.fallback = world.deepseek.fallback = 'This model is scripted. For a real one, add --live.';
}
