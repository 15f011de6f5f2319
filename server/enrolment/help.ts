/** Requests for data or a device, and offers to volunteer. They come as enquiries and call-back requests. */
import { readTopic, type Topic } from '@/lib/forms/definitions';
import type { Store } from '../store/store';
import type { Submission } from '../store/submissions';
import { AFTER_CONTACT } from './stages';
import { atStage } from './steps';
import { StepRefused, takeStep, type Act } from './take-step';

/** The topics that the report counts, each with what staff record when it comes about. */
export const GIVEN: Partial<Record<Topic, string>> = {
  data: 'Data given',
  device: 'Device given',
  volunteering: 'Began to volunteer',
};

export function givenInWords({ answers }: Submission): string | undefined {
  const topic = readTopic(answers.topic);
  return topic && GIVEN[topic];
}

export function markGiven(store: Store, act: Act): number {
  return takeStep(store, act, (record, now) => {
    const words = givenInWords(record);
    if (!words) throw new StepRefused('This is not about data, a device or volunteering.');
    const answered = record.stage === 'new' && atStage(AFTER_CONTACT[record.form], record, now);
    return { what: `Recorded: ${words}`, set: { isGiven: true, ...answered } };
  });
}
