import type { ReactElement } from 'react';
import { HISTORY_HREF, WAITING_HREF } from './hrefs';
import { Button, Heading } from './parts';
import type { OfficeError } from './route';

interface Props {
  error: OfficeError;
  isInEditor: boolean;
}

/** In the editor it leads to the two screens that can undo a change, which work when the rest do not. */
export function ErrorPage({ error, isInEditor }: Props): ReactElement {
  return (
    <>
      <Heading lead={error.message}>{error.heading}</Heading>
      {isInEditor && (
        <div className="card flow">
          <p>You can discard a change that is waiting, or put back an earlier version.</p>
          <div className="row">
            <Button href={WAITING_HREF}>Waiting to be published</Button>
            <Button href={HISTORY_HREF}>History</Button>
          </div>
        </div>
      )}
    </>
  );
}
