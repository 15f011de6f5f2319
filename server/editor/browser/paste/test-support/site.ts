import { toHtml } from '@/lib/content/markdown/html';
import { parseMarkdown } from '@/lib/content/markdown/parse';

/** What the site's own parser and renderer make of some Markdown, and what its check says. */
export function onTheSite(markdown: string) {
  const problems = [];
  const tree = parseMarkdown(markdown, (_line, message) => problems.push(message));
  const page = document.createElement('div');
  page.innerHTML = toHtml(tree.children);
  return { page, problems };
}

/** The words as a visitor reads them, with the number that the browser gives each step. */
export function wordsShown(page: Element) {
  const copy = page.cloneNode(true) as Element;
  for (const list of copy.querySelectorAll('ol')) {
    let number = list.start;
    for (const item of list.children) {
      number = Number(item.getAttribute('value') ?? number);
      item.prepend(`${number++}. `);
    }
  }
  for (const element of copy.querySelectorAll('p, li, td, th, br, ol, ul, pre, h2, h3, h4, h5')) {
    element.before(' ');
    element.after(' ');
  }
  return copy.textContent.replace(/\s+/g, ' ').trim();
}

/** An item of a list, as Word writes it. */
export function wordItem(label: string, words: string, list = 'l0 level1 lfo1', style = '') {
  return `<p class=MsoListParagraph style='${style};mso-list:${list}'><![if !supportLists]><span
style='mso-list:Ignore'>${label}<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;
</span></span><![endif]>${words}<o:p></o:p></p>\n\n`;
}
