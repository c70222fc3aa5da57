import type { ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import type { TreeView } from '../../../../engine/exploration/views/trees.ts';
import { ChartFrame } from '../../../charts/chart-frame.tsx';
import { Button } from '../../../components/button.tsx';
import type { TableData } from '../../../components/columns.ts';
import { Segmented } from '../../../components/fields.tsx';
import { download, fileName } from '../../../download.ts';
import { t } from '../../../i18n.ts';
import { TreeChart, treeKey } from '../../../charts/tree-chart.tsx';
import { ComparisonControls } from '../controls/comparison-controls.tsx';
import { ChoiceSetting, NumberSetting } from '../controls/setting-fields.tsx';
import { caption, describeComparison, describeMeasure, linkageNames } from '../describe.ts';
import { itemTable } from '../item-columns.tsx';
import { Notes, Outcome, steady } from '../outcome.tsx';
import { useSelectable } from '../selection.ts';
import { changeSettings, comparisonOf, useSettings, type Choices } from '../settings.ts';
import { useView, type Answer } from '../use-view.ts';

/** Between these many leaves a circle shows at a glance what rows would have to scroll for. */
const CIRCLE = { fewest: 40, most: 160, narrowest: 800 };

const SteadyFigure = steady(Figure);

export function TreePanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const { tree, linkage, fewest, step, strength } = settings;
  const isConsensus = tree === 'consensus';
  const range = isConsensus && { fewest, step, strength: strength / 100 };
  const answer = useView(tree, { ...comparisonOf(settings, corpus), linkage, ...range });
  return (
    <>
      <ComparisonControls
        corpus={corpus}
        more={
          isConsensus && (
            <>
              <NumberSetting name="fewest" label={t('Fewest features')} />
              <NumberSetting name="step" label={t('Step')} />
              <NumberSetting name="strength" label={t('Agreement, %')} />
            </>
          )
        }
      >
        <ChoiceSetting
          name="tree"
          label={t('Tree')}
          choices={{ dendrogram: t('Dendrogram'), consensus: t('Consensus') }}
        />
        <ChoiceSetting name="linkage" label={t('Linkage')} choices={linkageNames()} />
      </ComparisonControls>
      <Outcome of={answer}>
        {(result) => <SteadyFigure {...result} corpus={corpus} shape={settings.shape} />}
      </Outcome>
    </>
  );
}

function Figure({
  view,
  request,
  corpus,
  shape,
}: Answer<'dendrogram' | 'consensus'> & { corpus: Overview; shape: Choices['shape'] }): ReactNode {
  const { length } = view.items;
  const { named, onSelect } = useSelectable(view.items);
  const suitsCircle = length >= CIRCLE.fewest && length <= CIRCLE.most && innerWidth >= CIRCLE.narrowest;
  const drawn = shape === 'auto' ? (suitsCircle ? 'circle' : 'rows') : shape;
  const isConsensus = 'step' in request;
  const title = isConsensus ? t('Consensus tree') : t('Dendrogram');
  const agreement =
    isConsensus &&
    t(
      'Trees from {{fewest}} features up, in steps of {{step}}; a thicker line is a group that more of them share, from {{strength}}%',
      {
        fewest: request.fewest,
        step: request.step,
        strength: 100 * request.strength,
      },
    );
  const shapes = [
    { value: 'rows', label: t('Rows') },
    { value: 'circle', label: t('Circle') },
  ] as const;
  return (
    <>
      <Notes notes={view.notes} />
      <ChartFrame
        title={title}
        caption={caption(
          linkageNames()[request.linkage],
          describeComparison(request, view.items, corpus),
          agreement,
        )}
        legend={treeKey(named)}
        table={() => tabulate(view, isConsensus)}
        actions={
          <>
            <Segmented
              hideLabel
              label={t('Shape')}
              options={shapes}
              value={drawn}
              onChange={(value) => changeSettings({ shape: value })}
            />
            <Button kind="quiet" onClick={() => download(fileName(title, 'nwk'), view.newick)}>
              {t('Save as Newick')}
            </Button>
          </>
        }
      >
        <TreeChart
          tree={view.tree}
          order={view.order}
          leaves={named}
          onSelect={onSelect}
          label={title}
          isCircle={drawn === 'circle'}
          scale={isConsensus ? undefined : describeMeasure(request, corpus)}
        />
      </ChartFrame>
    </>
  );
}

/** The leaves in order, each with the branch at which it meets the next. That fixes the whole tree. */
function tabulate({ items, order, tree }: TreeView, isConsensus: boolean): TableData<number> {
  const lastLeaf = items.map((_, leaf) => leaf);
  const meeting = new Map<number, number>();
  tree.branches.forEach(({ children }, branch) => {
    for (const child of children.slice(0, -1)) meeting.set(lastLeaf[child], branch);
    lastLeaf.push(lastLeaf[children.at(-1)!]);
  });
  const branchOf = (leaf: number): TreeView['tree']['branches'][number] | undefined =>
    tree.branches[meeting.get(leaf) ?? -1];
  const height = {
    label: t('Meets the next text at'),
    value: (leaf: number) => branchOf(leaf)?.height ?? null,
  };
  const support = {
    label: t('Support'),
    value: (leaf: number) => branchOf(leaf)?.support ?? null,
    percent: true,
    digits: 0,
  };
  return itemTable(items, isConsensus ? [height, support] : [height], order);
}
