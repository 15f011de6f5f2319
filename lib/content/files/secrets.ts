import type { Report } from '../problems';

/** Stripe's secret, restricted and webhook keys, but not the "sk_" that ends "risk_". */
const SECRET = /(?<![a-z])(?:[sr]k|whsec)_\w{4,}|[sr]k_(?:live|test)_[a-z\d]{16,}/gi;

/** Reports each secret key and takes it out, so that no later message or output can print it. */
export function withoutSecrets(text: string, report: Report): string {
  const lines = text.split('\n').map((line, index) =>
    line.replace(SECRET, () => {
      report(
        index + 1,
        'This line holds a Stripe secret key, which must never be published. Delete it, and ' +
          'replace ("roll") that key in Stripe. The site needs only the key that starts pk_.',
      );
      return '';
    }),
  );
  return lines.join('\n');
}
