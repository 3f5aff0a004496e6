import { type Checkout, type Entry, findCheckout, inMainCheckout, type Project } from '../project/index.ts';
import { ancestry, comparablePath, expandHome, isInside, isWithin, orElse, realPath } from '../system/index.ts';
import { type Item, refusalOf, type Standing, type Withheld } from './decide.ts';
import { readEarlierAnswers } from './earlier-format.ts';
import { type AnswerRecord, answerRecords, type FolderAnswer } from './records.ts';

export type TrustSource = 'dsh' | 'trustedWorkspaces' | 'Claude Code';

const MAX_DIGESTS = 20_000;

const acceptedFolders = new WeakMap<Project, ReadonlySet<string>>();

/** Claude Code's trust reaches subfolders and worktrees, but never into a repository nested below. */
function isAcceptedInClaude(project: Project, paths: readonly string[], checkout: Checkout): boolean {
  const accepted =
    acceptedFolders.get(project) ?? new Set(project.acceptedFolders.map((each) => comparablePath(realPath(each))));
  acceptedFolders.set(project, accepted);
  const isInReach = (path: string) => !checkout.gitDir || isWithin([checkout.root, checkout.main], path);
  return paths.flatMap(ancestry).some((path) => accepted.has(comparablePath(path)) && isInReach(path));
}

/** The user's answers about one project, as they stand now. A change lasts only if it is saved. */
export class Answers {
  readonly project: Project;
  readonly #trustedWorkspaces: readonly string[];
  readonly #checkouts: Map<string, Checkout>;
  readonly #records = new Map<string, AnswerRecord>();
  readonly #changed = new Set<string>();
  readonly #sources = new Map<string, TrustSource | undefined>();

  constructor(project: Project, trustedWorkspaces: readonly string[]) {
    this.project = project;
    this.#trustedWorkspaces = trustedWorkspaces;
    this.#checkouts = new Map([[project.places.cwd, project.places.checkout]]);
  }

  checkoutOf(folder: string): Checkout {
    const checkout = this.#checkouts.get(folder) ?? findCheckout(folder);
    this.#checkouts.set(folder, checkout);
    return checkout;
  }

  /** The key of the record that holds the answers about an entry. */
  repositoryOf({ origin: { folder } }: Entry): string {
    return folder ? this.checkoutOf(folder).main : this.project.places.userDir;
  }

  /** What an answer about `folder` covers: its repository, unless that is the home folder with all ever downloaded. */
  scopeOf(folder: string): string {
    const { main } = this.checkoutOf(folder);
    return isInside(main, realPath(this.project.places.home)) ? folder : main;
  }

  answerFor(folder: string): FolderAnswer {
    return this.#recordOf(this.checkoutOf(folder).main).folders[this.scopeOf(folder)] ?? {};
  }

  /** Who trusts the folder, if anyone does. */
  trustIn(folder: string): TrustSource | undefined {
    if (!this.#sources.has(folder)) this.#sources.set(folder, this.#findTrustIn(folder));
    return this.#sources.get(folder);
  }

  standingOf(repository: string, digest: string): Standing | undefined {
    return this.#recordOf(repository).standing[digest];
  }

  answer(folder: string, answer: FolderAnswer): void {
    const { main } = this.checkoutOf(folder);
    const record = this.#recordOf(main);
    const folders = { ...record.folders, [this.scopeOf(folder)]: { ...this.answerFor(folder), ...answer } };
    this.#replace(main, { ...record, folders });
    this.#sources.clear();
  }

  /** Without a `standing` they are forgotten. */
  mark(repository: string, digests: readonly string[], standing: Standing | undefined): void {
    const record = this.#recordOf(repository);
    const news = digests.filter((digest) => record.standing[digest] !== standing);
    if (news.length === 0) return;
    const all = [...Object.entries(record.standing), ...news.map((digest) => [digest, standing] as const)];
    this.#replace(repository, { ...record, standing: Object.fromEntries(all.slice(-MAX_DIGESTS)) });
  }

  approve(items: readonly Item[]): void {
    this.#markEach(items, 'approved', ({ digest, scripts }) => [digest, ...scripts.map((script) => script.digest)]);
  }

  decline(items: readonly (Item & Pick<Withheld, 'reason'>)[]): void {
    this.#markEach(items, 'declined', (item) => [refusalOf(item, item.reason)]);
  }

  save(): void {
    for (const repository of this.#changed) answerRecords.write(repository, this.#recordOf(repository));
    this.#changed.clear();
  }

  #markEach<Each extends Item>(items: readonly Each[], standing: Standing, digestsOf: (item: Each) => string[]): void {
    for (const [repository, group] of Map.groupBy(items, ({ entry }) => this.repositoryOf(entry))) {
      this.mark(repository, group.flatMap(digestsOf), standing);
    }
  }

  #findTrustIn(folder: string): TrustSource | undefined {
    const { isTrusted } = this.answerFor(folder);
    if (isTrusted !== undefined) return isTrusted ? 'dsh' : undefined;
    const checkout = this.checkoutOf(folder);
    const paths = [folder, inMainCheckout(folder, checkout)];
    const configured = this.#trustedWorkspaces.filter(Boolean).map((path) => realPath(expandHome(path)));
    if (paths.some((path) => isWithin(configured, path))) return 'trustedWorkspaces';
    return isAcceptedInClaude(this.project, paths, checkout) ? 'Claude Code' : undefined;
  }

  #recordOf(repository: string): AnswerRecord {
    const record = this.#records.get(repository) ?? answerRecords.read(repository) ?? readEarlierAnswers(repository);
    this.#records.set(repository, record);
    return record;
  }

  #replace(repository: string, record: AnswerRecord): void {
    this.#records.set(repository, record);
    this.#changed.add(repository);
  }
}

/** Not while its record cannot be read. */
export const isTrustedFolder = (project: Project, trustedWorkspaces: readonly string[], folder: string): boolean =>
  orElse(() => new Answers(project, trustedWorkspaces).trustIn(folder) !== undefined, false);
