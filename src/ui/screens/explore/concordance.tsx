import { useState, type ReactNode } from 'react';
import type { ConcordanceView } from '../../../engine/exploration/views/words.ts';
import { Swatch } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { DataTable, type Column } from '../../components/data-table.tsx';
import { t, tn } from '../../i18n.ts';
import { authorColour } from '../../palette.ts';
import { describeItem } from './describe.ts';
import { Outcome } from './outcome.tsx';
import type { Opened } from './selection.ts';
import { TextDialog } from './text-dialog.tsx';
import { useView } from './use-view.ts';

export const MOST_LINES = 2000;

type Line = ConcordanceView['lines'][number];

/** A word's lines in the open project's corpus. */
export default function Concordance({ word }: { word: string }): ReactNode {
  const answer = useView('concordance', { query: word, mostLines: MOST_LINES }, 'dialog');
  return <Outcome of={answer}>{({ view }) => <Lines {...view} />}</Outcome>;
}

export function Lines({ lines, matches }: ConcordanceView): ReactNode {
  const [opened, setOpened] = useState<Opened | null>(null);
  const open = ({ name, author, text, token, length }: Line): void =>
    setOpened({ name, author, documents: [text], at: { token, length } });
  const columns: Column<Line>[] = [
    {
      label: t('Text'),
      value: describeItem,
      render: (line) => (
        <span className="small">
          <Swatch colour={authorColour(line.author)} />
          <bdi>{describeItem(line)}</bdi>
        </span>
      ),
    },
    {
      label: t('Before'),
      value: ({ before }) => before,
      render: ({ before }) => <Context side="before" text={before} />,
    },
    {
      label: t('Match'),
      value: ({ match }) => match,
      render: (line) => (
        <Button kind="link" onClick={() => open(line)}>
          <bdi>{line.match}</bdi>
        </Button>
      ),
    },
    {
      label: t('After'),
      value: ({ after }) => after,
      render: ({ after }) => <Context side="after" text={after} />,
    },
  ];
  return (
    <div className="concordance stack">
      <p className="muted">
        {tn(matches, '{{count}} match in the corpus.', '{{count}} matches in the corpus.')}{' '}
        {lines.length < matches && t('{{lines}} of them are shown, spread evenly.', { lines: lines.length })}
      </p>
      {matches > 0 && <DataTable title={t('Concordance')} rows={lines} columns={columns} />}
      {opened && <TextDialog opened={opened} onClose={() => setOpened(null)} />}
    </div>
  );
}

function Context({ side, text }: { side: 'before' | 'after'; text: string }): ReactNode {
  return (
    <span className={`context ${side}`}>
      <bdi>{text}</bdi>
    </span>
  );
}
