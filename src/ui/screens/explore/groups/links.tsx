import { useState, type ReactNode } from 'react';
import type { GroupView } from '../../../../index.ts';
import { linksTable } from '../../../../report/groups.ts';
import { habitsTable } from '../../../../report/habits.ts';
import { Button } from '../../../components/button.tsx';
import { TableCard } from '../../../components/data-table.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { HabitTable } from '../../../components/habit-table.tsx';
import { formatProbability } from '../../../format.ts';
import { t } from '../../../i18n.ts';

type Link = GroupView['links'][number];

/** The strongest links. A probability opens what its two texts share. */
export function Links({ view }: { view: GroupView }): ReactNode {
  const [opened, setOpened] = useState<Link>();
  const table = linksTable(view);
  const render = (link: Link): ReactNode => (
    <Button kind="link" onClick={() => setOpened(link)}>
      {formatProbability(link.probability)}
    </Button>
  );
  const columns = table.columns.map((column) => (column.probability ? { ...column, render } : column));
  const names = opened?.items.map((item) => view.items[item].name) as [string, string];
  return (
    <>
      <TableCard table={{ ...table, title: table.title!, columns }} />
      {opened && (
        <Dialog wide title={names.join(' · ')} onClose={() => setOpened(undefined)}>
          <HabitTable table={{ ...habitsTable(opened.shared!.words, names), title: t('Shared words') }} />
          <HabitTable table={{ ...habitsTable(opened.shared!.habits, names), title: t('Shared habits') }} />
        </Dialog>
      )}
    </>
  );
}
