import type { Goal } from '../courses';

/** The keys go in the address, so people's saved links depend on them. */
export const QUESTIONS = {
  confidence: {
    legend: 'How confident are you with computers?',
    answers: {
      new: 'I am new to computers',
      basic: 'I can do everyday things, like email',
      confident: 'I am confident, and can fix simple problems',
      professional: 'I already have a job in IT',
    },
  },
  goal: {
    legend: 'What do you want?',
    answers: {
      everyday: 'To use a phone or computer in daily life',
      work: 'To find a job, or do better at work',
      'it career': 'To have a career in IT',
      security: 'To protect computers from attacks',
      data: 'To work with numbers and data',
      business: 'To start or grow a business',
    } satisfies Record<Goal, string>,
  },
  time: {
    legend: 'How much time do you have?',
    answers: { weeks: 'A few weeks', months: 'A few months', any: 'I am not sure' },
  },
} as const;

export type FinderChoices = {
  [Name in keyof typeof QUESTIONS]: keyof (typeof QUESTIONS)[Name]['answers'];
};

export function answersTo<Name extends keyof FinderChoices>(name: Name): FinderChoices[Name][] {
  return Object.keys(QUESTIONS[name].answers) as FinderChoices[Name][];
}

/** In the order that they are asked. */
export const QUESTION_NAMES = Object.keys(QUESTIONS) as (keyof FinderChoices)[];

export function everyCombination(): FinderChoices[] {
  return answersTo('confidence').flatMap((confidence) =>
    answersTo('goal').flatMap((goal) =>
      answersTo('time').map((time) => ({ confidence, goal, time })),
    ),
  );
}

/** The anchor of the step that follows these answers, such as `answers-new-it-career`. */
export function stepId(given: string[]): string {
  return ['answers', ...given].join('-').replace(/ /g, '-');
}

/** The step that a query such as `?confidence=new&goal=work` reaches, up to its first gap. */
export function savedAnswersId(query: string): string | undefined {
  const saved = new URLSearchParams(query);
  const given: string[] = [];
  for (const name of QUESTION_NAMES) {
    const answer = answersTo(name).find((each) => each === saved.get(name));
    if (!answer) break;
    given.push(answer);
  }
  return given.length > 0 ? stepId(given) : undefined;
}
