import { isIPv6 } from 'node:net';
import { MINUTE, SECOND } from '../support/time';

/** The privacy notice promises that an address is forgotten after this. */
const WINDOW = 10 * MINUTE;

/** One home is given a whole IPv6 /64, so that counts as one address. */
function networkOf(address: string): string {
  // Some proxies add the visitor's port, which is new for each connection.
  const host = address.replace(/^\[(.*)\](?::\d+)?$|^([^:]*|.*\..*):\d+$/, '$1$2');
  const ip = host.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(ip)) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill('0'), ...tail];
  return String(groups.slice(0, 4).map((group) => parseInt(group, 16)));
}

export class RateLimit {
  private readonly windows = new Map<string, { posts: number; endsAt: number }>();

  constructor(
    private readonly limit: number,
    private readonly period = WINDOW,
  ) {}

  /** Whether this address has had all of its tries. This counts nothing. */
  isSpent(address: string): boolean {
    return (this.windows.get(networkOf(address))?.posts ?? 0) >= this.limit;
  }

  /** Counts a post. Gives the seconds that its sender must wait, or 0 if it may go ahead. */
  count(address: string): number {
    const network = networkOf(address);
    let window = this.windows.get(network);
    if (!window) {
      window = { posts: 0, endsAt: Date.now() + this.period };
      this.windows.set(network, window);
      setTimeout(() => this.windows.delete(network), this.period).unref();
    }
    if (++window.posts <= this.limit) return 0;
    return Math.max(Math.ceil((window.endsAt - Date.now()) / SECOND), 1);
  }
}
