import { useState, type ReactNode } from 'react';
import type { LabelRule } from '../../../io/readers/label-paths.ts';
import type { DropRow } from '../../../project/views/lists.ts';
import { Button } from '../../components/button.tsx';
import { Callout } from '../../components/callout.tsx';
import { Select } from '../../components/fields.tsx';
import { t, tn } from '../../i18n.ts';
import { changeCorpus } from '../../state/corpus.ts';

/** Until it is answered, the first reading holds. */
export function LabelQuestion({ drop }: { drop: DropRow }): ReactNode {
  const { id, name, rule: inUse, alternative } = drop;
  const isOneFolder = inUse === 'file' && alternative === 'folder';
  const answer = (rule: LabelRule): string => {
    if (!isOneFolder) return describeRule(drop, rule);
    return rule === 'file' ? t('One author per file') : t('All by one author');
  };
  return (
    <Callout
      actions={[alternative!, inUse].map((rule) => (
        <Button key={rule} onClick={() => changeCorpus({ kind: 'rule', drop: id, rule })}>
          {answer(rule)}
        </Button>
      ))}
    >
      <strong>
        {isOneFolder
          ? t('Are the files in {{name}} by one author, or one per file?', { name })
          : t('What names the authors in {{name}}?', { name })}
      </strong>{' '}
      {t('For now: {{answer}}.', { answer: answer(inUse) })}
    </Callout>
  );
}

/** The rule of the last drop, and of the others on request. */
export function LabelRules({ drops }: { drops: DropRow[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (drops.length === 0) return null;
  return (
    <div className="controls">
      {(showsAll ? drops : drops.slice(0, 1)).map((drop) => (
        <Select
          key={drop.id}
          label={t('Authors in {{name}} come from', { name: drop.name })}
          value={drop.rule}
          options={drop.rules.map(({ rule }) => ({ value: rule, label: describeRule(drop, rule) }))}
          onChange={(rule) => changeCorpus({ kind: 'rule', drop: drop.id, rule })}
        />
      ))}
      {!showsAll && drops.length > 1 && (
        <Button kind="quiet" onClick={() => setShowsAll(true)}>
          {t('Files added earlier')}
        </Button>
      )}
    </div>
  );
}

function describeRule({ rules }: DropRow, rule: LabelRule): string {
  const names: Record<LabelRule, string> = {
    pan: t('PAN problem folders'),
    folder: t('The folder that holds each file'),
    'outer-folder': t('The outer folders'),
    'name-parts': t('File names like Author_Work'),
    'name-two-words': t('File names like First_Last_Work'),
    'name-last': t('File names like Work_Author'),
    metadata: t('The files’ own headers, or a table beside them'),
    file: t('The whole file name'),
    none: t('Nowhere: these are texts to attribute'),
  };
  const { authors } = rules.find((candidate) => candidate.rule === rule)!;
  return authors === null
    ? names[rule]
    : `${names[rule]} (${tn(authors, '{{count}} author', '{{count}} authors')})`;
}
