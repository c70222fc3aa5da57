import { useState, type ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/texts.ts';
import { WORDING } from '../../../../options/exploration.ts';
import { Button } from '../../../components/button.tsx';
import { Select, TextField } from '../../../components/fields.tsx';
import { Scroller } from '../../../components/scroller.tsx';
import { say, t, tn } from '../../../i18n.ts';
import { useSettings } from '../../../routing.ts';
import { Outcome } from '../outcome.tsx';
import { useView } from '../use-view.ts';
import { optionsOf } from './group-picker.tsx';

/** The pattern of the lines to drop, with a preview of all the cleaning. */
export function LinePattern({ corpus, dropSpaces }: { corpus: Overview; dropSpaces: boolean }): ReactNode {
  const [settings, change] = useSettings(WORDING);
  const [shown, setShown] = useState(corpus.works[0].group);
  // Applying a pattern counts the whole corpus again, so it is tried on the preview first.
  const [pattern, setPattern] = useState(settings.dropLines);
  const { name, documents } = corpus.groups.find((group) => group.name === shown) ?? corpus.groups[0];
  const preview = useView('preview', { ...settings, documents, dropSpaces, dropLines: pattern });
  const disabled = settings.asIs;

  return (
    <>
      <form
        className="controls"
        onSubmit={(event) => {
          event.preventDefault();
          change({ dropLines: pattern });
        }}
      >
        <TextField
          label={say(WORDING.dropLines.label)}
          help={say(WORDING.dropLines.help!)}
          value={pattern}
          onChange={setPattern}
          disabled={disabled}
        />
        <Button
          type="submit"
          disabled={disabled || pattern === settings.dropLines || (pattern !== '' && Boolean(preview.error))}
        >
          {t('Apply to all texts')}
        </Button>
        <Select
          label={t('Preview of')}
          options={optionsOf(corpus)}
          value={name}
          onChange={(value) => setShown(value)}
        />
      </form>
      <Outcome of={preview}>
        {({ view: { before, after, dropped, examples } }) => (
          <>
            <div className="columns">
              <Sample label={t('Before')} text={before} />
              <Sample label={t('After')} text={after} />
            </div>
            {pattern !== '' && (
              <p className="muted small">
                {tn(
                  dropped,
                  '{{count}} line of this text is dropped.',
                  '{{count}} lines of this text are dropped.',
                )}{' '}
                <bdi>{examples.join(' ¶ ')}</bdi>
              </p>
            )}
          </>
        )}
      </Outcome>
    </>
  );
}

function Sample({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div className="field">
      <span className="field-label">{label}</span>
      <Scroller className="prose cleaning-sample" label={label} dir="auto">
        {text}
      </Scroller>
    </div>
  );
}
