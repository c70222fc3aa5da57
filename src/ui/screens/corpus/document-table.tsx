import { useRef, type ReactNode } from 'react';
import type { RegisterName } from '../../../engine/text/register.ts';
import type { DocumentEntry } from '../../../project/catalogue.ts';
import type { AuditReport } from '../../../project/views/auditor.ts';
import type { DocumentListing, DocumentQuery } from '../../../project/views/lists.ts';
import { AuthorName } from '../../components/author-name.tsx';
import { Button } from '../../components/button.tsx';
import { formatNumber, formatPercent } from '../../format.ts';
import { t } from '../../i18n.ts';

type DocumentSort = NonNullable<DocumentQuery['sort']>;

interface DocumentTableProps {
  listing: DocumentListing;
  audit?: AuditReport;
  sort?: DocumentSort;
  ticked: ReadonlySet<number>;
  isAllTicked: boolean;
  onTick(ticked: ReadonlySet<number>): void;
  onSort(sort: DocumentSort): void;
  onOpen(entry: DocumentEntry): void;
}

/** One page of a list that the worker has searched and sorted. */
export function DocumentTable({
  listing,
  audit,
  sort,
  ticked,
  isAllTicked,
  onTick,
  onSort,
  onOpen,
}: DocumentTableProps): ReactNode {
  const { ids, rows, total } = listing;
  const showsRegister = !!audit?.registers.size;
  const lastTicked = useRef(-1);

  /** With Shift, everything from the one ticked last. */
  function tick(id: number, { shiftKey }: MouseEvent): void {
    const [here, last] = [ids.indexOf(id), ids.indexOf(lastTicked.current)];
    const run = shiftKey && last >= 0 ? ids.subarray(Math.min(here, last), Math.max(here, last) + 1) : [id];
    const next = new Set(ticked);
    for (const other of run) next[ticked.has(id) ? 'delete' : 'add'](other);
    lastTicked.current = id;
    onTick(next);
  }

  const heading = (by: DocumentSort['by'], label: string): ReactNode => (
    <th
      scope="col"
      className={by === 'words' ? 'numeric' : undefined}
      aria-sort={sort?.by === by ? (sort.descending ? 'descending' : 'ascending') : undefined}
    >
      <button
        type="button"
        className="sort"
        onClick={() => onSort({ by, descending: sort?.by === by && !sort.descending })}
      >
        {label}
      </button>
    </th>
  );

  return (
    <div className="table-scroll paged">
      <table className="documents" aria-label={t('Documents')}>
        <thead>
          <tr>
            <td className="tick">
              <input
                type="checkbox"
                aria-label={t('Select all {{total}}', { total })}
                checked={isAllTicked}
                onChange={() => onTick(new Set(isAllTicked ? [] : ids))}
              />
            </td>
            {heading('name', t('Document'))}
            {heading('author', t('Author'))}
            {heading('work', t('Work'))}
            {showsRegister && <th scope="col">{t('Register')}</th>}
            {heading('words', t('Words'))}
          </tr>
        </thead>
        <tbody>
          {rows.map((entry) => (
            <tr key={entry.id} className={entry.leftOut ? 'muted' : undefined}>
              <td className="tick">
                <input
                  type="checkbox"
                  aria-label={t('Select {{name}}', { name: entry.name })}
                  checked={ticked.has(entry.id)}
                  onChange={({ nativeEvent }) => tick(entry.id, nativeEvent as MouseEvent)}
                />
              </td>
              <td>
                <Button kind="link" onClick={() => onOpen(entry)}>
                  <bdi>{entry.name}</bdi>
                </Button>
                {entry.leftOut && <span className="tag">{t('Left out')}</span>}
                {audit?.excluded.includes(entry.id) && (
                  <span className="tag">{t('Kept out of training')}</span>
                )}
                {entry.fields && <FieldLine fields={entry.fields} />}
              </td>
              <td>
                <AuthorName name={entry.author} />
                {entry.otherWriter && <span className="tag">{t('Other writer')}</span>}
              </td>
              <td>
                <bdi>{entry.work}</bdi>
              </td>
              {showsRegister && <td className="register">{sayRegister(audit.registers.get(entry.id))}</td>}
              <td className="numeric">{formatNumber(entry.words)}</td>
            </tr>
          ))}
          {total === 0 && (
            <tr>
              <td colSpan={showsRegister ? 6 : 5} className="muted">
                {t('Nothing to show.')}
              </td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}

function FieldLine({ fields }: { fields: Record<string, string> }): ReactNode {
  const line = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  return (
    <p className="field-line muted small" dir="auto">
      {line.join(' · ')}
    </p>
  );
}

function sayRegister(register?: { name: RegisterName; share: number }): string {
  if (!register) return '–';
  if (register.name === 'mixed')
    return t('Mixed, {{share}} sadhu', { share: formatPercent(register.share, 0) });
  return register.name === 'sadhu' ? t('Sadhu') : t('Chalit');
}
