import type { ButtonHTMLAttributes, VNode } from 'preact';
import { useRef } from 'preact/hooks';

import { Icon, type IconName } from './Icon';

export type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'onClick'> & {
  /** If this fails, a toast says why. */
  onClick: () => unknown;
  /** Whether each click of a quick series counts, as when stepping through moves. */
  repeats?: boolean;
};

/** Ignores the second click of a double click, which was meant for whatever was here before the first. */
export function Button({ onClick, repeats, ...rest }: ButtonProps): VNode {
  return <button type="button" {...rest} onClick={event => void ((repeats || event.detail < 2) && onClick())} />;
}

export function IconButton({ icon, label, ...rest }: { icon: IconName; label: string } & ButtonProps): VNode {
  return (
    <Button class="quiet" title={label} aria-label={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

/** An icon above its label. */
export function Action({ icon, label, ...rest }: { icon: IconName; label: string } & ButtonProps): VNode {
  return (
    <Button class="action" title={label} {...rest}>
      <Icon name={icon} />
      <span>{label}</span>
    </Button>
  );
}

export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => unknown }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const take = (field: HTMLInputElement): void => {
    const file = field.files?.[0];
    field.value = '';
    if (file) void onFile(file);
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input ref={input} type="file" hidden onChange={event => take(event.currentTarget)} />
    </>
  );
}
