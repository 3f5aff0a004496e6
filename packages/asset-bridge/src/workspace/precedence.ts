import { assetFaults } from '@dsh-claude/internal/messages/assets';
import type { Disk } from '@dsh-claude/internal/system';

/** Keeps the first asset of each name, and records what it shadows. */
export function firstOfEachName<Asset extends { name: string; path: string }>(
  disk: Disk,
  assets: readonly Asset[],
): Asset[] {
  const winners = new Map<string, Asset>();
  for (const asset of assets) {
    const winner = winners.get(asset.name);
    if (!winner) winners.set(asset.name, asset);
    else if (winner.path !== asset.path) disk.skip(asset.path, assetFaults.shadowed(winner.path), { name: asset.name });
  }
  return [...winners.values()];
}
