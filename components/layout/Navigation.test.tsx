import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { attachMenuBehaviour } from './menu-behaviour';
import { menuItems } from './menu-items';
import { Navigation } from './Navigation';

const courses = [
  { menu: 'Training', group: 'Digital Skills', title: 'Mobile', href: '#mobile' },
  { menu: 'Certifications', group: 'CompTIA', title: 'A+', href: '/Certifications/A%2B/' },
];

function show({ wide = true, current = '/' } = {}) {
  window.matchMedia = () => ({ matches: wide });
  render(<Navigation items={menuItems(courses)} current={current} search={null} />);
  return screen.getByRole('button', { name: 'Training' });
}

test('hover opens a menu and leaving closes it', async () => {
  const training = show();
  await userEvent.hover(training);
  expect(screen.getByText('Mobile')).toBeVisible();
  await userEvent.unhover(training);
  expect(screen.getByText('Mobile')).not.toBeVisible();
});

test('hover does nothing in the phone menu', async () => {
  await userEvent.hover(show({ wide: false }));
  expect(screen.getByText('Mobile')).not.toBeVisible();
});

test('after a link is clicked, it stays closed until the pointer leaves and returns', async () => {
  const user = userEvent.setup();
  const training = show();
  await user.hover(training);
  await user.click(screen.getByText('Mobile'));
  await user.hover(training);
  expect(training).toHaveAttribute('aria-expanded', 'false');
  await user.unhover(training);
  await user.hover(training);
  expect(training).toHaveAttribute('aria-expanded', 'true');
});

test('attaching again, as React does after the inline script, does not double a tap', async () => {
  const training = show({ wide: false });
  attachMenuBehaviour(screen.getByRole('navigation'));
  await userEvent.click(training);
  expect(training).toHaveAttribute('aria-expanded', 'true');
});

test('a course marks its own link and its menu as current', () => {
  const training = show({ current: '/Certifications/A%2B/' });
  expect(screen.getByText('A+')).toHaveAttribute('aria-current', 'page');
  expect(screen.getByText('Certifications')).toHaveAttribute('aria-current', 'true');
  expect(training).not.toHaveAttribute('aria-current');
});
