import { MEASURES } from '../../../options/distances.ts';
import * as Options from '../../../options/exploration.ts';
import { LISTING } from '../../../options/listing.ts';
import type { DeclaredSettings, Setting } from '../../../options/settings.ts';
import { changesOf, wordChange } from '../../../report/changes.ts';
import { formatNumber, formatPercent } from '../../format.ts';
import { say, t, tn } from '../../i18n.ts';
import { useProject } from '../../state/project.ts';
import {
  captionOnly,
  describeCleaning,
  describeComparison,
  describeTable,
  describeTexts,
  join,
  nameOnly,
  telling,
  type Description,
} from './describe.ts';
import type { ViewAnswer, ViewName } from './use-view.ts';

// The caption and file name of each view, from its settings.

export const describeTree = describing('cluster', Options.CLUSTER, ({ view, request }) =>
  telling(
    ['tree', 'linkage', 'fewest', 'step', 'support', 'strength'],
    say(Options.LINKAGES[request.linkage]),
    describeComparison(request, view),
    view.sizes &&
      t('{{trees}} trees of {{fewest}} to {{most}} features', {
        trees: view.sizes.length,
        fewest: view.sizes[0],
        most: view.sizes.at(-1)!,
      }),
    view.sizes && `${say(Options.SUPPORTS[request.support])} ≥ ${formatPercent(request.strength / 100, 0)}`,
  ),
);

export const describeMap = describing('project', Options.MAP, ({ view, request }) =>
  telling(
    ['projection'],
    say(Options.PROJECTIONS[request.projection]),
    (request.projection === 'mds' ? describeComparison : describeTable)(request, view),
  ),
);

export const describeNetwork = describing('network', Options.NETWORK, ({ view, request }) =>
  describeComparison(request, view),
);

export const describeHeatMap = describing('heatMap', Options.HEAT_MAP, ({ view, request }) =>
  telling(
    ['linkage'],
    describeComparison(request, view),
    say(Options.LINKAGES[request.linkage]),
    captionOnly(
      view.rows.length < view.items.length &&
        t('each row is the mean of {{texts}} neighbouring texts', { texts: view.rows[0].length }),
    ),
  ),
);

export const describeScatter = describing(
  'scatter',
  Options.SCATTER,
  ({ view, request: { k, ...request } }) => {
    const axes = view.plots.flatMap((plot) => plot.axes);
    const [ns, references] = [
      axes.map(({ n }) => formatNumber(n)),
      axes.map(({ reference }) => reference),
    ].map((all) => [...new Set(all)].join(', '));
    return telling(
      ['plots', 'reference', 'reference2', 'n1', 'n2', 'cng', 'L', 'k', 'pasted'],
      say(MEASURES[request.cng]),
      `n = ${ns}`,
      t('from {{references}}', { references }),
      `L = ${formatNumber(request.L)}`,
      nameOnly(`k = ${formatNumber(k)}`),
      captionOnly(t('lines join each point to its {{k}} nearest, and shading shows the clusters', { k })),
      describeTexts(request, view.items),
      nameOnly(request.pasted !== '' && t('Pasted text')),
      captionOnly(
        request.cng === 'cng-shared' && t('over shared n-grams, texts that share little look close'),
      ),
    );
  },
);

export const describeKeywords = describing('keywords', Options.KEYWORDS, ({ view, request }) =>
  telling(
    ['keyness', 'first', 'second'],
    say(Options.KEYNESS[request.keyness]),
    ...view.groups.map(({ name, words, segments }) => {
      const group = name.replaceAll('\n', ', ') || t('The rest');
      return join(
        nameOnly(group),
        captionOnly(
          tn(
            segments,
            '{{group}}: {{words}} words in {{count}} segment',
            '{{group}}: {{words}} words in {{count}} segments',
            { group, words },
          ),
        ),
      );
    }),
    describeCleaning(request),
  ),
);

/** The query is in the title. */
export const describeConcordance = describing('concordance', Options.CONCORDANCE, ({ request }) =>
  telling(['query', ...LISTING], describeCleaning(request)),
);

/** The source and the kind are in the title. */
export const describeCounts = describing('countTable', Options.COUNTS, ({ request }) =>
  telling(['source', 'kind', ...LISTING], describeCleaning(request)),
);

export const describeFeatures = describing('featureTable', Options.FEATURE_TABLE, ({ view, request }) =>
  telling(['values'], say(Options.CELL_VALUES[request.values]), describeTable(request, view)),
);

export const describeMeasures = describing('textMeasures', Options.TEXT_MEASURES, ({ view, request }) =>
  describeTexts(request, view.items),
);

/** Whatever differs from its default and has no phrase of its own follows under its label, so none goes unsaid. */
function describing<N extends ViewName, S extends object>(
  _view: N,
  declared: DeclaredSettings<S>,
  phrase: (answer: ViewAnswer<N, S>) => Description,
): (answer: ViewAnswer<N, S>) => Description {
  return (answer) => {
    const phrased = phrase(answer);
    const untold = Object.entries<Setting>(declared).filter(([name]) => !phrased.tells.includes(name));
    const changes = changesOf(Object.fromEntries(untold), answer.request);
    return join(
      phrased,
      useProject.getState().project?.asTyped && t('as typed'),
      ...changes.map((change) => wordChange(change, say)),
    );
  };
}
