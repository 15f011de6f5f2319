import type { ReactElement, ReactNode } from 'react';

/** Marks both ends of the part of a built page that the server draws again for one visitor. */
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
