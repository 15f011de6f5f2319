/** An SVG file is served as it is, so it may hold only shapes: nothing that runs or that fetches. */
import { DOMParser, onErrorStopParsing, type Element } from '@xmldom/xmldom';
import { Mistake } from '../problems';

const SVG = 'http://www.w3.org/2000/svg';
const SHAPES = new RegExp(
  '^(svg|g|defs|symbol|use|switch|view|title|desc|metadata|style|a|image|path|rect|circle|ellipse|' +
    'line|polyline|polygon|text|tspan|textPath|marker|pattern|clipPath|mask|linearGradient|' +
    'radialGradient|stop|filter|fe[A-Z]\\w+|flow[A-Z]\\w+|animate|animateTransform|animateMotion|mpath|set)$',
);
/** The notes that drawing programs leave, which a browser ignores. */
const NOTES =
  /inkscape|sodipodi|adobe|bohemiancoding|serif|boxy-svg|figma|corel|microsoft|purl\.org|creativecommons|resource\.org\/cc|rdf-syntax/;
const FETCHES = /javascript:|@import|image-set|url\(\s*(?!["']?(#|data:))/i;

function isActive({ namespaceURI, localName, attributes, textContent }: Element): boolean {
  const isKnown = namespaceURI === SVG ? SHAPES.test(localName!) : NOTES.test(namespaceURI ?? '');
  // In a style, a backslash can spell any of the words that are looked for.
  if (
    !isKnown ||
    (localName === 'style' && (FETCHES.test(textContent!) || textContent!.includes('\\')))
  )
    return true;
  return [...attributes].some(({ localName: name, value }) => {
    if (name === 'href') return !/^(#|data:image\/(png|jpe?g|gif|webp))/.test(value);
    if (name === 'attributeName') return /href|^on/i.test(value);
    return /^on/i.test(name!) || FETCHES.test(value);
  });
}

/** Gives the size of its view box, if it has one. A `Mistake` here follows the picture's name. */
export function checkDrawing(bytes: Buffer): { width: number; height: number } | undefined {
  const active = new Mistake('has scripts or links in it. Save it as a PNG.');
  const source = bytes.toString().replace(/^\uFEFF/, '');
  if (/<!DOCTYPE[^>]*\[|<\?xml-stylesheet/i.test(source)) throw active;
  const parser = new DOMParser({ onError: onErrorStopParsing });
  const root = parser.parseFromString(source, 'image/svg+xml').documentElement!;
  if (root.namespaceURI !== SVG) {
    throw new Mistake('is not a drawing that browsers can show. Save it as a PNG.');
  }
  if ([root, ...root.getElementsByTagName('*')].some(isActive)) throw active;
  const [, , width, height] = (root.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return width && height ? { width: Math.ceil(width), height: Math.ceil(height) } : undefined;
}
