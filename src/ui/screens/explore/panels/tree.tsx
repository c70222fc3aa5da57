import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { MEASURES } from '../../../../options/distances.ts';
import { CLUSTER, type ClusterSettings } from '../../../../options/exploration.ts';
import { treeColumns } from '../../../../report/tree-table.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { keyOf, marksOf } from '../../../charts/marks.ts';
import { TreeChart, treeKey } from '../../../charts/tree-chart.tsx';
import { Button } from '../../../components/button.tsx';
import { Segmented } from '../../../components/fields.tsx';
import { download, fileName } from '../../../download.ts';

import { say, t, tn } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { COMPARED, Controls } from '../controls/controls.tsx';
import { describeItem, describeMarks, join, nameOnly } from '../describe.ts';
import { describeTree } from '../descriptions.ts';
import { itemTable } from '../item-columns.tsx';
import { useMarkFields, useMarks } from '../marks.ts';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { useSelectable } from '../selection.ts';
import { DISPLAY } from '../settings.ts';
import { commandFor, useChart, type ViewAnswer } from '../use-view.ts';

/** Between these many leaves a circle shows at a glance what rows would have to scroll for. */
const CIRCLE = { fewest: 40, most: 160, narrowest: 800 };

const SteadyFigure = steady(Figure);

export function TreePanel({ corpus }: { corpus: Overview }): ReactNode {
  const answer = useChart('cluster', CLUSTER);
  return (
    <>
      <Controls
        declared={CLUSTER}
        corpus={corpus}
        main={['tree', 'linkage', ...COMPARED]}
        marks={['colourBy']}
      />
      <Outcome of={answer}>{(result) => <SteadyFigure {...result} />}</Outcome>
    </>
  );
}

function Figure({ view, request }: ViewAnswer<'cluster', ClusterSettings>): ReactNode {
  const { items, tree, order, sizes, unresolved } = view;
  const { length } = items;
  const [{ shape }, change] = useSettings(DISPLAY);
  const { named, onSelect } = useSelectable(items);
  const { colourBy } = useMarkFields();
  const grouping = useMarks(items).colourBy;
  const marks = marksOf(grouping);
  const leaves = colourBy
    ? named.map((leaf, i) => ({
        ...leaf,
        name: describeItem(leaf),
        author: grouping.groups[i],
        mark: marks[i],
      }))
    : named;
  const suitsCircle = length >= CIRCLE.fewest && length <= CIRCLE.most && innerWidth >= CIRCLE.narrowest;
  const drawn = shape === 'auto' ? (suitsCircle ? 'circle' : 'rows') : shape;
  const title = sizes ? t('Consensus tree') : t('Dendrogram');
  const made = join(describeTree({ view, request }), describeMarks({ colourBy }));
  const note =
    unresolved > 0
      ? tn(
          unresolved,
          '{{count}} branch is unresolved: the trees disagree on how its texts join, so standing side by side on it is weak evidence.',
          '{{count}} branches are unresolved: the trees disagree on how their texts join, so standing side by side on one is weak evidence.',
        )
      : undefined;
  const shapes = [
    { value: 'rows', label: t('Rows') },
    { value: 'circle', label: t('Circle') },
  ] as const;
  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame
        title={title}
        {...join(made, nameOnly(drawn === 'circle' && t('Circle')))}
        note={note}
        legend={
          colourBy
            ? [...keyOf(grouping), { ...treeKey([])[0], label: t('Branch of several values, or unresolved') }]
            : treeKey(leaves)
        }
        command={commandFor('cluster', CLUSTER, request)}
        table={() => itemTable(items, treeColumns(tree), order)}
        actions={
          <>
            <Segmented
              hideLabel
              label={t('Shape')}
              options={shapes}
              value={drawn}
              onChange={(value) => change({ shape: value })}
            />
            <Button
              kind="quiet"
              onClick={() =>
                download(fileName(`${title} ${describeTree({ view, request }).name}`, 'nwk'), view.newick)
              }
            >
              {t('Save as Newick')}
            </Button>
          </>
        }
      >
        <TreeChart
          {...{ tree, order, leaves, onSelect }}
          label={title}
          isCircle={drawn === 'circle'}
          scale={sizes ? undefined : say(MEASURES[request.measure])}
        />
      </ChartFrame>
    </>
  );
}
