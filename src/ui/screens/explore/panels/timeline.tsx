import { useState, type ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { COUNTS } from '../../../../options/exploration.ts';
import { Callout } from '../../../components/callout.tsx';
import { Segmented, Select, TextArea } from '../../../components/fields.tsx';
import { useModel } from '../../../evidence/model.ts';
import { t } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { canTrain } from '../../../state/model-choice.ts';
import { useProject } from '../../../state/project.ts';
import { optionsOf } from '../controls/group-picker.tsx';
import { Hands } from '../hands.tsx';
import { Outcome } from '../outcome.tsx';
import { useShared } from '../selection.ts';
import Timeline from '../timeline.tsx';
import { useView } from '../use-view.ts';

export function TimelinePanel({ corpus }: { corpus: Overview }): ReactNode {
  const [settings, change] = useSettings(COUNTS);
  const pasted = useShared((state) => state.pasted);
  const isPasted = pasted.trim() !== '';
  const isTrainable = useProject(({ project }) => !!project && canTrain(project));
  const hasAuthors = !!useModel() || isTrainable;
  const [asked, setAsked] = useState<'authors' | 'hands'>('authors');
  const byHands = !hasAuthors || asked === 'hands';
  const Trace = byHands ? Hands : Timeline;
  const [likeliest] = corpus.works.toSorted(
    (a, b) => Number(b.author === null) - Number(a.author === null) || b.characters - a.characters,
  );
  const source =
    corpus.groups.find(({ name }) => name === settings.source) ??
    corpus.groups.findLast(
      ({ kind, documents }) => kind !== 'field' && documents.includes(likeliest.documents[0]),
    )!;
  return (
    <>
      <div className="card stack explore-controls">
        <Select
          label={t('Text from the corpus')}
          options={optionsOf(corpus)}
          value={source.name}
          onChange={(name) => change({ source: name })}
          disabled={isPasted}
        />
        {hasAuthors && (
          <Segmented<typeof asked>
            label={t('Look for')}
            options={[
              { value: 'authors', label: t('The corpus’s authors') },
              { value: 'hands', label: t('Any change of hand') },
            ]}
            value={asked}
            onChange={setAsked}
          />
        )}
        <TextArea
          rows={2}
          label={t('Or paste a long text')}
          value={pasted}
          onChange={(text) => useShared.setState({ pasted: text })}
        />
      </div>
      {isPasted ? <Trace text={pasted} /> : <TimelineOf {...{ source, byHands }} />}
    </>
  );
}

function TimelineOf({
  source,
  byHands,
}: {
  source: Overview['groups'][number];
  byHands: boolean;
}): ReactNode {
  return (
    <Outcome of={useView('wholeText', { documents: source.documents })}>
      {({ view }) => (
        <>
          {!byHands && source.hasKnownText && (
            <Callout tone="warning">
              {t(
                'The model has learned from this text, so it will find its author all through. For a fair test, mark its author as unknown in the corpus.',
              )}
            </Callout>
          )}
          {byHands ? <Hands text={view} name={source.name} /> : <Timeline text={view} name={source.name} />}
        </>
      )}
    </Outcome>
  );
}
