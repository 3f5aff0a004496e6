import { cardMessages } from '../../messages/card.ts';
import { receiptLines } from '../../messages/receipt.ts';
import type { Say } from '../host.ts';
import type { Card, CardFile } from './protocol.ts';

export type OpenFile = (path: string) => void;

interface Tools {
  readonly say: Say;
  /** dsh gives it only to a tool's row. */
  readonly openFile?: OpenFile | undefined;
}

function File({ file: { path, name, kind, lines }, say, openFile }: Tools & { file: CardFile }) {
  return (
    <li>
      {openFile && kind !== 'deleted' ? (
        <button type="button" className="path" title={path} onClick={() => openFile(path)}>
          {name}
        </button>
      ) : (
        <span className="path" title={path}>
          {name}
        </span>
      )}
      {kind !== 'modified' && <span>{say(receiptLines.kinds[kind])}</span>}
      {lines && lines.added > 0 && <span className="added">+{lines.added}</span>}
      {lines && lines.removed > 0 && <span className="removed">-{lines.removed}</span>}
    </li>
  );
}

export function Files({ card: { files = [], filesOmitted = 0, branch }, say, openFile }: Tools & { card: Card }) {
  if (files.length === 0 && !branch) return null;
  return (
    <div className="files">
      <p>
        {files.length > 0 && <span>{say(cardMessages.files(files.length + filesOmitted))}</span>}
        {branch && (
          <span>
            {say(cardMessages.branch)} <code>{branch}</code>
          </span>
        )}
      </p>
      <ul>
        {files.map((file) => (
          <File key={file.path} {...{ file, say, openFile }} />
        ))}
        {filesOmitted > 0 && <li>{say(cardMessages.moreFiles(filesOmitted))}</li>}
      </ul>
    </div>
  );
}
