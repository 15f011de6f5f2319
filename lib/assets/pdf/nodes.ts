import type { Link, Text } from 'mdast';

export function text(value: string): Text {
  return { type: 'text', value };
}

export function link(url: string, label: string): Link {
  return { type: 'link', url, children: [text(label)] };
}
