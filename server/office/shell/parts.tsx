/** The office's small parts. Their look, and a few plain classes, are in office.css. */
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { withNumbersInOrder } from '@/components/forms/numbers-in-order';
import { LAUNCH_HREF } from './hrefs';

export type Tone = 'plain' | 'good' | 'warning' | 'bad' | 'info';

interface HeadingProps {
  children: ReactNode;
  lead?: ReactNode;
  back?: { href: string; label: string };
  /** Links or buttons, beside the heading on a wide screen. */
  actions?: ReactNode;
}

export function Heading({ children, lead, back, actions }: HeadingProps): ReactElement {
  return (
    <div className="heading">
      <div>
        {back && (
          <a href={back.href} className="back screen-only">
            {back.label}
          </a>
        )}
        <h1>{children}</h1>
        {lead && <p>{keepingReferences(lead)}</p>}
      </div>
      {actions && <div className="row screen-only">{actions}</div>}
    </div>
  );
}

export function Card({ title, children }: { title?: string; children: ReactNode }): ReactElement {
  return (
    <section className="card flow">
      {title && <h2>{keepingReferences(title)}</h2>}
      {children}
    </section>
  );
}

export function Tag({
  tone = 'plain',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactElement {
  return <span className={`tag tag-${tone}`}>{children}</span>;
}

export function Notice({
  tone = 'info',
  children,
}: {
  tone?: Tone;
  children: ReactNode;
}): ReactElement {
  return (
    <div className={`notice notice-${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      {children}
    </div>
  );
}

const BUTTONS = { main: 'button', quiet: 'button button-quiet', danger: 'button button-danger' };

/** Keep `main` for a screen's one main action. With `href` it is a link. */
export function Button({
  look = 'quiet',
  href,
  ...button
}: ComponentProps<'button'> & { look?: keyof typeof BUTTONS; href?: string }): ReactElement {
  return href ? (
    <a href={href} className={BUTTONS[look]}>
      {button.children}
    </a>
  ) : (
    <button className={BUTTONS[look]} {...button} />
  );
}

export function PostForm({
  hidden = {},
  children,
  ...form
}: Omit<ComponentProps<'form'>, 'hidden' | 'action'> & {
  action: string;
  hidden?: Record<string, string | number | undefined>;
}): ReactElement {
  return (
    <form method="post" className="flow" noValidate {...form}>
      {children}
      {Object.entries(hidden).map(
        ([name, value]) =>
          value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
    </form>
  );
}

export interface Choice {
  value: string;
  label: string;
  hint?: string;
}

interface FieldProps extends Omit<ComponentProps<'input'>, 'value' | 'ref'> {
  name: string;
  label: string;
  hint?: ReactNode;
  error?: string;
  value?: string;
  /** Makes it a drop-down list. */
  options?: Choice[];
  /** Makes it a box of this many lines. */
  rows?: number;
}

/** A label, hint, error and control, wired together. Give `id` if a page has the name twice. */
export function Field(props: FieldProps): ReactElement {
  const { name, id = name, label, hint, error, value, options, rows, ...input } = props;
  const control = {
    id,
    name,
    defaultValue: value,
    'aria-invalid': error ? true : undefined,
    'aria-describedby':
      [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ') || undefined,
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {hint && (
        <p id={`${id}-hint`} className="quiet">
          {hint}
        </p>
      )}
      {error && (
        <p id={`${id}-error`} className="error" role="alert">
          {error}
        </p>
      )}
      {options ? (
        <select {...control}>
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      ) : rows ? (
        <textarea {...control} rows={rows} maxLength={input.maxLength} dir={input.dir} />
      ) : (
        // The staff type other people's details, which the browser should neither offer nor keep.
        <input type="text" autoComplete="off" {...control} {...input} />
      )}
    </div>
  );
}

interface ChoicesProps {
  legend: string;
  name: string;
  options: Choice[];
  chosen?: string[];
  type?: 'radio' | 'checkbox';
}

export function Choices(props: ChoicesProps): ReactElement {
  const { legend, name, options, chosen = [], type = 'radio' } = props;
  return (
    <fieldset className="field">
      <legend>{legend}</legend>
      {options.map(({ value, label, hint }) => (
        <label key={value} className="choice">
          <input type={type} name={name} value={value} defaultChecked={chosen.includes(value)} />
          <span>
            {label} {hint && <span className="quiet">{hint}</span>}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

/** Names and their values, such as a form's answers. */
export function Facts({ facts }: { facts: [string, ReactNode][] }): ReactElement {
  return (
    <dl className="facts">
      {facts.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{keepingReferences(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TableHead({ columns }: { columns: ReactNode[] }): ReactElement {
  return (
    <thead>
      <tr>
        {columns.map((column, at) => (
          <th key={at} scope="col">
            {column}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface TableProps {
  /** A screen reader reads this, but it is not shown. */
  caption: string;
  columns: string[];
  /** The first cell of each is its heading. */
  rows: ReactNode[][];
}

/** On a phone each row becomes a block, with its columns' names beside the values. */
export function Table({ caption, columns, rows }: TableProps): ReactElement {
  return (
    <table className="table">
      <caption className="visually-hidden">{caption}</caption>
      <TableHead columns={columns} />
      <tbody>
        {rows.map(([first, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {cells.map((cell, index) => (
              <td key={index} data-label={columns[index + 1]}>
                <div>{cell}</div>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A print button would need a script. */
export function PrintHint(): ReactElement {
  return (
    <p className="quiet screen-only">
      To print this or save it as a PDF, press Ctrl+P, or choose Share and then Print on a phone.
    </p>
  );
}

/** What someone typed. It takes its own direction, and cannot reorder the words around it. */
export function Typed({ children }: { children: ReactNode }): ReactElement {
  return (
    <bdi dir="auto">{typeof children === 'string' ? withNumbersInOrder(children) : children}</bdi>
  );
}

/** A browser would break a line at a reference's hyphens, and half of one is easily misread. */
export function WithReferences({ children }: { children: string }): ReactNode {
  return children.split(/\b([ACE]-\d{4}-\d{4})\b/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <span key={index} className="reference">
        {part}
      </span>
    ),
  );
}

function keepingReferences(words: ReactNode): ReactNode {
  return typeof words === 'string' ? <WithReferences>{words}</WithReferences> : words;
}

/** A titled list of rows. It renders nothing if there are none. */
export function Rows({
  title,
  children,
}: {
  title: string;
  children: ReactElement[];
}): ReactElement | null {
  if (children.length === 0) return null;
  return (
    <section className="task">
      <h2>{title}</h2>
      <ul className="plain-list form-list">{children}</ul>
    </section>
  );
}

export function BeforeLaunch(): ReactElement {
  return (
    <Notice>
      Not ready to launch. <a href={LAUNCH_HREF}>See the steps</a>
    </Notice>
  );
}
