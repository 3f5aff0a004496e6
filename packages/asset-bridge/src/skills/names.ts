import { shortDigestOf } from '@dsh-claude/internal/system';

const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replaceAll(/[^a-z0-9]+/g, '-')
    .replaceAll(/^-|-$/g, '');

/**
 * Gives each item a name that dsh can hold: lower-case words joined by hyphens. A name that is one already stays. The
 * others become one, with a digest of the original wherever that alone would be ambiguous. Order plays no part.
 */
export function withDshNames<Item extends { name: string }>(
  items: readonly Item[],
  taken: ReadonlySet<string> = new Set(),
): (Item & { dshName: string })[] {
  const bySlug = Map.groupBy(items, ({ name }) => slugOf(name));
  const used = new Set(taken);
  return items.map((item) => {
    const { name } = item;
    const slug = slugOf(name);
    const isPlain = slug === name || (slug !== '' && /^[ -~]*$/.test(name) && bySlug.get(slug)?.length === 1);
    let dshName = slug;
    for (let round = 0; used.has(dshName) || (!isPlain && bySlug.has(dshName)); round++) {
      dshName = `${slug || 'skill'}-${shortDigestOf(`${round}${name}`).slice(0, 6)}`;
    }
    used.add(dshName);
    return { ...item, dshName };
  });
}
