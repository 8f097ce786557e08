// Builds elements. A string always becomes text, never markup.

export type Child = Node | string | false | null | undefined;
type Tag = keyof HTMLElementTagNameMap;
type Properties<Name extends Tag> = Partial<Omit<HTMLElementTagNameMap[Name], 'style'>>;
type TagOf<Selector> = Selector extends `${infer Name extends Tag}.${string}` ? Name : Selector extends Tag ? Selector : never;

/** `h('p.note', { title: 'x' }, 'text')`: a tag with its classes, perhaps properties, then children. */
export function h<Selector extends Tag | `${Tag}.${string}`>(
  selector: Selector,
  first?: Properties<TagOf<Selector>> | Child,
  ...rest: Child[]
): HTMLElementTagNameMap[TagOf<Selector>] {
  const [tag, ...classes] = selector.split('.');
  const element = document.createElement(tag as TagOf<Selector>);
  element.classList.add(...classes);
  const hasProperties = typeof first === 'object' && first !== null && !(first instanceof Node);
  if (hasProperties) Object.assign(element, first);
  fill(element, ...(hasProperties ? rest : [first, ...rest]));
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter(child => typeof child === 'string' || child instanceof Node));
}

/** A failure of `act` is shown as a toast, as every unhandled rejection is. */
export function button(label: string, act: () => unknown, className = ''): HTMLButtonElement {
  return h('button', { type: 'button', className, onclick: () => void act() }, label);
}

export function toggle(label: string, checked: boolean, change: (checked: boolean) => void): HTMLLabelElement {
  const input = h('input', { type: 'checkbox', role: 'switch', checked, onchange: () => change(input.checked) });
  return h('label.toggle', input, label);
}

export function select<Value extends string>(
  label: string,
  options: [Value, string][],
  chosen: Value,
  change: (value: Value) => void,
): HTMLSelectElement {
  const element = h(
    'select',
    { ariaLabel: label, onchange: () => change(element.value as Value) },
    ...options.map(([value, text]) => h('option', { value, selected: value === chosen }, text)),
  );
  return element;
}

export function form(className: string, submit: () => unknown, ...children: Child[]): HTMLFormElement {
  const onsubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    void submit();
  };
  return h('form', { className, onsubmit }, ...children);
}

export function filePicker(label: string, take: (file: File) => unknown): HTMLButtonElement {
  const input = h('input', { type: 'file' });
  input.onchange = () => {
    const file = input.files?.[0];
    input.value = '';
    if (file) void take(file);
  };
  return button(label, () => input.click());
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/x-chess-pgn' }));
  h('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}

/** Scrolls `list`, and never the page, so that `item` shows. */
export function reveal(list: HTMLElement, item: Element | null): void {
  if (!item) return;
  const [outer, inner] = [list.getBoundingClientRect(), item.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) list.scrollTop += inner.top - outer.top - outer.height / 2;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
