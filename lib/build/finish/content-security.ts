import { createHash } from 'node:crypto';
import type { FormSettings } from '@/lib/forms/settings';

const STRIPE = 'https://js.stripe.com';
const RUNNABLE_SCRIPT = /<script(?![^>]*application\/(?:ld\+)?json)[^>]*>(.*?)<\/script>/gs;

/** Allows only what this page needs. The policy goes in a meta tag, so that it holds on any host. */
export function securityPolicy(html: string, { receiverUrl, payment }: FormSettings): string {
  const hashes = [...html.matchAll(RUNNABLE_SCRIPT)].map(
    ([, code]) => `'sha256-${createHash('sha256').update(code!).digest('base64')}'`,
  );
  // This looks only inside tags, since an editor's words have their angle brackets escaped.
  const has = (attribute: string): boolean => new RegExp(`<\\w+[^<>]* ${attribute}="`).test(html);
  const receiver = receiverUrl && has('data-form') ? [new URL(receiverUrl).origin] : [];
  // A payment link may pass the visitor on to another of Stripe's hosts.
  const checkout =
    payment.link && html.includes('data-slot="deposit"')
      ? [new URL(payment.link).origin, 'https://*.stripe.com']
      : [];
  const stripe = has('data-stripe') ? [STRIPE] : [];
  return Object.entries({
    'default-src': ["'self'"],
    'script-src': ["'self'", ...new Set(hashes), ...stripe],
    // React and Stripe's button both set style attributes.
    'style-src': ["'self'", "'unsafe-inline'"],
    'connect-src': ["'self'", ...receiver],
    'form-action': ["'self'", ...receiver, ...checkout],
    'frame-src': stripe.length > 0 ? stripe : ["'none'"],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
  })
    .map(([directive, sources]) => `${directive} ${sources.join(' ')}`)
    .join('; ');
}
