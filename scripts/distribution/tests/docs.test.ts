import { cpSync, existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, PACKAGES, repoRoot } from '@dsh-claude/testkit';
import { execaNode, execaSync } from 'execa';
import Slugger from 'github-slugger';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { relativeLinks } from '../links.ts';

const read = (file: string) => readFileSync(join(repoRoot, file), 'utf8');
const listing = ['ls-files', '--cached', '--others', '--exclude-standard', '*.md'];
const pages = execaSync('git', listing, { cwd: repoRoot, lines: true }).stdout;

function anchorsIn(file: string): string[] {
  const slugger = new Slugger();
  const page = file.endsWith('.md') ? file : `${file}/README.md`;
  return marked.lexer(read(page)).flatMap((token) => (token.type === 'heading' ? slugger.slug(token.text) : []));
}

test.each(pages)('the links of %s lead to files and headings that exist', (page) => {
  const broken = relativeLinks(page, read(page)).filter(
    ({ path, anchor }) => !existsSync(join(repoRoot, path)) || (anchor && !anchorsIn(path).includes(anchor)),
  );

  expect(broken.map(({ href }) => href)).toEqual([]);
});

test('the README links every page of the manual', () => {
  const linked = relativeLinks('README.md', read('README.md')).map(({ path }) => path);

  expect(pages.filter((page) => page.startsWith('docs/') && !linked.includes(page))).toEqual([]);
});

test("the Chinese README has the English one's blocks, links, code and figures", () => {
  function outline(file: string) {
    const text = read(file);
    return {
      blocks: marked
        .lexer(text)
        .map((token) => [token.type, 'rows' in token && token.rows.length, 'items' in token && token.items.length]),
      links: relativeLinks(file, text).flatMap(({ path }) => (path.startsWith('README') ? [] : path)),
      code: text.match(/`[^`\n]+`|^(npm|node|dsh) [\w/-][\w /-]*\w(?= +#|$)/gm)?.toSorted(),
      figures: text.match(/\d+(\.\d+)*/g)?.toSorted(),
    };
  }

  expect(outline('README.zh.md')).toEqual(outline('README.md'));
});

test('the page on storage names every folder that the packages store in', () => {
  const sources = globSync('packages/*/src/**/*.ts', { cwd: repoRoot }).map(read).join('\n');
  const names = [...sources.matchAll(/(?:storePath|new Records<.*>)\((?:join\()?'([\w-]+)'/g)].map(([, name]) => name);

  expect(names).toContain('cards');
  expect(names.filter((name) => !read('docs/storage.md').includes(`\`${name}/\``))).toEqual([]);
});

test('as published, the READMEs link to the released commit, and to nothing beside them', async () => {
  await using world = await createWorld();
  for (const file of PACKAGES.flatMap((name) => [`packages/${name}/README.md`, `packages/${name}/package.json`]))
    cpSync(join(repoRoot, file), join(world.workspace, file));
  const env = { GITHUB_SERVER_URL: 'https://github.example', GITHUB_REPOSITORY: 'owner/repo', GITHUB_SHA: 'abc123' };
  const published = (name: string) => readFileSync(world.path(`workspace/packages/${name}/README.md`), 'utf8');

  await execaNode(join(import.meta.dirname, '../set-repository.ts'), { cwd: world.workspace, env, nodeOptions: [] });

  const left = PACKAGES.flatMap((name) => relativeLinks('README.md', published(name)));
  expect(left.filter(({ href }) => !href.startsWith('#'))).toEqual([]);
  expect(published('tool-pro')).toContain('(https://github.example/owner/repo/blob/abc123/docs/config.md#shared-keys)');
  expect(published('effort')).toContain('(https://github.example/owner/repo/raw/abc123/docs/images/effort.png)');
});
