/** Brings the guide's reference up to date. Run it after changing a schema. */
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { GUIDE, MARKER, reference } from './reference';

const [tasks] = readFileSync(GUIDE, 'utf8').split(MARKER);
const options = { ...(await resolveConfig(GUIDE)), filepath: GUIDE };
writeFileSync(GUIDE, await format(`${tasks}${MARKER}\n\n${reference()}\n`, options));
