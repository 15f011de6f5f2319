import { readFileSync } from 'node:fs';
import { parse } from 'dotenv';
import { readSettings } from './settings';

test('nothing needs setting, and empty means not set', () => {
  expect(readSettings({ PORT: ' ', SMTP_URL: '' })).toEqual({
    port: 3000,
    host: '127.0.0.1',
    dataDir: 'data',
    contentDir: 'content',
    nightlyBuild: true,
    rateLimit: 60,
    trustProxy: [],
    allowedOrigins: [],
  });
});

test('.env.example gives a usable value for every setting', () => {
  const example = readFileSync('.env.example', 'utf8').replace(/^# (?=[A-Z_]+=)/gm, '');
  for (const value of Object.values(readSettings(parse(example)))) {
    expect(String(value ?? '')).not.toBe('');
  }
});

test.each([
  ['PORT', '70000'],
  ['RATE_LIMIT', '0'],
  ['RETENTION_DAYS', '1 year'],
  ['MAIL_TO', 'a@example.org, b@example.org'],
  ['TRUST_PROXY', 'true'],
  ['TRUST_PROXY', '0.0.0.0/0'],
  ['ALLOWED_ORIGINS', '*'],
  ['ALLOWED_ORIGINS', 'https://example.org/forms'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} is "${value}". It must be`);
});

test('a bad SMTP_URL is refused without showing its password', () => {
  const read = () => readSettings({ SMTP_URL: 'smtps://user:hunter#2@mail.example.org' });
  expect(read).toThrow('%23');
  expect(read).not.toThrow('hunter');
});
