import { relative } from 'node:path';
import { createWorld } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { ofKind, readProject, scriptFinder, siteAt } from '../../src/project/index.ts';
import { Disk } from '../../src/system/index.ts';
import { hook, SETTINGS } from './actors.ts';

const OTHER_FILES = [
  '.claude/catalog.yaml',
  '.claude/config/forbidden.txt',
  '.claude/guardLog.json',
  '.claude/policy.json',
  '.claude/seen.json',
  '.claude/settings.local.json',
  '.claude/state.yaml',
  'lib/shared.ts',
  'package.json',
  'src/app.js',
  'tools/check.sh',
  'tools/lib/check.py',
  'tools/rules.py',
];

test.each<[string, string, string[]]>([
  ['sh', 'cat | sh "$CLAUDE_PROJECT_DIR/tools/check.sh"', ['tools/check.sh']],
  ['sh', '[ -f "$DIR/check.sh" ] && . "$DIR/check.sh"', ['tools/check.sh']],
  ['sh', 'grep -qf .claude/config/forbidden.txt && echo No >&2', ['.claude/config/forbidden.txt']],
  ['sh', 'F=.claude/seen.json; G=.claude/state.yaml; H=.claude/guardLog.json', []],
  ['sh', 'yq . .claude/catalog.yaml', ['.claude/catalog.yaml']],
  ['sh', 'case $file in package.json | src/app.js | .claude/settings.local.json) exit 2 ;; esac', []],
  ['sh', '# See check.sh', []],
  ['py', 'import os, rules', ['tools/rules.py']],
  ['py', 'from lib import check', ['tools/lib/check.py']],
  ['py', 'open(root / ".claude" / "policy.json")', ['.claude/policy.json']],
  ['ts', 'import { check } from "../lib/shared.js";', ['lib/shared.ts']],
  ['js', 'const { name } = require("../package.json");', []],
])('a guard in %s with the line %s is approved together with %j', async (language, line, loaded) => {
  const guard = `tools/guard.${language}`;
  await using world = await createWorld({
    ...Object.fromEntries(OTHER_FILES.map((path) => [`workspace/${path}`, ''])),
    [SETTINGS]: { hooks: hook('PreToolUse', `./${guard}`) },
    [`workspace/${guard}`]: line,
  });
  const { entries, places } = readProject(siteAt(world.workspace, world.env));

  const scripts = ofKind('hook', entries).flatMap(scriptFinder(new Disk(), places));

  expect(scripts.map(({ path }) => relative(world.workspace, path))).toEqual([guard, ...loaded].sort());
});
