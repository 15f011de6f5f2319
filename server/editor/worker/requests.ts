/** What the server can ask of the worker, and what comes back. */
import type { CheckResult, LeftBehind, Mark } from '../model/checks';
import type { LeftFile } from '../model/consent';
import type { Difference, TwoVersions } from '../model/differences';
import type { FieldValues, FileForm, FormField } from '../model/file-form';
import type { MoneyChange } from '../model/money';
import type { FileRow, Overview } from '../model/overview';
import type { ListedPicture } from '../model/pictures';

/** Unpublished versions, by their paths in the content folder: where each is kept, or null if deleted. */
export type Overlay = Record<string, string | null>;

/** One file's change, and the other changes that are waiting, by their paths. */
export interface PendingChanges {
  path: string;
  own: Overlay;
  others: Record<string, Overlay>;
}

/** One version of a learner's story, and where it is kept. */
export interface StoryVersion {
  path: string;
  kept: string;
}

/** What two sides of a conflict began from, what the other side made of it, and what was chosen. */
export interface ConflictVersions {
  base?: Buffer;
  theirs?: Buffer;
  chosen: Buffer;
}

/** What to make a new file from: a kind's starter, or another file. */
export type NewFileSource = { kind: string } | { copy: string; bytes: Buffer };

/** ./child/handlers.ts handles these. */
export interface WorkerApi {
  overview(overlay: Overlay, search?: string): Promise<Overview>;
  /** Gives a row for each file on the site that has the first of these fields. */
  fileRows(overlay: Overlay, names: string[]): Promise<FileRow[]>;
  differences(files: TwoVersions[]): Promise<Difference[]>;
  /** Of these changes, by their paths, finds those that cannot be published with the rest. */
  checkTogether(changes: Record<string, Overlay>, everyChange: Overlay): Promise<CheckedTogether>;
  /** A picture counts as used if either the website or `overlay` uses it. */
  pictures(overlay: Overlay): Promise<ListedPicture[]>;
  /** Gives a small WebP copy of a picture on the disk. */
  thumbnail(file: string): Promise<Buffer>;
  /** The built-in text of a page that the content folder does not have. */
  defaultText(path: string): Promise<Buffer | undefined>;
  form(pending: PendingChanges, bytes: Buffer, asText: boolean): Promise<FileForm>;
  edit(path: string, bytes: Buffer, fieldValues: FieldValues, published?: Buffer): Promise<Edited>;
  /** The result has a preview if `heldPictures` is given. It leaves out the pictures named there. */
  check(pending: PendingChanges, heldPictures?: string[]): Promise<CheckResult>;
  previewPage(pending: PendingChanges): Promise<{ html: string; policy: string }>;
  needs(pending: PendingChanges): Promise<PublishRequirements>;
  /** `live` has the versions on the website of any files that have since been changed by hand. */
  moneyChanges(next: Overlay, live?: Overlay): Promise<MoneyChange[]>;
  leftForConsent(restore: Overlay, stories: StoryVersion[]): Promise<LeftFile[]>;
  /** Gives the chosen version of a story, with no date of consent if the other side took the story down. */
  withoutOldConsent(path: string, versions: ConflictVersions): Promise<Buffer>;
  /** The changes by hand that would stay behind if the website were published now, with these edits. */
  leftBehind(edits?: Overlay): Promise<LeftBehind[]>;
  deletion(pending: PendingChanges): Promise<Deletion>;
  mentionsToUpdate(pending: PendingChanges): Promise<MentionUpdate[]>;
  /** Gives the files of the mentions with these ids, with the new title in them. */
  updateMentions(pending: PendingChanges, chosen: string[]): Promise<Record<string, Buffer>>;
  /** What must be known before a file can be made. */
  firstFields(overlay: Overlay, source: NewFileSource): Promise<FirstFields>;
  create(overlay: Overlay, source: NewFileSource, fieldValues: FieldValues): Promise<Created>;
  /** Says what is wrong with these values, without saving them. */
  fieldProblems(pending: PendingChanges, bytes: Buffer, fieldValues: FieldValues): Promise<Mark[]>;
  /** Judges a file by its bytes, and gives a copy that is fit for the content folder. */
  cleanUpload(file: string, name: string, wanted: string): Promise<{ path: string; bytes: Buffer }>;
  /** The name changes whenever the script does. */
  scriptName(screen: 'file' | 'drawing' | 'leaving'): Promise<string>;
  script(name: string): Promise<string | undefined>;
}

export interface FirstFields {
  kind: string;
  fields: FormField[];
  /** True if staff add several of this kind at a sitting. */
  isBatch: boolean;
  /** The folder that the new file will be in. */
  location: string;
}

export interface CheckedTogether {
  leftBehind: LeftBehind[];
  /** The problems that would remain even without those. */
  problems: Mark[];
  /** The changes that replace a PDF, but not its online text. */
  withOldText: string[];
  /** The uploads that nothing uses. */
  unused: string[];
}

export interface Edited {
  bytes: Buffer;
  title: string;
  /** The line of the file on which the text that was sent starts. */
  firstLine: number;
}

export interface Created extends Edited {
  path: string;
  /** If there are any, the file must not be made. */
  problems: Mark[];
  /** The paths of the files, published or not, that staff would see under the same name. */
  namesakes: string[];
}

/** A place that uses a file's earlier title, and what it would say with the new one. */
export interface MentionUpdate {
  id: string;
  place: Mark;
  /** There is none if it is typed in a way that only a person can change. */
  wouldSay?: string;
  /** True for a link to the file, or a field that names it as a course. */
  isReference: boolean;
}

/** What the check would say of the published content if a file were deleted from it. */
export interface Deletion {
  /** The places that link to the file, or name it. */
  links: Mark[];
  /** All that would stop the deletion from being published, including mistakes that are there now. */
  problems: Mark[];
}

/** What must be settled before a change is published. */
export interface PublishRequirements {
  /** The other changes that must be published with this one. */
  paths: string[];
  /** The problems that would remain even with those. */
  problems: Mark[];
  /** The uploads in this change that nothing uses. */
  unused: string[];
  /** True if the file's PDF has been replaced, but its online text has not. */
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
  /** Lines for the server's log. */
  log?: string[];
}
