import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Choice<Value, Label> {
  label: string;
  options: (readonly [Value, Label])[];
  value: Value;
  onChange: (value: Value) => unknown;
  disabled?: boolean;
}

export function Toggle(props: { label: string; checked: boolean; onChange: (checked: boolean) => unknown; disabled?: boolean }): VNode {
  const { label, checked, onChange, disabled } = props;
  return (
    <label class="toggle">
      <input type="checkbox" role="switch" checked={checked} disabled={disabled} onChange={event => void onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

/** A control under its label. */
export function Field({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      {children}
    </label>
  );
}

/** If it is `bare`, only a screen reader gets the label. */
export function Select<Value extends string>({ label, options, value, onChange, disabled, bare }: Choice<Value, string> & { bare?: boolean }): VNode {
  const select = (
    <select aria-label={label} value={value} disabled={disabled} onChange={event => void onChange(event.currentTarget.value as Value)}>
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
  return bare ? select : <Field label={label}>{select}</Field>;
}

/** Radio buttons in a row. */
export function Segments<Value extends string>({ label, options, value, onChange, disabled }: Choice<Value, ComponentChildren>): VNode {
  const name = useId();
  return (
    <fieldset disabled={disabled}>
      <legend>{label}</legend>
      <div class="segments">
        {options.map(([option, content]) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => void onChange(option)} />
            {content}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Form({ onSubmit, ...rest }: { class?: string; onSubmit: () => unknown; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    void onSubmit();
  };
  return <form {...rest} onSubmit={submit} />;
}
