/** Tells whoever is restoring which files will not be put back, and why. */
import type { ReactElement } from 'react';
import { Card } from '@/server/office/shell/parts';
import type { LeftFile } from '../model/consent';

export function LeftAsItIs({ left }: { left: LeftFile[] }): ReactElement | null {
  if (left.length === 0) return null;
  const isForConsent = left.some(({ isInUse }) => !isInUse);
  return (
    <Card title="What will be left as it is">
      {isForConsent && (
        <p>
          A learner’s story or photo is never put back once it has been taken down, because they may
          have withdrawn their consent.
        </p>
      )}
      <ul>
        {left.map(({ path, title, why }) => (
          <li key={path}>
            <strong>
              <bdi>{title}</bdi>
            </strong>
            : {why}
          </li>
        ))}
      </ul>
      {isForConsent && (
        <p>If the learner still agrees, change the story on its own screen, or add it again.</p>
      )}
    </Card>
  );
}
