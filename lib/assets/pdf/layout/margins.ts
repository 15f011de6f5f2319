/** The head and foot of each page. */
import { drawable, textWidth } from '@/lib/assets/fonts';
import {
  box,
  PAGE,
  TEXT_WIDTH,
  type Mark,
  type Sheet,
  type PdfText,
  type Placed,
  type TextStyle,
} from '../marks';

const SMALL: TextStyle = { size: 9.5, weight: 400, colour: 'ink-soft' };
const STRONG: TextStyle = { ...SMALL, weight: 700, colour: 'band' };

/** Shrinks a long name a little, and then cuts it short. It is in full in the text. */
function fitted(words: string, wanted: TextStyle, room: number): [string, TextStyle] {
  const scale = Math.max(0.7, Math.min(1, room / textWidth(words, wanted, wanted.size)));
  const style = { ...wanted, size: Math.floor(wanted.size * scale * 10) / 10 };
  let text = words;
  while (textWidth(text, style, style.size) > room) text = `${text.slice(0, -2)}…`;
  return [text, style];
}

function row(y: number, left: [string, TextStyle], right: [string, TextStyle]): Mark[] {
  const mark = ([words, wanted]: [string, TextStyle], room: number): Mark => {
    const [text, style] = fitted(drawable(words), wanted, room);
    const width = textWidth(text, style, style.size);
    return { kind: 'text', x: PAGE.side, y, width, height: 20, text, style };
  };
  const last = mark(right, TEXT_WIDTH * 0.6);
  const first = mark(left, TEXT_WIDTH - last.width - 20);
  return [first, { ...last, x: PAGE.side + TEXT_WIDTH - last.width }];
}

function masthead({ site }: PdfText): Mark[] {
  const name: TextStyle = { size: 16, weight: 800, colour: 'surface' };
  return [
    box(0, 0, PAGE.width, 66, 'band'),
    box(0, 66, PAGE.width, 4, 'action'),
    ...row(26, [site.name, name], [site.phone, { ...name, size: 12, weight: 700 }]),
  ];
}

function runningHead({ site, title, draft }: PdfText): Mark[] {
  return [
    ...row(30, [site.name, STRONG], [draft ? `Draft: ${title}` : title, SMALL]),
    box(PAGE.side, 53, TEXT_WIDTH, 1, 'band'),
  ];
}

export function addMargins(document: PdfText, bodies: Placed[][]): Sheet[] {
  const { charity_number, phone } = document.site;
  const details = `Registered charity number ${charity_number}  ·  Phone ${phone}`;
  const place = (marks: Mark[]): Placed[] => marks.map((mark) => ({ mark, top: mark.y }));
  return bodies.map((body, index) => ({
    head: place(index === 0 ? masthead(document) : runningHead(document)),
    body,
    foot: place([
      box(PAGE.side, 792, TEXT_WIDTH, 0.7, 'line'),
      ...row(797, [details, SMALL], [`Page ${index + 1} of ${bodies.length}`, STRONG]),
    ]),
  }));
}
