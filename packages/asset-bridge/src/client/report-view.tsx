import type { CSSProperties } from 'react';

interface Props {
  /** `outcome` is null while the command runs. */
  readonly node: { readonly name?: string; readonly outcome: { kind: string; text?: string } | null };
}

const STYLES = {
  root: { fontSize: 14, lineHeight: '22px', color: 'var(--dsw-alias-label-primary)', overflowWrap: 'anywhere' },
  failed: { color: 'var(--dsw-alias-state-error-primary)' },
  // The chat scrolls to its end, and what does not work is at the top.
  body: {
    maxHeight: '50vh',
    overflow: 'auto',
    margin: '4px 0',
    padding: '4px 16px',
    border: '1px solid var(--dsw-alias-border-l2)',
    borderRadius: 12,
  },
  section: { margin: '8px 0' },
  title: { fontWeight: 600 },
  entry: { paddingLeft: 12, textIndent: -12 },
  detail: { paddingLeft: 12, fontSize: 13, color: 'var(--dsw-alias-label-secondary)' },
  footer: { fontSize: 13, color: 'var(--dsw-alias-label-tertiary)' },
} satisfies Record<string, CSSProperties>;

function styleOf(line: string, lineCount: number): CSSProperties {
  if (line.startsWith('- ')) return STYLES.entry;
  if (line.startsWith(' ')) return STYLES.detail;
  return lineCount === 1 ? STYLES.footer : STYLES.title;
}

function Section({ text }: { text: string }) {
  const lines = text.split('\n');
  return (
    <section style={STYLES.section}>
      {lines.map((line, index) => (
        <div key={index} style={styleOf(line, lines.length)}>
          {line.trim()}
        </div>
      ))}
    </section>
  );
}

/** Draws the text of `formatReport` unfolded. dsh's own row would show one line of it. */
export function ReportView({ node: { name, outcome } }: Props) {
  const [summary, ...sections] = (outcome?.text ?? '…').split('\n\n');
  return (
    <details open style={STYLES.root}>
      <summary style={outcome?.kind === 'error' ? STYLES.failed : undefined}>
        {name} · {summary}
      </summary>
      {sections.length > 0 && (
        <div style={STYLES.body}>
          {sections.map((text) => (
            <Section key={text} text={text} />
          ))}
        </div>
      )}
    </details>
  );
}
