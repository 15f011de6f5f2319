/** Turns a file's bytes into clean text, whichever program saved it. */
import { isUtf8 } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { LIMITS, megabytes, Mistake, quote, type ReportProblem } from '../problems';
import { CANNOT_OPEN, type DiskFile } from './files';

/** Bytes 0x80 to 0x9F. Some versions of Node decode them as Latin-1, and lose the quotes. */
const WINDOWS_1252 = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';
const UTF8_OR_ONE_BYTE =
  /[\xC2-\xDF][\x80-\xBF]|[\xE0-\xEF][\x80-\xBF]{2}|[\xF0-\xF4][\x80-\xBF]{3}|[\x80-\xFF]/g;
const WORD_PROCESSOR_FILE = /^(PK\x03\x04|\xD0\xCF\x11\xE0|\{\\rtf|%PDF-)/;

export const LINE_BREAK = /\r{0,2}\n|[\r\v\u0085\u2028\u2029]/g;
const INVISIBLE = /[\f\x1A\u00AD\u200B\u202A-\u202E\u2060\uFEFF]/g;
/** Left by an earlier save in the wrong encoding: "Â£" for "£", or "donÕt" from an old Mac. */
const GARBLED = /\uFFFD|Â[£©®°\u00A0]|â€|Ã[©¨¡¢¤§±³¶¼]|ï»¿|(?<=[a-z])Õ/;
/** Pasted text is full of these, and a line of them would not wrap on a phone. */
const NO_BREAK_SPACE = /[\u00A0\u202F]/g;
export const CONTROL = /(?!\t)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u;

/** Text pasted between files can leave both encodings in one, so each character is judged alone. */
function fromWindows(bytes: Buffer): string {
  return bytes.toString('latin1').replace(UTF8_OR_ONE_BYTE, (run) => {
    if (run.length > 1) return Buffer.from(run, 'latin1').toString('utf8');
    return WINDOWS_1252[run.charCodeAt(0) - 0x80] ?? run;
  });
}

/** In Windows-1252 if it can be, so that Notepad still reads the whole file. */
function toWindows(text: string): Buffer {
  const codes = [...text].map((each) =>
    each > '\xFF' ? 0x80 + WINDOWS_1252.indexOf(each) : each.charCodeAt(0),
  );
  const bytes = Buffer.from(codes);
  return fromWindows(bytes) === text ? bytes : Buffer.from(text);
}

/** A file's characters exactly as they are, and how to save others in the same way. */
export function encodedText(bytes: Buffer): { raw: string; encode: (text: string) => Buffer } {
  const [first, second] = bytes;
  if (bytes.length % 2 === 0) {
    if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
      return { raw: bytes.toString('utf16le'), encode: (text) => Buffer.from(text, 'utf16le') };
    }
    if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
      const raw = Buffer.from(bytes).swap16().toString('utf16le');
      return { raw, encode: (text) => Buffer.from(text, 'utf16le').swap16() };
    }
  }
  if (isUtf8(bytes)) return { raw: bytes.toString(), encode: (text) => Buffer.from(text) };

  // Each line that is kept must keep its own bytes, whichever encoding it was in.
  const linesOf = (text: string): string[] => text.split(/(?<=[\r\n])/);
  const saved = linesOf(bytes.toString('latin1')).map((line) => Buffer.from(line, 'latin1'));
  const encode = (text: string): Buffer => {
    const known = new Map(saved.map((line) => [fromWindows(line), line]));
    return Buffer.concat(linesOf(text).map((line) => known.get(line) ?? toWindows(line)));
  };
  return { raw: fromWindows(bytes), encode };
}

/** Without the characters that nobody can see. */
export function visibleText(text: string): string {
  return text.replace(INVISIBLE, '').replace(NO_BREAK_SPACE, ' ').normalize('NFC');
}

export function decode(bytes: Buffer, report: ReportProblem): string {
  const { raw } = encodedText(bytes);
  if (WORD_PROCESSOR_FILE.test(bytes.toString('latin1', 0, 8)) || raw.includes('\0')) {
    throw new Mistake(
      'This is not a plain text file. Open it, choose "Save As" and "Plain Text", ' +
        'and keep .md at the end of its name.',
    );
  }
  const text = raw.replace(LINE_BREAK, '\n').replace(INVISIBLE, '').normalize('NFC');
  const lines = text.split('\n').map((line, index) => {
    const garbled = GARBLED.exec(line)?.[0];
    if (garbled) {
      const advice = 'Type the right character again, and save the file as UTF-8.';
      report(index + 1, `${quote(garbled)} is a character damaged by an earlier save. ${advice}`);
    }
    if (CONTROL.test(line)) {
      report(index + 1, 'This line has a hidden control character. Delete it and type it again.');
    }
    return line.split(CONTROL).join('').replace(NO_BREAK_SPACE, ' ');
  });
  return lines.join('\n');
}

/** Stripe's secret, restricted and webhook keys, but not the "sk_" that ends "risk_". */
const SECRET = /(?<![a-z])(?:[sr]k|whsec)_\w{4,}|[sr]k_(?:live|test)_[a-z\d]{16,}/gi;

/** Reports each secret key and takes it out, so that no later message or output can print it. */
function withoutSecrets(text: string, report: ReportProblem): string {
  const lines = text.split('\n').map((line, index) =>
    line.replace(SECRET, () => {
      report(
        index + 1,
        'This line holds a Stripe secret key, which must never be published. Delete it, and ' +
          'replace ("roll") that key in Stripe. The site needs only the key that starts pk_.',
      );
      return '';
    }),
  );
  return lines.join('\n');
}

function bytesOf(file: DiskFile): Buffer {
  if (file.size > LIMITS.markdownBytes) {
    throw new Mistake(
      `This file is ${megabytes(file.size)}, and the limit is ${megabytes(LIMITS.markdownBytes)}. ` +
        'Split it into shorter pages, and keep pictures in files of their own.',
    );
  }
  try {
    return readFileSync(/*turbopackIgnore: true*/ file.absolute);
  } catch {
    throw new Mistake(CANNOT_OPEN);
  }
}

export function readTextFile(file: DiskFile, report: ReportProblem): string {
  return withoutSecrets(decode(bytesOf(file), report), report);
}
