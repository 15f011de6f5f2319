import { render } from '@testing-library/react';
import { JsonLd } from './JsonLd';

test('a title cannot close the script, and reads back unchanged', () => {
  const data = { name: '</script><b>Bold</b> <!-- & "quoted"' };
  // Parsed again from its HTML, as a browser would.
  document.body.innerHTML = render(<JsonLd data={data} />, {
    container: document.createElement('div'),
  }).container.innerHTML;
  expect(document.body.childNodes).toHaveLength(1);
  expect(JSON.parse(document.body.firstChild.textContent)).toEqual(data);
});
