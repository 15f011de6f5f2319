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
export const CODE_TRIES = 5;
export const IDLE_HOURS = 4;
