/** What a build tells the server about the site. */
import type { ClassOption, FormSettings } from '@/lib/forms/settings';
import type { Translation } from '@/lib/forms/translation';

/** All that the office may need to know of a class, even after it has started. */
export interface ClassRecord extends ClassOption {
  /** As 2026-06-01. */
  starts: string;
  ends?: string;
  times?: string;
  where?: string;
  places?: number;
}

/** What a course costs, in the editor's words. */
export interface Costs {
  fee?: string;
  deposit?: string;
  depositPence?: number;
}

/** `out/site.json`: all that the server knows about the site. */
export interface SiteManifest {
  url: string;
  charityNumber: string;
  /** The period that the privacy notice states. */
  retentionDays: number;
  /** A `SpellingTable`: see lib/routes/spellings. */
  spellings: Record<string, string>;
  forms: FormSettings;
  /** The day in Birmingham that the site was built for, as 2026-06-01. */
  builtOn?: string;
  /** Earliest first. */
  classes?: ClassRecord[];
  /** By the value of each course's option. */
  costs?: Record<string, Costs>;
  /** The editor's words for the e-mails that staff send, as plain paragraphs. */
  emails?: { deposit: string; place: string; payingWithNoLink: string };
  /** One for each welcome page. */
  translations?: Translation[];
}
