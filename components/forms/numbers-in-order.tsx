import type { ReactNode } from 'react';

/** Such as a phone number. The brackets keep it among the pieces that `split` gives. */
const SPACED_NUMBER = /(\+?\d+(?:[ -]\d+)+)/;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** After Arabic words, a browser shows a number's groups in reverse, and staff would dial it wrongly. */
export function withNumbersInOrder(typed: string): ReactNode {
  if (!RIGHT_TO_LEFT.test(typed)) return typed;
  return typed.split(SPACED_NUMBER).map((piece, at) =>
    at % 2 === 1 ? (
      <bdi key={at} dir="ltr">
        {piece}
      </bdi>
    ) : (
      piece
    ),
  );
}
