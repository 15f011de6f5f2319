/** Hides what has ended on a site that nothing rebuilds. See components/dates/Dated.tsx. */
import { TIME_ZONE } from '@/lib/model/dates';

/** The script runs before the page's body exists, so it adds a style. */
const SCRIPT =
  `{let t=new Date().toLocaleDateString('sv',{timeZone:'${TIME_ZONE}'}),s=document.createElement('style');
s.textContent=DAYS.filter(d=>d<t).map(d=>\`[data-until="\${d}"]{display:none!important}[data-after="\${d}"]::after{content:attr(data-then)}\`).join('');
document.head.append(s)}`.replaceAll('\n', '');

/** This goes in the head, so nothing moves after the first paint. It is empty if nothing ends. */
export function endedScript(html: string): string {
  const days = new Set(html.match(/(?<= data-until=")[\d-]{10}(?=")/g));
  return days.size > 0
    ? `<script>${SCRIPT.replace('DAYS', JSON.stringify([...days].sort()))}</script>`
    : '';
}
