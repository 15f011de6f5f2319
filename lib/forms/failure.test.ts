import { readyWrittenEmail } from './failure';
import { ENQUIRY } from './test-support/samples';

test('the ready-written email lists each answer that was given', () => {
  const answers = { ...ENQUIRY, sname: '', text: 'One\nTwo' };
  const mail = new URL(readyWrittenEmail('enquiry', answers, 'hello@example.org'));
  expect(mail.pathname).toBe('hello@example.org');
  expect(mail.searchParams.get('subject')).toBe('My message');
  expect(mail.searchParams.get('body')?.split('\r\n').slice(2)).toEqual([
    'First name: Amina',
    'Email address: amina@example.org',
    'Mobile number: 07700 900123',
    'Your message: One',
    'Two',
  ]);
});

test('an answer cannot add a header to it, or cut it short', () => {
  const text = 'A+ 100% &bcc=x@example.org #end';
  const { searchParams } = new URL(readyWrittenEmail('enquiry', { text }, 'hello@example.org'));
  expect([...searchParams.keys()]).toEqual(['subject', 'body']);
  expect(searchParams.get('body')).toContain(text);
});
