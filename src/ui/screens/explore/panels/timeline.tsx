import type { ReactNode } from 'react';
import type { Source } from '../../../../engine/exploration/items.ts';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { Callout } from '../../../components/callout.tsx';
import { TextArea } from '../../../components/fields.tsx';
import { t } from '../../../i18n.ts';
import { SourceSetting } from '../controls/setting-fields.tsx';
import { Outcome } from '../outcome.tsx';
import { useShared } from '../selection.ts';
import { useSettings } from '../settings.ts';
import { readSources, sourceOf } from '../sources.ts';
import Timeline from '../timeline.tsx';
import { useView } from '../use-view.ts';

export function TimelinePanel({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const pasted = useShared((state) => state.pasted);
  const isPasted = pasted.trim() !== '';
  const [likeliest] = corpus.works.toSorted(
    (a, b) => Number(b.author === null) - Number(a.author === null) || b.characters - a.characters,
  );
  const [source = sourceOf(likeliest)] = readSources(settings.source, corpus);
  return (
    <>
      <div className="card stack explore-controls">
        <SourceSetting
          name="source"
          label={t('Text from the corpus')}
          value={source}
          corpus={corpus}
          disabled={isPasted}
        />
        <TextArea
          rows={2}
          label={t('Or paste a long text')}
          value={pasted}
          onChange={(text) => useShared.setState({ pasted: text })}
        />
      </div>
      {isPasted ? <Timeline text={pasted} /> : <TimelineOf source={source} />}
    </>
  );
}

function TimelineOf({ source }: { source: Source }): ReactNode {
  return (
    <Outcome of={useView('wholeText', { source })}>
      {({ view, request }) => (
        <>
          {request.source[0] !== null && (
            <Callout tone="warning">
              {t(
                'The model has learned from this text, so it will find its author all through. For a fair test, mark its author as unknown in the corpus.',
              )}
            </Callout>
          )}
          <Timeline text={view} />
        </>
      )}
    </Outcome>
  );
}
