/** What the short screens that add, rename or remove a file share. */
import type { ReactNode } from 'react';
import { OpenFile } from '@/server/editor/changes/open-file';
import type { Editor } from '@/server/editor/editor';
import type { FileForm } from '@/server/editor/model/file-form';
import { editHref } from '@/server/editor/model/hrefs';
import { Heading, PostForm } from '@/server/office/shell/parts';
import { OfficeError, page, type OfficeResponse } from '@/server/office/shell/route';
import { bytesOf } from './file-route';

export interface FormPage {
  heading: string;
  lead?: string;
  back: { href: string; label: string };
  action: string;
  hasProblems?: boolean;
}

export function formPage(
  { heading, lead, back, action, hasProblems }: FormPage,
  children: ReactNode,
): OfficeResponse {
  const content = (
    <div className="readable flow">
      <Heading back={back} lead={lead}>
        {heading}
      </Heading>
      <PostForm action={action} hidden={{ _sent: 'yes' }}>
        {children}
      </PostForm>
    </div>
  );
  return page(heading, content, hasProblems ? 422 : 200);
}

export function backTo({ path }: OpenFile, { title }: Pick<FileForm, 'title'>): FormPage['back'] {
  return { href: editHref(path), label: title };
}

/** Stops with an explanation if the action cannot be done to this file. */
export async function formFor(
  action: keyof FileForm['can'],
  { worker }: Editor,
  file: OpenFile,
): Promise<FileForm> {
  const form = await worker.ask('form', file.pending, await bytesOf(file), false);
  if (form.can[action]) return form;
  throw new OfficeError(
    409,
    `You cannot ${action} ${form.title}`,
    'The website needs it as it is, or that has been done already.',
  );
}
