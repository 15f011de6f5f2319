/** The people who may sign in to the office. */

export type Role = 'office' | 'editor';

export interface Person {
  id: string;
  name: string;
  email: string;
  role: Role;
}

export const ROLES: Record<Role, { label: string; can: string }> = {
  office: { label: 'Office', can: 'Sees every form, and can do everything.' },
  editor: { label: 'Editor', can: 'Works on the website, and never sees a form.' },
};

export const CODE_DIGITS = 8;
export const CODE_MINUTES = 10;
export const CODES_AN_HOUR = 10;
/** Nobody can guess a long code, so wrong tries never use it up. */
export const LONG_CODE_DIGITS = 20;
/** It outlasts the wait for another email, once a stranger has asked for all that the hour allows. */
export const LONG_CODE_MINUTES = 70;
export const IDLE_HOURS = 4;
