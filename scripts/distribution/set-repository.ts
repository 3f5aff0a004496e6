// Writes the repository into the manifests, for provenance, and into the links of the READMEs. Only the publisher knows
// which repository that is.
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { withAbsoluteLinks } from './links.ts';

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: commit = 'HEAD' } = process.env;
if (!server || !repository) {
  console.error(
    'Releases come from the release workflow, which sets GITHUB_SERVER_URL and GITHUB_REPOSITORY. ' +
      'To try one, run `pnpm rehearse`. For the first publish, see scripts/README.md.',
  );
  process.exit(1);
}

for (const file of globSync('packages/*/package.json')) {
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  if (manifest.private) continue;
  const directory = `packages/${basename(dirname(file))}`;
  manifest.repository = {
    type: 'git',
    url: `git+${server}/${repository}.git`,
    directory,
  };
  manifest.bugs = `${server}/${repository}/issues`;
  writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);

  const readme = `${directory}/README.md`;
  writeFileSync(readme, withAbsoluteLinks(readme, readFileSync(readme, 'utf8'), `${server}/${repository}`, commit));
}
