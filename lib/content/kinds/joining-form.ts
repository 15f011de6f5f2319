/** The questions that a learner is asked once their place is confirmed. */
import { createHash } from 'node:crypto';
import type { JoiningQuestion } from '@/lib/forms/joining';
import { lineOf } from '../markdown/nodes';
import type { Part } from '../markdown/outline';
import { quote } from '../problems';
import { Body, type Context } from '../resolve/body';
import { building, filesOf, type Kind } from '../resolve/content-file';
import { UNCONFIRMED } from './entry';

export const JOINING_FORM: Kind = {
  name: 'joining form',
  location: 'joining-form.md',
  label: 'The joining form',
  fields: { unconfirmed: UNCONFIRMED },
  advice:
    'Each ## heading is a question. Under it, put a sentence of help, and bullets if it has choices. End a question with (optional) if it may be skipped, or with (private) if it also needs consent, as one about health does. Never ask for a document’s number.',
};

const MARKS = /(\s*\((optional|private)(,\s*(optional|private))?\))+\s*$/i;

function questionOf(body: Body, { heading, nodes }: Part): JoiningQuestion {
  const words = body.words([heading]);
  const marks = MARKS.exec(words)?.[0] ?? '';
  const question = words.slice(0, words.length - marks.length);
  for (const node of nodes.filter(({ type }) => type === 'heading'))
    body.file.report(
      lineOf(node),
      'A question needs a main heading, which starts ##. There are no subheadings here.',
    );
  const lists = nodes.filter(({ type }) => type === 'list');
  const choices = body.bullets(lists, question).map((bullet) => body.words(bullet));
  if (!question)
    body.file.report(lineOf(heading), 'This heading has no question. Write one, or take it out.');
  if (new Set(choices).size < choices.length)
    body.file.report(
      lineOf(heading),
      `${quote(question)} has the same choice twice. Take one out.`,
    );
  return {
    name: `q${createHash('sha256').update(question).digest('hex').slice(0, 8)}`,
    question,
    help: body.words(nodes.filter((node) => !lists.includes(node))),
    choices,
    isOptional: marks !== '',
    isPrivate: /private/i.test(marks),
  };
}

/** A file with no questions means that the charity has no joining form. */
export function buildJoiningForm(context: Context): JoiningQuestion[] {
  const file = filesOf(JOINING_FORM, context.files)[0]!;
  const { intro, others } = file.outline;
  return building(file, () => {
    const body = new Body(file, context);
    if (intro[0])
      file.report(
        lineOf(intro[0]),
        'Text above the first question would not be shown. Start each question with ##.',
      );
    const questions = others.map((part) => questionOf(body, part));
    for (const [at, { name, question }] of questions.entries()) {
      if (questions.findIndex((other) => other.name === name) < at)
        file.report(
          lineOf(others[at]!.heading),
          `${quote(question)} is asked twice. Take one out.`,
        );
    }
    return (file.model = questions);
  });
}
