/** Leaves only the kinds of node that a page and a PDF can both show. */
import type { Definition, Html, Nodes, Parents, Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { quote, type ReportProblem } from '../problems';
import { lineOf } from './nodes';

const HOLDS_BLOCKS = ['root', 'blockquote', 'listItem'];
const LINE_BREAK = /^<\/?br\s*\/?>$/i;

function withoutHtml(node: Html, parent: Parents, report: ReportProblem): RootContent[] {
  const isBlock = HOLDS_BLOCKS.includes(parent.type);
  const html = node.value.replace(/<!--[^]*?(-->|$)/g, (all, end) => (end ? '' : all)).trim();
  if (LINE_BREAK.test(html)) return isBlock ? [] : [{ type: 'break' }];
  // A closing tag in a sentence is the other half of a mistake that has been reported.
  const siblings: Nodes[] = parent.children;
  const first = siblings.find(({ type }) => type === 'html');
  if (html === '' || (html.startsWith('</') && first !== node)) return [];

  if (html.startsWith('<!--')) {
    report(lineOf(node), 'This note never ends, so it hides what follows. End it with -->.');
  } else if (!html.startsWith('<')) {
    report(lineOf(node), `Put a blank line between the note and ${quote(html)}.`);
  } else {
    report(
      lineOf(node),
      `${quote(html)} looks like HTML, which pages cannot hold. Keep just the words, ` +
        'or type \\< to show the bracket.',
    );
  }
  return [{ type: 'text', value: html, position: node.position }];
}

export function simplify(tree: Root, report: ReportProblem): void {
  const definitions = new Map<string, Definition>();
  const unused = new Set<Definition>();
  visit(tree, 'definition', (node) => {
    if (!definitions.has(node.identifier)) definitions.set(node.identifier, node);
    unused.add(node);
  });

  function replace(node: RootContent, parent: Parents): RootContent[] {
    if ('children' in node) replaceChildren(node);
    switch (node.type) {
      case 'html':
        return withoutHtml(node, parent, report);
      case 'linkReference':
      case 'imageReference': {
        const definition = definitions.get(node.identifier)!;
        unused.delete(definition);
        const target = { url: definition.url, title: definition.title, position: node.position };
        return node.type === 'linkReference'
          ? [{ type: 'link', ...target, children: node.children }]
          : [{ type: 'image', ...target, alt: node.alt }];
      }
      case 'footnoteDefinition':
        report(lineOf(node), 'Pages cannot have footnotes. Put these words in the sentence.');
        return [];
      case 'footnoteReference':
      case 'definition':
        return [];
      case 'listItem': {
        // A tick box that nobody can tick or name is kept as the brackets that were typed.
        const [first] = node.children;
        if (typeof node.checked === 'boolean' && first?.type === 'paragraph') {
          first.children.unshift({ type: 'text', value: node.checked ? '[x] ' : '[ ] ' });
        }
        return node.children.length > 0 ? [{ ...node, checked: null }] : [];
      }
      case 'list':
        return node.children.length > 0 ? [node] : [];
      default:
        return [node];
    }
  }

  function replaceChildren(parent: Parents): void {
    const children = parent.children.flatMap((child) => replace(child, parent));
    Object.assign(parent, { children });
  }

  replaceChildren(tree);
  for (const node of unused) {
    const advice = 'Take away the square brackets, or delete the line.';
    report(lineOf(node), `The line that starts "[${node.label}]:" would not be shown. ${advice}`);
  }
}
