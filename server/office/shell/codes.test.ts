import { Staff } from '@/server/store/staff';
import { openStore } from '@/server/test-support/in-process';
import { Codes } from './codes';

test.each(['not sent', 'used'])(
  'wrong tries at a code that is then %s still count',
  async (fate) => {
    const { db } = await openStore();
    const ann = new Staff(db).add('ann@example.org', 'Ann', 'office');
    const codes = new Codes(db, 'secret');
    for (let round = 0; round < 13; round++) {
      const pair = await codes.forMail(ann, 'stranger');
      for (let i = 0; i < 4; i++) await codes.use(ann, '00000000', 'stranger');
      if (fate === 'not sent') await codes.notSent(pair);
      else expect(await codes.use(ann, pair.long.replaceAll(' ', ''), 'ann')).toBe(true);
    }
    expect(await codes.use(ann, (await codes.forMail(ann, 'ann')).short, 'ann')).toBe(false);
  },
);
