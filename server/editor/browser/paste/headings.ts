/** A page's title is its only top heading, and the headings below it may not skip a level. */
import { textOf, type Block } from './model';

function keyOf(words: string): string {
  return words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
}

/** If a file has set `sections`, only they are `##`, and any other heading goes inside them. */
export function fitHeadings(blocks: Block[], sections?: string[]): Block[] {
  const sectionKeys = new Set(sections?.map(keyOf));
  const top = sections ? 3 : 2;
  let levelsAbove: number[] = [];
  return blocks.map((block) => {
    if (block.type !== 'heading') return block;
    if (sectionKeys.has(keyOf(textOf(block.line)))) {
      levelsAbove = [];
      return { ...block, level: 2 };
    }
    levelsAbove = [...levelsAbove.filter((level) => level < block.level), block.level];
    return { ...block, level: Math.min(6, top + levelsAbove.length - 1) };
  });
}
