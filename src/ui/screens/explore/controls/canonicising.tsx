import { useState, type ReactNode } from 'react';
import type { Overview } from '../../../../engine/exploration/views/texts.ts';
import { Button } from '../../../components/button.tsx';
import { Disclosure } from '../../../components/disclosure.tsx';
import { Select, TextField } from '../../../components/fields.tsx';
import { t, tn } from '../../../i18n.ts';
import { describeCleaning } from '../describe.ts';
import { Outcome } from '../outcome.tsx';
import { Scroller } from '../../../components/scroller.tsx';
import { changeSettings, cleaningOf, useSettings } from '../settings.ts';
import { readSources, sourceOf, writeSources } from '../sources.ts';
import { useView } from '../use-view.ts';
import { FlagSetting, sourceOptions } from './setting-fields.tsx';

/** The specialist's settings: a chart's own, as children, and the cleaning of the texts. */
export function Canonicising({ corpus, children }: { corpus: Overview; children?: ReactNode }): ReactNode {
  const settings = useSettings();
  const summary = t('More settings and canonicising ({{cleaning}})', {
    cleaning: describeCleaning(cleaningOf(settings)),
  });
  return (
    <Disclosure summary={summary}>
      {children && <div className="controls">{children}</div>}
      <Cleaning corpus={corpus} />
    </Disclosure>
  );
}

function Cleaning({ corpus }: { corpus: Overview }): ReactNode {
  const settings = useSettings();
  const [shown, setShown] = useState('');
  // Applying a pattern reads the whole corpus again, so it is tried on the preview first.
  const [pattern, setPattern] = useState(settings.dropLines);
  const [source = sourceOf(corpus.works[0])] = readSources(shown, corpus);
  const preview = useView('preview', { source, cleaning: { ...cleaningOf(settings), dropLines: pattern } });
  const disabled = settings.asIs;

  return (
    <>
      <div className="row explore-flags">
        <FlagSetting name="lowerCase" label={t('Lower case')} disabled={disabled} />
        <FlagSetting name="dropPunctuation" label={t('Drop punctuation')} disabled={disabled} />
        <FlagSetting name="dropDigits" label={t('Drop digits')} disabled={disabled} />
        <FlagSetting name="joinHyphens" label={t('Hyphenated words as one')} disabled={disabled} />
        <FlagSetting name="dropSpaces" label={t('Drop spaces from n-grams')} disabled={disabled} />
        <FlagSetting name="asIs" label={t('Take the texts as written')} />
      </div>
      <form
        className="controls"
        onSubmit={(event) => {
          event.preventDefault();
          changeSettings({ dropLines: pattern });
        }}
      >
        <TextField
          label={t('Drop lines that match')}
          help={t('A regular expression, such as {{example}} for verse numbers and titles.', {
            example: '^\\d+$|^Chapter',
          })}
          value={pattern}
          onChange={setPattern}
          disabled={disabled}
        />
        <Button type="submit" disabled={disabled || pattern === settings.dropLines || Boolean(preview.error)}>
          {t('Apply to all texts')}
        </Button>
        <Select
          label={t('Preview of')}
          options={sourceOptions(corpus)}
          value={writeSources([source])}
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
