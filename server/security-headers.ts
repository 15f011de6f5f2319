/**
 * Sent with every reply. Each page's own meta tag says which scripts may run; the policy here adds
 * what a meta tag cannot say. deploy/nginx-pages.conf sends the same headers.
 */
export const SECURITY_HEADERS = {
  'content-security-policy': "frame-ancestors 'none'; base-uri 'none'",
  'cross-origin-opener-policy': 'same-origin-allow-popups',
  'permissions-policy': 'camera=(), geolocation=(), microphone=()',
  'referrer-policy': 'strict-origin-when-cross-origin',
  // Browsers heed this over HTTPS only. The charity's other subdomains are not ours to bind.
  'strict-transport-security': 'max-age=31536000',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
} as const;
