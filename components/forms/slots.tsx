/** The parts of a built page that the server fills in for one visitor. */
import type { ReactElement, ReactNode } from 'react';

/** Marks both ends of the part of a built page that the server renders again for one visitor. */
export function Slot({ name, children }: { name: string; children: ReactNode }): ReactElement {
  return (
    <>
      <template data-slot={name} />
      {children}
      <template data-slot={name} />
    </>
  );
}

/** The page before the slot and after it, or undefined unless it has exactly one. */
export function aroundSlot(html: string, name: string): [string, string] | undefined {
  const parts = html.split(`<template data-slot="${name}"></template>`);
  return parts.length === 3 ? [parts[0]!, parts[2]!] : undefined;
}

/** Words that are true only once a form has been sent. The server shows them with `showSent`. */
export function WhenSent({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flow" data-when-sent="" hidden>
      {children}
    </div>
  );
}

export function showSent(html: string): string {
  return html.replaceAll(' data-when-sent="" hidden=""', '');
}
