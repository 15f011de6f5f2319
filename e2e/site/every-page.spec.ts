import { HtmlValidate } from 'html-validate';
import { builtPages, readBuilt } from '../support/built-site';
import { expect, expectAccessible, expectNoSidewaysScroll, hydrate, test } from '../support/test';

const validator = new HtmlValidate({ extends: ['html-validate:standard'] });

for (const href of [...builtPages(), '/404.html']) {
  test(`${decodeURIComponent(href)} is valid, accessible, locked down and hydrates`, async ({
    page,
    expectedErrors,
  }) => {
    if (href === '/404.html') expectedErrors.push(/status of 404.*404\.html/);
    const { results } = await validator.validateString(readBuilt(href));
    expect(results.flatMap(({ messages }) => messages.map(({ message }) => message))).toEqual([]);

    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(href);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    const policy = await page
      .locator('meta[http-equiv=Content-Security-Policy]')
      .getAttribute('content');
    expect(/script-src ([^;]*)/.exec(policy)[1]).toMatch(
      /^'self'( 'sha256-\S+')+( https:\/\/js\.stripe\.com)?$/,
    );

    await page.setViewportSize({ width: 1280, height: 800 });
    await hydrate(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
