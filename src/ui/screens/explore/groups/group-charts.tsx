import type { ReactNode } from 'react';
import type { GroupView } from '../../../../index.ts';
import { GROUPS, type GroupSettings } from '../../../../options/groups.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { keyOf, markAt } from '../../../charts/marks.ts';
import { Scatter } from '../../../charts/scatter.tsx';
import { TreeChart } from '../../../charts/tree-chart.tsx';
import { Callout } from '../../../components/callout.tsx';
import { formatPercent } from '../../../format.ts';
import { t, tn } from '../../../i18n.ts';
import { useProject } from '../../../state/project.ts';
import { caption, describeItem } from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Reproduce } from '../reproduce.tsx';
import { useSelectable } from '../selection.ts';
import { commandFor } from '../use-view.ts';
import { nameGroup } from './group-cards.tsx';

/** The groups on the tree that they were cut from, and on a map. */
export function GroupCharts({ view, request }: { view: GroupView; request: GroupSettings }): ReactNode {
  const { items, groups, tree, order, points, documents, joinAt, doubt } = view;
  const { named, onSelect } = useSelectable(items);
  const asTyped = useProject(({ project }) => !!project?.asTyped);
  const command = commandFor('group', GROUPS, request);
  const placed = [...items.keys()].filter((item) => points[item]);
  if (placed.length === 0)
    return (
      <>
        <Callout>{t('There are too many texts to draw a tree or a map.')}</Callout>
        <Reproduce command={command} />
      </>
    );

  const numbers = items.map((item) => documents[item.documents[0]].group);
  const names = numbers.map((group) => (groups[group - 1].items.length > 1 ? nameGroup(group) : null));
  const places = new Map(groups.map(({ group }) => [nameGroup(group), group - 1]));
  const placeOf = (name: string): number => places.get(name)!;
  const colourBy = { groups: placed.map((item) => names[item]), placeOf };
  const about = caption(
    tn(items.length, '{{count}} text', '{{count}} texts'),
    t('Join from a probability of {{share}}', { share: formatPercent(joinAt / 100, 0) }),
    !!request.within && t('“{{field}}” taken out', { field: request.within }),
    asTyped && t('as typed'),
    !!doubt && t('these may be subjects and not writers'),
  );
  const ofGroup = { label: t('Group'), value: (item: number) => numbers[item] };
  const axes = [t('First axis of likeness'), t('Second axis of likeness')];
  const alone = t('Alone');
  return (
    <>
      <ChartFrame
        title={t('Groups on the tree')}
        caption={about}
        command={command}
        table={() => itemTable(items, [ofGroup], order)}
      >
        <TreeChart
          {...{ tree, order, onSelect }}
          leaves={named.map((leaf, item) => ({
            ...leaf,
            author: names[item],
            mark: names[item] ? markAt(numbers[item] - 1) : undefined,
          }))}
          label={t('Groups on the tree')}
          isCircle={false}
          scale={t('Mean probability of two writers')}
        />
      </ChartFrame>
      <ChartFrame
        title={t('Groups on the map')}
        caption={about}
        note={t('Two axes cannot hold every difference, so groups that overlap here may still be apart.')}
        legend={keyOf(colourBy).map((entry) =>
          places.has(entry.label) ? entry : { ...entry, label: alone },
        )}
        table={() =>
          itemTable(
            items,
            [
              ofGroup,
              ...axes.map((label, axis) => ({ label, value: (item: number) => points[item]![axis] })),
            ],
            placed,
          )
        }
      >
        <Scatter
          label={t('Groups on the map')}
          points={placed.map((item) => ({
            ...named[item],
            x: points[item]![0],
            y: points[item]![1],
            tip: `${describeItem(items[item])}\n${names[item] ?? alone}`,
          }))}
          x={{ title: axes[0] }}
          y={{ title: axes[1] }}
          colourBy={colourBy}
          centres="spokes"
          height={(width) => Math.min(560, Math.max(320, 0.6 * width))}
          onSelect={(chosen, event) =>
            onSelect(
              chosen.map((i) => placed[i]),
              event,
            )
          }
        />
      </ChartFrame>
    </>
  );
}
