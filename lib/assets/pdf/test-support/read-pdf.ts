// unpdf 3 does not run on Node 20, and its main entry uses an import() that jest cannot follow.
import { getDocument } from 'unpdf/pdfjs';

export interface PdfTag {
  role: string;
  alt?: string;
  /** All the words inside it. */
  text: string;
}

interface TreeNode {
  role?: string;
  alt?: string;
  id?: string;
  children?: TreeNode[];
}

type Pdf = Awaited<ReturnType<typeof getDocument>['promise']>;

const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

async function readPage(pdf: Pdf, number: number) {
  const page = await pdf.getPage(number);
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const marked = new Map<string | undefined, string>();
  const boxes: { left: number; right: number; baseline: number; text: string }[] = [];
  let current: string | undefined;
  let text = '';
  for (const item of items) {
    if (!('str' in item)) {
      current = item.id;
      continue;
    }
    const words = item.str + (item.hasEOL ? '\n' : '');
    text += words;
    marked.set(current, (marked.get(current) ?? '') + words);
    const [left, baseline] = item.transform.slice(4);
    if (item.str.trim()) boxes.push({ left, right: left + item.width, baseline, text: item.str });
  }

  const wordsIn = (node: TreeNode): string =>
    node.children?.map(wordsIn).join(' ') ?? marked.get(node.id ?? '') ?? '';
  const tagsIn = ({ children = [] }: TreeNode): PdfTag[] =>
    children.flatMap((node) =>
      node.role
        ? [{ role: node.role, alt: node.alt, text: oneLine(wordsIn(node)) }, ...tagsIn(node)]
        : [],
    );
  const annotations = await page.getAnnotations();
  return {
    text: oneLine(text),
    boxes,
    tags: tagsIn(((await page.getStructTree()) ?? {}) as TreeNode),
    links: annotations.map((annotation): string => annotation.unsafeUrl),
  };
}

/** A PDF as Firefox's viewer reads it. Line breaks become single spaces. */
export async function readPdf(bytes: Uint8Array) {
  // A copy, because pdf.js takes the memory that it is given.
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(pdf, number));
  const info = (await pdf.getMetadata()).info as Record<string, string | undefined>;
  const bookmarks = (await pdf.getOutline()) ?? [];
  await pdf.loadingTask.destroy();
  const tags = pages.flatMap((page) => page.tags);
  return {
    text: pages.map((page) => page.text).join(' '),
    pages,
    title: info.Title,
    author: info.Author,
    created: info.CreationDate,
    language: info.Language,
    /** In reading order. A tag that runs over two pages appears once for each. */
    tags,
    tagged: (role: string) => tags.filter((tag) => tag.role === role).map(({ text }) => text),
    links: pages.flatMap((page) => page.links),
    bookmarks: bookmarks.map(({ title }) => title),
  };
}
