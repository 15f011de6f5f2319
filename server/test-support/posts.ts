export const ENQUIRY = {
  fname: 'Amina',
  sname: 'Khan',
  email: 'amina@example.org',
  phone: '07700 900123',
  text: 'Do you teach on Saturdays?',
};

export const APPLICATION = {
  coursename: 'Security+',
  experience: 'None',
  fname: 'Siân',
  sname: 'O’Neill',
  email: "sian.o'neill+it@example.org",
  phone: '07700900456',
  address: '1 Canal Walk',
  'town/city': 'Smethwick',
  postcode: 'B1 1AA',
  country: 'United Kingdom',
  employment: 'Prefer not to say',
  education: '',
  howdidyouhear: '',
};

export const CALLBACK = { name: 'أمينة بنت مثال', phone: '07700 900789', language: 'Arabic' };

/** Posts as the page's script does. */
export async function postJson(url: string, fields: unknown, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(fields),
  });
  return { status: response.status, headers: response.headers, body: await response.json() };
}

/** Posts as a browser with JavaScript off does. */
export async function postNatively(url: string, fields: Record<string, string>, headers = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { accept: 'text/html,*/*;q=0.8', ...headers },
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });
  return { status: response.status, headers: response.headers, html: await response.text() };
}

/** An enquiry as the store takes it. */
export const enquiry = (changes = {}, spam = false) =>
  ({ form: 'enquiry', answers: { ...ENQUIRY, ...changes }, spam }) as const;
