/** The one search box, for any list of records. */
import type { ReactElement } from 'react';
import { Button, Field } from '../shell/parts';

export function SearchBox({ value }: { value?: string }): ReactElement {
  return (
    <div className="search-box">
      <Field
        name="search"
        type="search"
        label="Name, phone, email or reference"
        value={value}
        dir="auto"
      />
      <Button>Search</Button>
    </div>
  );
}
