/** The main journeys, in the engines of Firefox and Safari. */
import { fieldsOf } from '@/lib/forms/definitions';
import { APPLICATION, test } from '../support/forms';
import { byRole, openOrSkip, OTHER_BROWSERS } from '../support/other-browsers';
import { expect } from '../support/test';

for (const other of OTHER_BROWSERS) {
  test(`in ${other.name}, the menu, the finder, a search and an application all work`, async ({
    office,
  }) => {
    test.slow();
    const browser = await openOrSkip(other);
    const find = (role: string, label: RegExp, within = 'main') =>
      byRole(browser, role, label, within);
    const click = async (...what: Parameters<typeof find>) => (await find(...what)).click();
    try {
      await test.step('the menu', async () => {
        await browser.goto(office.url);
        // Testing Library gives a summary no role, until React has made it a button.
        const summary = await browser.element(
          'return document.querySelector("[data-dropdown=Certifications] summary")',
        );
        await summary.click();
        await find('button', /^Certifications/, 'header');
        await click('link', /^Linux\+/, 'header');
        await find('heading', /^CompTIA Linux\+$/);
      });

      await test.step('the finder', async () => {
        await browser.goto(`${office.url}/Find%20A%20Course/`);
        for (const answer of [/new to computers/, /career in IT/, /few months/])
          await click('link', answer);
        await find('link', /^Enrol here/);
      });

      await test.step('a search', async () => {
        await (await find('searchbox', /Search/, 'header')).type(`a plus${browser.enter}`);
        await click('link', /CompTIA A\+/);
        await find('heading', /^CompTIA A\+$/);
      });

      await test.step('an application', async () => {
        const answers = { ...APPLICATION.answers(), fname: 'Amina', sname: 'Khan' };
        await browser.goto(`${office.url}/Certifications/A%2B/`);
        await click('link', /^Enrol here/);
        // Starting on the form loads React, which shows in the menu's buttons.
        await click('textbox', /^First name/);
        await find('button', /^Certifications/, 'header');
        await click('button', /^Send application/);
        await find('heading', /There is a problem/);
        const asked = fieldsOf('application').filter(
          (field) => field.missing && field.name !== 'coursename',
        );
        for (const { name, label, type } of asked) {
          const control = await find(
            type === 'select' ? 'combobox' : 'textbox',
            new RegExp(`^${label}`),
          );
          // Its first letters choose an option.
          await control.type(type === 'select' ? answers[name].slice(0, 4) : answers[name]);
        }
        await click('button', /^Send application/);
        await find('heading', new RegExp(APPLICATION.thanks));
        expect(await office.recordsOf(answers)).toMatchObject([
          { ...answers, education: '', howdidyouhear: '' },
        ]);
      });
    } finally {
      await browser.close();
    }
  });
}
