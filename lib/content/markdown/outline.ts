/** Divides a body at its headings, and gives each heading its id. */
import GithubSlugger, { slug } from 'github-slugger';
import type { Heading, Root, RootContent } from 'mdast';
import { listed, looseKey, nearest, quote, type ReportProblem } from '../problems';
import { lineOf, wordsOf } from './nodes';

/** What a section may hold, in the guide's words. */
export const SHAPES = {
  text: 'Any text',
  plain: 'Sentences, with no links or formatting',
  bullets: 'A list of bullets',
  items: '`###` headings, each with text below it',
  topics: 'A list of bullets, or `### Week 1: Title` headings with bullets below each',
  cards: 'Any text, then `###` headings, each with text below it',
  choices: 'A sentence if you wish, then bullets, under `###` headings if you wish',
  partners: 'Logos, if there are any',
} as const;

export type Shape = keyof typeof SHAPES;
export type Sections = Record<string, Shape>;

export interface Part {
  heading: Heading;
  nodes: RootContent[];
}

export interface Outline {
  /** Everything before the first `##`. */
  intro: RootContent[];
  /** The sections that the layout asks for, by their proper names. */
  named: Map<string, Part>;
  others: Part[];
  ids: Map<Heading, string>;
  rules: OutlineRules;
}

export interface OutlineRules {
  wanted: Sections;
  /** Those that may be left out or empty. */
  optional: readonly string[];
  /** The layout has no place for anything outside those sections. */
  only: boolean;
  /** A draft or a coming-soon course, whose sections may be missing or empty. */
  unfinished: boolean;
  /** Ids that its layout uses, which an editor may link to. */
  layoutIds: readonly string[];
  /** Put before each id, when several files share a page. */
  prefix: string;
}

/** Ids that components use, which no heading may take. */
export const SHELL_IDS = [
  'main',
  'main-menu',
  'free-data-or-a-device',
  'latest-news',
  'coming-events',
];

export function idFor(words: string): string {
  return slug(words).replace(/-+/g, '-').replace(/^-|-$/g, '') || 'section';
}

export function splitAt(depth: number, nodes: RootContent[]): [RootContent[], Part[]] {
  const before: RootContent[] = [];
  const parts: Part[] = [];
  for (const node of nodes) {
    if (node.type === 'heading' && node.depth <= depth) parts.push({ heading: node, nodes: [] });
    else (parts.at(-1)?.nodes ?? before).push(node);
  }
  return [before, parts];
}

function checkSections({ intro, named, others, rules }: Outline, report: ReportProblem): void {
  const names = Object.keys(rules.wanted);
  const needed = names.filter((name) => !rules.optional.includes(name));
  const missing = new Set(needed.filter((name) => !named.has(name)));
  const choices = listed(names.map(quote), 'and');

  for (const { heading } of others) {
    const words = wordsOf(heading);
    const meant = nearest(words, rules.only ? names.filter((name) => !named.has(name)) : missing);
    if (meant) {
      missing.delete(meant);
      report(lineOf(heading), `There is no section ${quote(words)}. Did you mean "## ${meant}"?`);
    } else if (rules.only && heading.depth === 2) {
      const advice = `Its sections are ${choices}. For a heading inside one, use ###.`;
      report(lineOf(heading), `This file has no place for a section ${quote(words)}. ${advice}`);
    }
  }
  if (rules.only && intro[0]) {
    const advice = `Move it under a heading, such as "## ${names[0]}".`;
    report(lineOf(intro[0]), `Text above the first ## heading would not be shown. ${advice}`);
  }
  for (const name of rules.unfinished ? [] : needed) {
    const part = named.get(name);
    if (missing.has(name)) report(1, `The section "## ${name}" is missing. Add it, with its text.`);
    if (part?.nodes.length === 0 && rules.only) {
      report(lineOf(part.heading), `The section "${name}" is empty. Write something under it.`);
    }
  }
}

export function outlineOf(tree: Root, rules: OutlineRules, report: ReportProblem): Outline {
  const [intro, parts] = splitAt(2, tree.children);
  const outline: Outline = { intro, named: new Map(), others: [], ids: new Map(), rules };
  const names = Object.keys(rules.wanted);

  for (const part of parts) {
    const key = looseKey(wordsOf(part.heading));
    const name = names.find((wanted) => looseKey(wanted) === key);
    const earlier = name && outline.named.get(name);
    if (earlier) {
      const where = `"${name}" is also on line ${lineOf(earlier.heading)}.`;
      report(lineOf(part.heading), `The section ${where} Join the two under one heading.`);
    } else if (name) {
      outline.named.set(name, part);
      outline.ids.set(part.heading, idFor(name));
    } else outline.others.push(part);
  }

  const slugger = new GithubSlugger();
  for (const id of [...SHELL_IDS, ...rules.layoutIds, ...names.map(idFor)]) slugger.slug(id);
  for (const node of tree.children) {
    if (node.type !== 'heading' || outline.ids.has(node)) continue;
    outline.ids.set(node, slugger.slug(rules.prefix + idFor(wordsOf(node))));
  }
  checkSections(outline, report);
  return outline;
}
