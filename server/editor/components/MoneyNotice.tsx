/** Shows, in full, what a change would do to how people pay, and says who can publish it. */
import type { ReactElement } from 'react';
import type { Role } from '@/lib/model/staff';
import type { MoneyWarning } from '../model/money';

const ADVICE: Record<Role, string> = {
  editor: 'Only someone with the office role can publish it.',
  office: 'Publish it only if you are sure that the money will reach the charity.',
};

export function MoneyNotice({ money, role }: MoneyWarning): ReactElement | null {
  if (money.length === 0) return null;
  const details = [...new Set(money.flatMap((change) => change.details))];
  const messages = money.flatMap((change) => change.messages);
  return (
    <div role="note" aria-label="How people pay" className="notice notice-warning money-notice">
      <p>
        <strong>This changes how people pay.</strong> {ADVICE[role]}
      </p>
      <ul>
        {details.map((detail) => (
          <li key={detail}>
            It adds <bdi dir="ltr">{detail}</bdi>
          </li>
        ))}
        {messages.map(([heading, words], index) => (
          <li key={index}>
            “{heading}” will{' '}
            {words ? (
              <>
                say: <bdi>{words}</bdi>
              </>
            ) : (
              'have no words of its own.'
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}
