import type { Role } from '@/lib/model/staff';

/** What a change to one file would do to how people pay. Only the office role may publish it. */
export interface MoneyChange {
  path: string;
  /** The payment links and bank details that it adds, each in full. */
  details: string[];
  /** The messages about money that it alters, with their new words. */
  messages: [heading: string, words: string][];
}

/** The changes to point out, and the role of the person who is looking at them. */
export interface MoneyWarning {
  money: MoneyChange[];
  role: Role;
}
