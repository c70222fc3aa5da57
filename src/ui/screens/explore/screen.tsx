import { useLayoutEffect, type ReactNode } from 'react';
import type { Overview } from '../../../engine/exploration/texts.ts';
import { withImpliedFeatures } from '../../../options/exploration.ts';
import { Button } from '../../components/button.tsx';
import { NeedsTexts } from '../../components/needs-texts.tsx';
import { Page } from '../../components/page.tsx';
import { Tabs } from '../../components/tabs.tsx';
import { t, tn } from '../../i18n.ts';
import { goTo, useKeptAddress, useSettings } from '../../routing.ts';
import { useOpenProject } from '../../state/project.ts';
import { Outcome } from './outcome.tsx';
import { ConcordancePanel } from './panels/concordance.tsx';
import { CountsPanel } from './panels/counts.tsx';
import { FeaturesPanel } from './panels/features.tsx';
import { GroupsPanel } from './panels/groups.tsx';
import { HeatMapPanel } from './panels/heat-map.tsx';
import { MapPanel } from './panels/map.tsx';
import { MeasuresPanel } from './panels/measures.tsx';
import { NetworkPanel } from './panels/network.tsx';
import { ScatterPanel } from './panels/scatter.tsx';
import { TellingWordsPanel } from './panels/telling-words.tsx';
import { TimelinePanel } from './panels/timeline.tsx';
import { TreePanel } from './panels/tree.tsx';
import { select, useIsSelected, useShared } from './selection.ts';
import { DISPLAY } from './settings.ts';
import { TextDialog } from './text-dialog.tsx';
import { useView } from './use-view.ts';

const PANELS: Record<string, { label(): string; Panel(props: { corpus: Overview }): ReactNode }> = {
  tree: { label: () => t('Tree'), Panel: TreePanel },
  map: { label: () => t('Map'), Panel: MapPanel },
  groups: { label: () => t('Groups'), Panel: GroupsPanel },
  network: { label: () => t('Network'), Panel: NetworkPanel },
  'heat-map': { label: () => t('Heat map'), Panel: HeatMapPanel },
  scatter: { label: () => t('CNG scatter'), Panel: ScatterPanel },
  words: { label: () => t('Telling words'), Panel: TellingWordsPanel },
  concordance: { label: () => t('Concordance'), Panel: ConcordancePanel },
  counts: { label: () => t('Counts'), Panel: CountsPanel },
  features: { label: () => t('Feature table'), Panel: FeaturesPanel },
  measures: { label: () => t('Measures'), Panel: MeasuresPanel },
  timeline: { label: () => t('Timeline'), Panel: TimelinePanel },
};

const WITHOUT_TEXTS = ['words', 'counts', 'features', 'measures', 'timeline'];

export default function ExploreScreen(): ReactNode {
  const { revision } = useOpenProject();
  useKeptAddress('explore');
  useLayoutEffect(() => {
    const query = Object.fromEntries(new URLSearchParams(location.hash.split('?')[1]));
    if ('ngram' in query) goTo('explore', withImpliedFeatures(query), { replace: true });
  }, []);
  return (
    <Page
      title={t('Explore')}
      lead={t('See which texts are alike in style, and which words set them apart.')}
    >
      <Workbench key={revision} />
    </Page>
  );
}

function Workbench(): ReactNode {
  const overview = useView('overview', undefined);
  const [display, change] = useSettings(DISPLAY);
  const view = Object.hasOwn(PANELS, display.view) ? display.view : 'tree';
  const { Panel } = PANELS[view];
  const tabs = Object.entries(PANELS).map(([value, { label }]) => ({ value, label: label() }));
  return (
    <Outcome of={overview}>
      {({ view: corpus }) =>
        corpus.works.length === 0 ? (
          <NeedsTexts title={t('Nothing to explore yet')}>
            {t('Add a few texts to the corpus. They need no authors.')}
          </NeedsTexts>
        ) : (
          <Tabs
            label={t('Charts')}
            tabs={tabs}
            value={view}
            onChange={(value) => change({ view: value }, { push: true })}
          >
            <Panel corpus={corpus} />
            {!WITHOUT_TEXTS.includes(view) && <Selection corpus={corpus} />}
            <OpenedText />
          </Tabs>
        )
      }
    </Outcome>
  );
}

function Selection({ corpus }: { corpus: Overview }): ReactNode {
  const works = corpus.works.filter(useIsSelected());
  if (works.length === 0) {
    return (
      <p className="muted small">
        {t(
          'In a chart, click a text to read it. To select several, Shift-click them, drag over a plot, or click an author or a branch.',
        )}
      </p>
    );
  }
  return (
    <div className="selection-bar card row">
      <output>{tn(works.length, '{{count}} work selected', '{{count}} works selected')}</output>
      <Button kind="quiet" onClick={() => select([])}>
        {t('Clear the selection')}
      </Button>
    </div>
  );
}

function OpenedText(): ReactNode {
  const opened = useShared((state) => state.opened);
  return opened && <TextDialog opened={opened} onClose={() => useShared.setState({ opened: null })} />;
}
