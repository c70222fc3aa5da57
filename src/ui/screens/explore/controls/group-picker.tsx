import type { ReactNode } from 'react';
import type { Source } from '../../../../engine/exploration/items.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { Swatch } from '../../../components/author-name.tsx';
import { Button } from '../../../components/button.tsx';
import { Select } from '../../../components/fields.tsx';
import { t } from '../../../i18n.ts';
import { authorColour } from '../../../palette.ts';
import { useIsSelected } from '../selection.ts';
import { changeSettings } from '../settings.ts';
import { describeSource, sourceOf, writeSources } from '../sources.ts';
import { sourceOptions } from './setting-fields.tsx';

interface Props {
  name: 'first' | 'second';
  label: string;
  members: Source[];
  /** What an empty group means. */
  empty: string;
  corpus: Overview;
}

/** Any mix of authors and works. */
export function GroupPicker({ name, label, members, empty, corpus }: Props): ReactNode {
  const selected = corpus.works.filter(useIsSelected());
  return (
    <div className="stack group-picker">
      <div className="controls">
        <Select
          label={label}
          options={[{ value: '', label: t('Add an author or a work…') }, ...sourceOptions(corpus)]}
          value=""
          onChange={(added) => changeSettings({ [name]: `${writeSources(members)}\n${added}`.trim() })}
        />
        {selected.length > 0 && (
          <Button onClick={() => changeSettings({ [name]: writeSources(selected.map(sourceOf)) })}>
            {t('Use the selection')}
          </Button>
        )}
      </div>
      <div className="row">
        {members.length === 0 && <span className="muted">{empty}</span>}
        {members.map((member) => (
          <button
            key={writeSources([member])}
            type="button"
            className="group-member"
            aria-label={t('Remove {{name}}', { name: describeSource(member) })}
            onClick={() =>
              changeSettings({ [name]: writeSources(members.filter((other) => other !== member)) || 'none' })
            }
          >
            <Swatch colour={authorColour(member[0])} />
            <bdi>{describeSource(member)}</bdi> ×
          </button>
        ))}
      </div>
    </div>
  );
}
