import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { t } from '../i18n.ts';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
  help?: ReactNode;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  disabled?: boolean;
}

type TextProps<Tag extends 'input' | 'textarea'> = FieldProps<string> &
  Omit<ComponentProps<Tag>, keyof FieldProps<string>>;
type RangeProps = FieldProps<number> & { min: number; max: number; step?: number | 'any' };
type ChoiceProps<Value> = FieldProps<Value> & { options: readonly { value: Value; label: string }[] };

/** Some browsers send what is typed to a service that checks spelling. */
const PRIVATE = { spellCheck: false, autoComplete: 'off', dir: 'auto' };

export function TextField({ label, help, hideLabel, onChange, ...rest }: TextProps<'input'>): ReactNode {
  return (
    <Field {...{ label, help, hideLabel }}>
      {(ids) => <input {...PRIVATE} {...ids} {...rest} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

export function TextArea({ label, help, hideLabel, onChange, ...rest }: TextProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, help, hideLabel }}>
      {(ids) => (
        <textarea
          rows={4}
          {...PRIVATE}
          {...ids}
          {...rest}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

/** Reports only numbers in range. Anything else is explained, and brings back the value from before the typing. */
export function NumberField(props: RangeProps): ReactNode {
  const { label, help, hideLabel, value, onChange, step = 1, ...rest } = props;
  const { min, max } = rest;
  const [draft, setDraft] = useState<{ text: string; before: number }>();
  const [isRefused, setRefused] = useState(false);
  const accepts = (text: string): boolean =>
    text !== '' && +text >= min && +text <= max && (step !== 1 || Number.isInteger(+text));
  const type = (text: string): void => {
    const before = draft?.before ?? value;
    setDraft({ text, before });
    setRefused(false);
    // On the way to 15, the 1 was in range.
    if (accepts(text)) onChange(+text);
    else if (value !== before) onChange(before);
  };
  const invalid = draft !== undefined && !accepts(draft.text);
  const range =
    step === 1
      ? t('A whole number from {{min}} to {{max}}', { min, max })
      : t('A number from {{min}} to {{max}}', { min, max });
  return (
    <Field
      label={label}
      hideLabel={hideLabel}
      help={
        invalid || isRefused ? (
          <span className="field-error" aria-live="polite">
            {range}
          </span>
        ) : (
          help
        )
      }
    >
      {(ids) => (
        <input
          type="number"
          {...ids}
          {...rest}
          step={step}
          value={draft?.text ?? value}
          aria-invalid={invalid}
          onBlur={() => {
            setRefused(invalid && draft.text !== '');
            setDraft(undefined);
          }}
          onChange={({ target }) => type(target.value)}
        />
      )}
    </Field>
  );
}

export function Select<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, help, hideLabel, options, onChange, ...rest } = props;
  return (
    <Field {...{ label, help, hideLabel }}>
      {(ids) => (
        <select {...ids} {...rest} onChange={(event) => onChange(options[event.target.selectedIndex].value)}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few short choices, all in view. */
export function Segmented<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { label, help, hideLabel, options, value, onChange, disabled } = props;
  const id = useId();
  return (
    <div className="field" role="radiogroup" aria-labelledby={id}>
      <span id={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </span>
      <div className="segmented">
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={id}
              disabled={disabled}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
      {help && <p className="field-help">{help}</p>}
    </div>
  );
}

export function Checkbox({
  label,
  help,
  hideLabel,
  value,
  onChange,
  disabled,
}: FieldProps<boolean>): ReactNode {
  const helpId = useId();
  return (
    <div className="checkbox">
      <label>
        <input
          type="checkbox"
          checked={value}
          disabled={disabled}
          aria-describedby={help ? helpId : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
      </label>
      {help && (
        <p id={helpId} className="field-help">
          {help}
        </p>
      )}
    </div>
  );
}

interface FrameProps extends Pick<FieldProps<never>, 'label' | 'help' | 'hideLabel'> {
  children(ids: { id: string; 'aria-describedby'?: string }): ReactNode;
}

function Field({ label, help, hideLabel, children }: FrameProps): ReactNode {
  const id = useId();
  const helpId = help ? `${id}-help` : undefined;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'field-label'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': helpId })}
      {help && (
        <p id={helpId} className="field-help">
          {help}
        </p>
      )}
    </div>
  );
}
