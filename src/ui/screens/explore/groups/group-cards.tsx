import { useState, type ReactNode } from 'react';
import type { GroupView, Item } from '../../../../index.ts';
import { membersTable, wordFirmness } from '../../../../report/groups.ts';
import { Swatch } from '../../../components/author-name.tsx';
import { Button } from '../../../components/button.tsx';
import { tableSavers } from '../../../components/columns.ts';
import { ExportButtons } from '../../../components/export-buttons.tsx';
import { formatProbability } from '../../../format.ts';
import { say, t } from '../../../i18n.ts';
import { seriesColour } from '../../../palette.ts';
import { describeItem } from '../describe.ts';
import { openItem } from '../selection.ts';

const SHOWN = { groups: 24, members: 8 };

export function nameGroup(group: number): string {
  return t('Group {{group}}', { group });
}

/** Each group's members, and then the texts that stand alone. */
export function GroupCards({ view }: { view: GroupView }): ReactNode {
  const { groups, items } = view;
  const [showsAll, setShowsAll] = useState(false);
  const joined = groups.filter((group) => group.items.length > 1);
  const alone = groups.slice(joined.length).map((group) => items[group.items[0]]);
  return (
    <>
      <ul className="group-cards" aria-label={t('Groups')}>
        {joined.slice(0, showsAll ? undefined : SHOWN.groups).map((group) => (
          <li key={group.group}>
            <h3 className="author-name">
              <Swatch colour={seriesColour(group.group - 1)} />
              {nameGroup(group.group)}
            </h3>
            <p className="muted small">
              {say(wordFirmness(group))}
              {group.firmness !== null &&
                ` · ${t('mean link {{probability}}', { probability: formatProbability(group.firmness) })}`}
            </p>
            <Members items={group.items.map((item) => items[item])} />
          </li>
        ))}
        {alone.length > 0 && (
          <li>
            <h3>{t('Alone')}</h3>
            <p className="muted small">{t('Each is a group of its own')}</p>
            <Members items={alone} />
          </li>
        )}
      </ul>
      {!showsAll && joined.length > SHOWN.groups && (
        <Button onClick={() => setShowsAll(true)}>{t('Show all {{count}}', { count: joined.length })}</Button>
      )}
      <ExportButtons title={t('Groups')} formats={tableSavers(t('Groups'), () => membersTable(view))} />
    </>
  );
}

function Members({ items }: { items: Item[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <ul>
      {items.slice(0, showsAll ? undefined : SHOWN.members).map((item) => (
        <li key={item.documents[0]}>
          <Button kind="link" onClick={() => openItem(item)}>
            <bdi>{item.author && item.name.includes(item.author) ? item.name : describeItem(item)}</bdi>
          </Button>
        </li>
      ))}
      {!showsAll && items.length > SHOWN.members && (
        <li>
          <Button kind="quiet" onClick={() => setShowsAll(true)}>
            {t('Show all {{count}}', { count: items.length })}
          </Button>
        </li>
      )}
    </ul>
  );
}
