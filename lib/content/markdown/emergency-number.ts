/** Makes 999 tappable where it is the emergency number, and never where it is an amount. */
import type { PhrasingContent } from 'mdast';

const NOT_AFTER_A_FIGURE = String.raw`(?<![\p{L}\p{Sc}\d#+-]|[\p{Sc}\d][\s.,:])`;
const NOT_BEFORE_A_FIGURE = String.raw`(?![\p{L}\d%+-]|[.,:]\d)`;
/** Such as "999 learners". Straight after "call", though, it is the number whatever follows. */
const NOT_A_COUNT = String.raw`(?!(?<!\b(?:call|phone|ring|dial) 999) (?:\d|people|(?!calls)\p{L}{3,}s\b))`;
const NUMBER = new RegExp(`${NOT_AFTER_A_FIGURE}(999)${NOT_BEFORE_A_FIGURE}${NOT_A_COUNT}`, 'iu');
const ABOUT_CALLING = /\b(call|(tele)?phon|ring|dial|emergenc|danger|police|ambulance|fire)/i;

/** `around` is the whole paragraph or table row, since the number is often in bold by itself. */
export function linkEmergencyNumber(node: PhrasingContent, around: string): PhrasingContent[] {
  if (node.type !== 'text' || !NUMBER.test(node.value)) return [node];
  const sentences = around.split('. ');
  if (!sentences.some((each) => NUMBER.test(each) && ABOUT_CALLING.test(each))) return [node];
  return node.value
    .split(NUMBER)
    .map((value, index) =>
      index % 2 === 0
        ? { type: 'text', value }
        : { type: 'link', url: 'tel:999', children: [{ type: 'text', value }] },
    );
}
