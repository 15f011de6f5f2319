import { SUBJECTS } from '@/lib/model/courses';
import { colour } from './colours';

test('a meaning is followed to its colour in the palette', () => {
  expect(colour('ink')).toMatch(/^#[\da-f]{3,6}$/i);
});

test('each subject has its own tint', () => {
  expect(new Set(SUBJECTS.map((subject) => colour('tint', subject))).size).toBe(SUBJECTS.length);
});

test.each(['no-such-token', 'radius'])('--%s is refused, naming the stylesheet', (name) => {
  expect(() => colour(name)).toThrow(`app/tokens.css: --${name} must be a hex colour`);
});
