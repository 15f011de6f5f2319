/** What the server can ask of the worker, and what comes back. */
import type { Checked, Mark } from '../model/checks';
import type { FieldValues, FileForm, FormField } from '../model/file-form';
import type { Overview } from '../model/overview';

/** Unpublished versions, by their paths in the content folder: where each is kept, or null if deleted. */
export type Overlay = Record<string, string | null>;

/** One file's change, and the other changes that are waiting, by their paths. */
export interface Work {
  path: string;
  own: Overlay;
  others: Record<string, Overlay>;
}

/** What to make a new file from: a kind's starter, or another file. */
export type Source = { kind: string } | { copy: string; bytes: Buffer };

/** ./child/handlers.ts handles these. */
export interface WorkerApi {
  overview(overlay: Overlay, search?: string): Promise<Overview>;
  /** The built-in text of a page that the content folder does not have. */
  standard(path: string): Promise<Buffer | undefined>;
  form(work: Work, bytes: Buffer, asText: boolean): Promise<FileForm>;
  edit(path: string, bytes: Buffer, answers: FieldValues, published?: Buffer): Promise<Edited>;
  /** With a preview if `heldPictures` is given, less the pictures that it names. */
  check(work: Work, heldPictures?: string[]): Promise<Checked>;
  previewPage(work: Work): Promise<{ html: string; policy: string }>;
  needs(work: Work): Promise<Needs>;
  deletion(work: Work): Promise<Deletion>;
  /** The files of these mentions, by `markHref`, with the new title in them. */
  updateMentions(work: Work, chosen: string[]): Promise<Record<string, Buffer>>;
  /** What must be known before a file can be made. */
  firstFields(overlay: Overlay, source: Source): Promise<{ kind: string; fields: FormField[] }>;
  create(
    overlay: Overlay,
    source: Source,
    answers: FieldValues,
  ): Promise<Created | { refused: Mark[] }>;
  /** What is wrong with these answers, without keeping them. */
  refusals(work: Work, bytes: Buffer, answers: FieldValues): Promise<Mark[]>;
  /** Judges a file by its bytes, and gives a copy that is fit for the content folder. */
  cleanUpload(file: string, name: string, wanted: string): Promise<{ path: string; bytes: Buffer }>;
  /** The script of a file's screen. */
  script(): Promise<{ name: string; text: string }>;
}

export interface Edited {
  bytes: Buffer;
  title: string;
  /** The line of the file on which the text that was sent starts. */
  firstLine: number;
}

export type Created = Edited & { path: string };

/** What the check would say of the published content if a file were deleted from it. */
export interface Deletion {
  /** The places that link to the file, or name it. */
  links: Mark[];
  /** All that would stop the deletion from being published, including mistakes that are there now. */
  problems: Mark[];
}

/** What must be settled before a change is published. */
export interface Needs {
  /** The other changes without which it cannot be. */
  paths: string[];
  /** What would still stop it. */
  problems: Mark[];
  /** Its uploads that nothing uses. */
  unused: string[];
  /** Its PDF has been replaced, but not its online text. */
  hasOldText: boolean;
}

export interface WorkerRequest {
  id: number;
  name: keyof WorkerApi;
  args: unknown[];
}

export interface WorkerResponse {
  id: number;
  result?: unknown;
  mistake?: string;
  fault?: string;
}
