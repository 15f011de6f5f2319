import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { menuItems } from './menu-items';
import { Navigation } from './Navigation';

const courses = [
  { menu: 'Training', group: 'Digital Skills', title: 'Mobile', href: '#mobile' },
  { menu: 'Certifications', group: 'CompTIA', title: 'A+', href: '/Certifications/A%2B/' },
  {
    menu: 'Certifications',
    group: 'CompTIA',
    title: 'ITF+',
    href: '/itf/',
    availability: 'no longer offered',
  },
];

function show({ wide = true, current = '/' } = {}) {
  window.matchMedia = () => ({ matches: wide });
  render(<Navigation items={menuItems(courses)} current={current} />);
  return screen.getByRole('button', { name: 'Training' });
}

test('hover opens a menu and leaving closes it', async () => {
  const training = show();
  await userEvent.hover(training);
  expect(training).toHaveAttribute('aria-expanded', 'true');
  await userEvent.unhover(training);
  expect(training).toHaveAttribute('aria-expanded', 'false');
});

test('hover does nothing in the phone menu', async () => {
  const training = show({ wide: false });
  await userEvent.hover(training);
  expect(training).toHaveAttribute('aria-expanded', 'false');
});

test('after a link is clicked, it stays closed until the pointer leaves and returns', async () => {
  const user = userEvent.setup();
  const training = show();
  await user.hover(training);
  // user-event gives its moves no `relatedTarget`, so React would see the pointer leave the menu.
  fireEvent.click(screen.getByText('Mobile'));
  await user.pointer({ target: training, coords: { clientX: 5 } });
  expect(training).toHaveAttribute('aria-expanded', 'false');
  await user.unhover(training);
  await user.hover(training);
  expect(training).toHaveAttribute('aria-expanded', 'true');
});

test('following a link shuts the phone menu, ready for Back', async () => {
  const training = show({ wide: false });
  await userEvent.click(screen.getByText('Menu'));
  await userEvent.click(training);
  expect(document.querySelectorAll('details[open]')).toHaveLength(2);
  await userEvent.click(screen.getByText('Mobile'));
  expect(document.querySelectorAll('details[open]')).toHaveLength(0);
});

test('a course that is no longer offered is marked, and keeps its name', () => {
  show();
  expect(screen.getByText('ITF+')).toHaveAccessibleDescription('No longer offered');
  expect(screen.getByText('A+')).not.toHaveAccessibleDescription();
});

test('a course marks its own link and its menu as current', () => {
  const training = show({ current: '/Certifications/A%2B/' });
  expect(screen.getByText('A+')).toHaveAttribute('aria-current', 'page');
  expect(screen.getByText('Certifications')).toHaveAttribute('aria-current', 'true');
  expect(training).not.toHaveAttribute('aria-current');
});
