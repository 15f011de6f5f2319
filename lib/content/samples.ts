/** Recognises the stand-in details that the site ships with. */
import type { Site } from '@/lib/model/content';

const SAMPLE_DOMAIN = /(^|[@./])example\.(org|com|net)$|\.(example|invalid)$/i;
/** The ranges that Ofcom keeps for drama, after the country code. */
const DRAMA_NUMBER = /^tel:\+44(1\d\d4960|2079460|7700900|1632960|8081570|3069990)\d{3}$/;

export function hasSampleUrl(site: Pick<Site, 'url'>): boolean {
  return SAMPLE_DOMAIN.test(site.url);
}

/** The fields of site.md that still hold a sample. */
export function sampleFields(site: Site): string[] {
  const isSample = {
    name: site.name === 'Birmingham Digital Skills Charity',
    url: hasSampleUrl(site),
    charity_number: /^0+$/.test(site.charity_number),
    phone: DRAMA_NUMBER.test(site.phone_href),
    email: SAMPLE_DOMAIN.test(site.email),
    other_emails: site.other_emails.some((email) => SAMPLE_DOMAIN.test(email)),
    address: /Example Street|\bB0 0AA\b/i.test(site.address.join(', ')),
  };
  return Object.entries(isSample).flatMap(([name, sample]) => (sample ? name : []));
}
