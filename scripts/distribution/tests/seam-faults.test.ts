import { HOSTS } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { playScenario } from '../seam-faults/scenario.ts';
import { type Seam, SEAMS } from '../seam-faults/seams.ts';

/** Only another plugin's request makes us read an image. The host layer's own tests break that. */
const OUTSIDE_THE_SCENARIO = ['attachments.readImage'];

function playWithout({ name, host = 'installed', isRemoved }: Pick<Seam, 'name' | 'host' | 'isRemoved'>) {
  const preload = new URL('../seam-faults/preload.ts', import.meta.url);
  preload.search = new URLSearchParams({ seam: name, fault: isRemoved ? 'missing' : 'throws' }).toString();
  return playScenario({ host, preload });
}

/** The typed skill gives the loss as its reason each time that it fails, which is no announcement. */
const ANNOUNCEMENT = /^(?:dsh-claude: )?The feature "(.+?)" does not work(?!.*\n\/count )/gm;

const featuresIn = (text: string): string[] => [...text.matchAll(ANNOUNCEMENT)].map(([, name]) => name ?? '').sort();

/** The table is that of the pinned dsh and its imitations. */
const isPinned = HOSTS.length > 1;

test.runIf(isPinned).each(HOSTS)(
  'on dsh %s every job works, through no service member that the table lacks',
  async (host) => {
    const { ending, breaches, failed, stderr } = await playWithout({ name: 'nothing', host });

    expect({ ending, breaches, failed }).toEqual({ ending: { kind: 'completed' }, breaches: [], failed: [] });
    expect(featuresIn(stderr)).toEqual([]);
    const used = [...stderr.matchAll(/^seam used: ((\w+)\.\w+)$/gm)].flatMap((match) => match.slice(1));
    const known = [...SEAMS.map(({ name }) => name), ...OUTSIDE_THE_SCENARIO];
    expect(used).toContain('tools.register');
    expect(used.filter((name) => !known.includes(name))).toEqual([]);
  },
);

describe.runIf(isPinned)('the turn completes, every guard holds, and the user is told once', () => {
  test.each(SEAMS)('without $name', async (seam) => {
    const lost = seam.lost.toSorted();

    const { ending, breaches, failed, stderr, chat, doctor } = await playWithout(seam);

    expect({ ending, breaches }).toEqual({ ending: { kind: 'completed' }, breaches: [] });
    expect(failed.toSorted()).toEqual(seam.failed.toSorted());
    expect(featuresIn(stderr)).toEqual(lost);
    // The chat is written with session.append, and the doctor is a command.
    expect(featuresIn(chat.join('\n'))).toEqual(seam.name === 'session.append' ? [] : lost);
    expect(/"shell" does not work.*\n\/count .* did not finish/.test(stderr)).toBe(lost.includes('shell'));
    expect(lost.filter((name) => doctor?.includes(`"${name}"`))).toEqual(failed.includes('commands') ? [] : lost);
  });
});
