import { MINUTE } from '../support/time';
import { RateLimit } from './rate-limit';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('an address is forgotten ten minutes after its first post', () => {
  const limit = new RateLimit(2);
  expect([limit.count('192.0.2.1'), limit.count('192.0.2.1')]).toEqual([0, 0]);
  jest.advanceTimersByTime(9 * MINUTE);
  expect(limit.count('192.0.2.1')).toBe(60);
  jest.advanceTimersByTime(MINUTE);
  expect(limit.count('192.0.2.1')).toBe(0);
});

test.each([
  ['192.0.2.1', '::ffff:192.0.2.1', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
  ['192.0.2.1:50001', '192.0.2.1:50002', true],
  ['192.0.2.1:50001', '192.0.2.2:50001', false],
  ['[2001:db8::1]:50001', '2001:db8::2', true],
  ['2001:db8::1', '2001:0DB8:0:0:a:b:c:d', true],
  ['2001:db8::1', '2001:db8:0:1::1', false],
])('%s and %s share a limit: %s', (first, second, shared) => {
  const limit = new RateLimit(1);
  limit.count(first);
  expect(limit.count(second) > 0).toBe(shared);
});
