import fc from 'fast-check';
import { fit, heightOf, widthOf } from './lettering';

const FACE = { weight: 800 } as const;
const ROOM = { width: 592, height: 290, largest: 112, smallest: 44 };

test('a short title is as large as allowed, and a longer one keeps every word', () => {
  expect(fit('Mobile', FACE, ROOM)).toMatchObject({ lines: ['Mobile'], size: ROOM.largest });
  const title = 'Contingency Planning for Financial Risk Assessment';
  expect(fit(title, FACE, ROOM).lines.join(' ')).toBe(title);
});

test('a title that cannot fit shows that it was cut short', () => {
  expect(fit('word '.repeat(100), FACE, ROOM).lines.at(-1)).toMatch(/…$/);
});

test('any title stays inside its room', () => {
  const words = fc.array(fc.stringMatching(/^[A-Za-z+&é]{1,40}$/), { minLength: 1, maxLength: 25 });
  const property = fc.property(words, (title) => {
    const lettering = fit(title.join(' '), FACE, ROOM);
    expect(widthOf(lettering)).toBeLessThanOrEqual(ROOM.width);
    expect(heightOf(lettering)).toBeLessThanOrEqual(ROOM.height);
  });
  fc.assert(property, { seed: 20080101, numRuns: 100 });
});
