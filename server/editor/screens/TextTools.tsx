/** The buttons above the text, and the questions that some of them ask. The screen's script works them. */
import type { ReactElement, ReactNode } from 'react';
import { Button, Field, type Choice } from '@/server/office/shell/parts';
import type { Inserts } from '../model/file-form';
import { Marks, Upload } from '../components/FieldControl';

export const TOOLS = {
  heading: 'Heading',
  subheading: 'Subheading',
  bold: 'Bold',
  bullets: 'Bullets',
  steps: 'Numbers',
  table: 'Table',
  link: 'Link',
  picture: 'Picture',
  placeholder: 'Our details',
  undo: 'Undo',
} as const;

export type Tool = keyof typeof TOOLS;

export function Toolbar(): ReactElement {
  return (
    <div role="toolbar" aria-label="Text" className="toolbar needs-script">
      {Object.entries(TOOLS).map(([tool, label], at) => (
        <button key={tool} type="button" data-tool={tool} tabIndex={at === 0 ? 0 : -1}>
          {label}
        </button>
      ))}
    </div>
  );
}

function WorkerRequest({
  tool,
  title,
  children,
}: {
  tool: Tool;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <dialog id={`ask-${tool}`} aria-labelledby={`ask-${tool}-title`} className="card">
      <form method="dialog" className="flow" noValidate>
        <h2 id={`ask-${tool}-title`}>{title}</h2>
        {children}
        <div role="alert">
          <Marks id={`ask-${tool}`} marks={[]} />
        </div>
        <div className="row">
          <Button look="main" value="insert">
            Put it in
          </Button>
          <Button value="">Cancel</Button>
        </div>
      </form>
    </dialog>
  );
}

function choices(inserts: Inserts['pages'], none?: string): Choice[] {
  const all = inserts.map(([label, value]) => ({ label, value }));
  return none ? [{ label: none, value: '' }, ...all] : all;
}

export function ToolQuestions({ pages, pictures, pdfs, placeholders }: Inserts): ReactElement {
  return (
    <>
      <WorkerRequest tool="link" title="Add a link">
        <Field name="link-words" label="Words to show" dir="auto" />
        <Field
          name="link-page"
          label="One of our pages or PDFs"
          options={choices([...pages, ...pdfs], 'Choose one')}
        />
        <Upload into="link-page" wanted="pdf" />
        <Field
          name="link-address"
          label="Or another website"
          hint="Such as www.gov.uk"
          inputMode="url"
          autoCapitalize="none"
        />
      </WorkerRequest>
      <WorkerRequest tool="picture" title="Add a picture">
        <Upload into="picture-file" wanted="picture" />
        <Field
          name="picture-file"
          label="Or one that we have"
          options={choices(pictures, 'Choose one')}
        />
        <Field
          name="picture-words"
          label="What it shows"
          hint="This is read out to people who cannot see it."
          dir="auto"
        />
      </WorkerRequest>
      <WorkerRequest tool="placeholder" title="Add one of our details">
        <Field
          name="placeholder-name"
          label="Which one"
          hint="It goes in as a placeholder, such as {{phone}}, so it stays right when the details change."
          options={choices(placeholders)}
        />
      </WorkerRequest>
    </>
  );
}
