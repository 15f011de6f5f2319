/** The one script file that a visitor may fetch: React, and the components that it hydrates. */
import { createElement, type ComponentType } from 'react';
import { createRoot } from 'react-dom/client';
import { Deposit } from '../forms/Deposit';
import { SubmissionForm } from '../forms/SubmissionForm';
import { hydrateIsland } from '../islands/hydrate';
import type { IslandName } from '../islands/Island';
import { Navigation } from '../layout/Navigation';
import { ErrorScreen } from '../pages/ErrorScreen';

const COMPONENTS: Record<IslandName, ComponentType<never>> = {
  menu: Navigation,
  form: SubmissionForm,
  deposit: Deposit,
};

function showErrorScreen(error: unknown): void {
  console.error(error);
  const screen = document.createElement('div');
  document.querySelector('main')!.replaceWith(screen);
  createRoot(screen).render(<ErrorScreen error={error} />);
}

for (const container of document.querySelectorAll<HTMLElement>('[data-island]')) {
  const component = COMPONENTS[container.dataset.island as IslandName] as ComponentType;
  const props = JSON.parse(container.parentElement!.querySelector('script')!.text);
  hydrateIsland(container, createElement(component, props), showErrorScreen);
}
