import { basename } from 'node:path';
import { parseMarkdown } from '@dsh-claude/internal/project';
import { differenceMessages } from '@dsh-claude/internal/messages/differences';
import { isYes, markdownFiles, toText } from '@dsh-claude/internal/system';
import { pluginRoots, projectRoots, userRoot } from '../workspace/roots.ts';
import type { Scan } from '../workspace/scan.ts';
import { findFiles } from '../workspace/walk.ts';

export interface OutputStyle {
  readonly name: string;
  readonly path: string;
  readonly text: string;
}

/** The style that a plugin forces, or else the one that the setting `outputStyle` names. */
export function loadOutputStyle(scan: Scan): OutputStyle | undefined {
  const { disk, styleSetting } = scan;
  const chosen = toText(styleSetting?.value);
  if (!scan.config.loadRules) return undefined;
  const ownRoots = chosen ? [...projectRoots(scan, 'output-styles'), userRoot(scan, 'output-styles')] : [];
  const styles = [...ownRoots, ...pluginRoots(scan, 'output-styles')]
    .flatMap((root) => findFiles(scan, root, markdownFiles))
    .map(({ path, plugin }) => {
      const { fields, body } = parseMarkdown(disk.text(path) ?? '');
      const own = toText(fields['name']) ?? basename(path, '.md');
      const isForced = plugin !== undefined && isYes(fields['force-for-plugin']);
      return { name: plugin ? `${plugin.name}:${own}` : own, path, text: body.trim(), isForced };
    });
  const style = styles.find(({ isForced }) => isForced) ?? styles.find(({ name }) => name === chosen);
  if (style || !styleSetting || !chosen || chosen.toLowerCase() === 'default') return style;
  return disk.skip(styleSetting.origin.path, differenceMessages.unknownStyle(chosen));
}
